// The outbox. A tap is written to this device first, then sent in order until Muster has answered it.
// Its id makes a resend harmless, so every page of the site may send whatever waits.
//
// It tells the page through events on `document`: "muster:saved" has a tap and its answer,
// "muster:refused" a tap, and "muster:outbox" follows any change at all.
const ANSWER_TIMEOUT = 10_000;
const RETRY_DELAY = 3000;
const TRY_AGAIN_STATUSES = [429, 503, 507];
const KEEPALIVE_LIMIT = 10_000; // Browsers refuse a large request that may outlive its page.
const SLOWEST_UPLOAD = 3; // In bytes a millisecond.

// Throws unless Muster itself answers. A proxy's 404 or a wifi login page is no signal.
// With HX-Request, a refusal comes as one plain sentence.
async function fetchFromMuster(address, options) {
  const response = await fetch(address, { ...options, headers: { "HX-Request": "true" } });
  if (!response.headers.has("Muster-Answer")) throw new Error("Something else answered.");
  return response;
}

async function askMuster(address, { signal, ...options } = {}) {
  signal ??= AbortSignal.timeout(ANSWER_TIMEOUT);
  const response = await fetchFromMuster(address, { ...options, signal, cache: "no-store" });
  const { ok, status, redirected } = response;
  return { ok, status, redirected, text: await response.text() };
}

function sendEdit(tap) {
  const body = new FormData();
  const json = JSON.stringify(tap.edit);
  body.set("id", tap.id);
  body.set("edit", json);
  const request = { method: "POST", body, keepalive: json.length < KEEPALIVE_LIMIT };
  return askMuster(tap.address + outbox.queryFor(tap), request);
}

function sendPhoto(address, id, file, attempt = new AbortController()) {
  const body = new FormData();
  body.set("id", id);
  body.set("photo", file);
  setTimeout(() => attempt.abort(), ANSWER_TIMEOUT + file.size / SLOWEST_UPLOAD);
  return askMuster(address, { method: "POST", body, signal: attempt.signal });
}

// A tap with an `upload` sends the photo that it shows, which is a data URL.
function sendTap(tap) {
  if (!tap.upload) return sendEdit(tap);
  const [, base64] = tap.shows[tap.upload.figure].split(",");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return sendPhoto(tap.upload.address, tap.id, new Blob([bytes]));
}

const outbox = (() => {
  let sending = false;
  let retry;

  const tell = (what, detail) => document.dispatchEvent(new CustomEvent(`muster:${what}`, { detail }));

  // Each tap has a key of its own, so that two tabs never overwrite each other's.
  function stored(state) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${state} tap `));
    const taps = keys.map((key) => JSON.parse(localStorage.getItem(key))).filter(Boolean);
    return taps.sort((first, second) => first.time - second.time);
  }
  const store = (state, tap) => localStorage.setItem(`${state} tap ${tap.id}`, JSON.stringify(tap));
  const forget = (state, tap) => localStorage.removeItem(`${state} tap ${tap.id}`);

  function add(tap) {
    const time = Math.max(Date.now(), (stored("waiting").at(-1)?.time ?? 0) + 1);
    store("waiting", { ...tap, time });
    // The tap is painted first. A hidden page paints nothing, and may be about to close.
    if (document.hidden) start();
    else requestAnimationFrame(() => setTimeout(start));
  }

  function dismiss(refusedTaps) {
    for (const tap of refusedTaps) forget("refused", tap);
    tell("outbox");
  }

  // Returns why the tap must go on waiting, if it must.
  async function deliver(tap) {
    const answer = await sendTap(tap).catch(() => null);
    if (!answer) return "No signal.";
    if (TRY_AGAIN_STATUSES.includes(answer.status)) return answer.text;
    await outbox.whenPageIsFree();
    forget("waiting", tap);
    if (answer.ok) {
      tell("saved", { tap, html: answer.text });
    } else {
      store("refused", { ...tap, reason: answer.text, refusedAt: Date.now() });
      tell("refused", { tap });
    }
    return "";
  }

  async function send() {
    if (sending) return;
    sending = true;
    retry = clearTimeout(retry);
    for (let [tap] = stored("waiting"); tap; [tap] = stored("waiting")) {
      outbox.trouble = await deliver(tap);
      tell("outbox");
      if (outbox.trouble) {
        retry = setTimeout(send, RETRY_DELAY);
        break;
      }
    }
    if (!retry) outbox.trouble = "";
    sending = false;
  }

  function start() {
    tell("outbox");
    send();
  }
  addEventListener("pageshow", start);
  addEventListener("online", send);
  addEventListener("storage", ({ key }) => key?.includes(" tap ") && tell("outbox"));
  document.addEventListener("visibilitychange", () => document.hidden || send());

  return {
    add,
    dismiss,
    waiting: () => stored("waiting"),
    refused: () => stored("refused"),
    trouble: "", // Why the first tap is still waiting.
    queryFor: () => "", // A live page may ask for more in a tap's answer.
    whenPageIsFree: async () => {}, // A live page makes answers wait for the player's finger.
  };
})();
