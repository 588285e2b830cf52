// The browser's side of an owner's key and data.
{
  // Plain HTTP has no Clear-Site-Data. This runs before the outbox can send anything.
  if (document.querySelector("[data-erased]")) {
    localStorage.clear();
    sessionStorage.clear();
    window.caches?.keys().then((names) => names.forEach((name) => caches.delete(name)));
    navigator.serviceWorker?.getRegistration().then((worker) => worker?.unregister());
  }

  // Back could otherwise show a private link that has been replaced, or is no longer this browser's.
  if (location.pathname.startsWith("/device")) {
    addEventListener("pageshow", (event) => {
      if (!event.persisted) return;
      document.querySelector("main").hidden = true;
      location.replace(location.pathname);
    });
  }

  // The offer to save the recovery link is over once it, or the link itself, has been on the screen.
  const OFFERED = "recovery link offered";
  const remember = () => localStorage.setItem(OFFERED, "yes");
  const offer = document.querySelector("[data-recovery-offer]");
  if (document.querySelector("[data-private-link]")) remember();
  if (offer && !localStorage.getItem(OFFERED)) {
    offer.hidden = false;
    offer.querySelector("button").addEventListener("click", () => offer.classList.add("dismissed"));
    const whenSeen = (entries) => entries.some((entry) => entry.intersectionRatio > 0.9) && remember();
    new IntersectionObserver(whenSeen, { threshold: 0.95 }).observe(offer);
  }
}
