// A change to the notes says which texts their field has shown. The server keeps any other text,
// which another tab wrote, even if an answer that arrived during the typing already knew of it.
(() => {
  let seen = [];

  // CRC-32, as `fingerprint` in edits.py.
  function fingerprint(text) {
    let crc = -1;
    for (const byte of new TextEncoder().encode(text.replace(/[\r\n]/g, ""))) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return (~crc >>> 0).toString(16);
  }

  document.addEventListener("focusin", ({ target }) => {
    if (target.id !== "notes") return;
    // Earlier texts matter only while the last change is waiting, or was refused.
    const earlier = target.value === target.defaultValue ? [] : seen.slice(-20);
    seen = [...earlier, fingerprint(target.value)];
  });
  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    const { body } = ctx.request;
    if (seen.length && body.get("do")?.startsWith("notes ")) body.set("do", ["notes", ...seen].join(" "));
  });
})();
