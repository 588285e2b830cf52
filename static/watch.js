// The live link says when it has stopped being live.
each("#not-live", (notice) => {
  function say(words) {
    notice.textContent = words;
    notice.hidden = !words;
  }
  const noAnswer = "No answer from the server. This may be out of date.";
  document.addEventListener("htmx:error", () => say(noAnswer));
  document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    const { status } = ctx.response;
    say(status < 400 ? "" : status === 404 ? "This game has been deleted." : noAnswer);
  });
});
