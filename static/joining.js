// A guest whose answer to Join is lost has used the invitation, but has no key to their game. Sending
// the same form again gives them the key, so the device keeps it until a game opens.
(() => {
  const SENT_FORM = "joining";
  const form = document.querySelector("form.joining, form.rejoining");
  if (location.pathname.startsWith("/g/")) localStorage.removeItem(SENT_FORM);
  if (!form) return;

  function sentBefore() {
    const sent = JSON.parse(localStorage.getItem(SENT_FORM));
    return sent?.action === form.action ? sent : null;
  }

  if (form.matches(".rejoining")) form.hidden = !sentBefore();

  form.addEventListener("submit", ({ submitter }) => {
    if (submitter?.name === "set_up_first") return;
    const { token, team } = form.elements;
    token.value = sentBefore()?.token ?? token.value;
    team.value ||= sentBefore().team;
    localStorage.setItem(SENT_FORM, JSON.stringify({ action: form.action, token: token.value, team: team.value }));
  });
})();
