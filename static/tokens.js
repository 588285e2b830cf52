// One-time tokens in forms. Each showing of a page gets new ones, so a double tap makes one thing,
// and Back then a tap makes another. A cached page or an offline copy gets its own this way too.
{
  const newToken = () => {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  };

  const fillTokens = () => {
    for (const field of document.querySelectorAll('input[name="token"]')) field.value = newToken();
  };

  // A page's first `pageshow` waits for all that it loads, and could fall between two taps.
  fillTokens();
  addEventListener("pageshow", (event) => event.persisted && fillTokens());
}
