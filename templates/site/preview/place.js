// The reader's place, kept as words and not as pixels, so that it holds when text is added above it.
const BLOCKS = "h1, h2, h3, h4, h5, h6, p, li, tr, dt, dd, pre, figure";

// Each block's key is its text, how often that occurs, and which occurrence it is.
function keyedBlocks() {
  const all = [...(document.querySelector("main") || document.body).querySelectorAll(BLOCKS)];
  const blocks = all.filter((element) => !root.contains(element) && !element.querySelector(BLOCKS));
  const totals = new Map();
  return blocks
    .map((element) => {
      const text = element.textContent.trim().slice(0, 200);
      totals.set(text, (totals.get(text) || 0) + 1);
      return { element, text, nth: totals.get(text) };
    })
    .map(({ element, text, nth }) => ({ element, key: `${nth}/${totals.get(text)} ${text}` }));
}

// Any block may be the one that is edited, so the others stand by: first those in view, then the nearest.
function notePlace() {
  const distance = (box) => (box.bottom > 0 ? box.top : innerHeight - box.bottom);
  const marks = (scrollY ? keyedBlocks() : [])
    .map(({ element, key }) => ({ key, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.height)
    .sort((a, b) => distance(a.box) - distance(b.box))
    .map(({ key, box }) => ({ key, top: box.top }));
  return { marks, y: scrollY };
}

function returnTo({ marks, y }) {
  const elements = new Map(keyedBlocks().map(({ element, key }) => [key, element]));
  const mark = marks.find(({ key }) => elements.has(key));
  const top = mark ? scrollY + elements.get(mark.key).getBoundingClientRect().top - mark.top : y;
  scrollTo({ top, behavior: "instant" });
}

// Any sooner, and the browser would scroll back to its own idea of the place.
function handBackScrolling() {
  history.scrollRestoration = "auto";
}

function reloadInPlace() {
  removeEventListener("pagehide", handBackScrolling);
  history.scrollRestoration = "manual";
  history.replaceState({ place: notePlace() }, "");
  location.reload();
}

// Fonts and images move the text as they arrive.
function resumeAfterReload() {
  const place = history.state?.place;
  if (!place) return;
  history.replaceState(null, "");
  addEventListener("pagehide", handBackScrolling);
  returnTo(place);
  addEventListener("load", async () => {
    await document.fonts.ready;
    returnTo(place);
  });
}
