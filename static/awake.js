// Keeps the screen on while the page asks for it. A browser drops the lock whenever the tab is hidden.
if (navigator.wakeLock) {
  let lock = null;
  let isAsking = false;

  const keepAwake = async () => {
    const isWanted = !document.hidden && document.querySelector("[data-keep-awake]");
    const isHeld = lock && !lock.released;
    if (isHeld && !isWanted) lock.release();
    if (isHeld || isAsking || !isWanted) return;
    isAsking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => null); // A low battery refuses it.
    isAsking = false;
  };

  // The outbox speaks when the page is shown and after each answer. Safari may want a tap first.
  for (const event of ["visibilitychange", "muster:outbox", "click"]) document.addEventListener(event, keepAwake);
}
