// An edit says which cards the page has, by their marks. Those that it leaves unchanged come back
// as empty elements, and are filled in from the HTML kept here.
const keptCards = (() => {
  const CARD = /<article data-mark="(\w+)"[^]*?<\/article>/g;
  const shown = () => [...document.querySelectorAll("[data-mark]")];
  const kept = new Map(shown().map((card) => [card.dataset.mark, card.outerHTML]));
  return {
    marks: () => shown().map((card) => card.dataset.mark).join(" "),
    filledIn: (answer) =>
      answer.replace(CARD, (html, mark) => {
        if (!kept.has(mark)) kept.set(mark, html);
        return kept.get(mark);
      }),
  };
})();
