// An edit says which cards and panes the page has, by their marks. Those that it leaves unchanged
// come back as empty elements, and are filled in from the HTML kept here.
const marked = (() => {
  const PART = /<(\w+) data-mark="(\w+)"[^]*?<\/\1>/g;
  const shown = () => [...document.querySelectorAll("[data-mark]")];
  const kept = new Map(shown().map((part) => [part.dataset.mark, part.outerHTML]));
  return {
    marks: () => shown().map((part) => part.dataset.mark).join(" "),
    filledIn: (answer) =>
      answer.replace(PART, (html, _tag, mark) => {
        if (!kept.has(mark)) kept.set(mark, html);
        return kept.get(mark);
      }),
  };
})();
