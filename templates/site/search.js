// Searches SEARCH_INDEX as the reader types. Every word must occur; case and accents make no difference.
(function () {
  "use strict";
  const MOST_RESULTS = 50;
  const CONTEXT = 70;
  const query = document.getElementById("--query");
  const results = document.getElementById("--results");

  // Letter for letter, so that a place in the folded text is the same place in the original.
  function fold(text) {
    return text.replace(/[^\x00-\x7f]/g, (letter) => (letter === "’" ? "'" : letter.normalize("NFD")[0])).toLowerCase();
  }

  const sections = SEARCH_INDEX.map((section) => ({ section, title: fold(section.title), text: fold(section.text) }));

  function score(entry, words) {
    const phrase = words.join(" ");
    let total = (entry.title === phrase ? 100 : 0) + (entry.text.includes(phrase) ? 5 : 0);
    for (const word of words) {
      const found = (entry.title.includes(word) ? 20 : 0) + Math.min(entry.text.split(word).length - 1, 5);
      if (!found) return 0;
      total += found;
    }
    return total;
  }

  function add(parent, tag, text) {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function show(entry, words) {
    const { url, page, title, text } = entry.section;
    const item = add(results, "li", "");
    add(item, "a", title).href = url;
    if (page !== title) add(item, "small", page);
    const word = [words.join(" "), ...words].find((each) => entry.text.includes(each)) || "";
    const at = entry.text.indexOf(word);
    const end = at + word.length;
    const line = add(item, "p", at > CONTEXT ? "…" + text.slice(at - CONTEXT, at) : text.slice(0, at));
    if (word) add(line, "mark", text.slice(at, end));
    line.append(text.slice(end, end + 2 * CONTEXT) + (text.length > end + 2 * CONTEXT ? "…" : ""));
  }

  function search() {
    const words = fold(query.value).split(/\s+/).filter(Boolean);
    const scored = words.length ? sections.map((entry) => ({ entry, score: score(entry, words) })) : [];
    const found = scored.filter((each) => each.score).sort((a, b) => b.score - a.score);
    results.replaceChildren();
    found.slice(0, MOST_RESULTS).forEach((each) => show(each.entry, words));
    document.getElementById("--nothing").hidden = !words.length || found.length > 0;
  }

  query.value = new URLSearchParams(location.search).get("q") || query.value;
  query.addEventListener("input", search);
  search();
})();
