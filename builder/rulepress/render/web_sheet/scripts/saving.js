// A sheet's answers as a character file.

const UNPRINTABLE = /[\0-\x09\x0b-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]/g;

function yamlText(text) {
  if (/^(?:[\p{L}\p{N}]|[-+]\d)[\p{L}\p{N} .'’/()&+_-]*$/u.test(text)) return text;
  const escape = (letter) => "\\u" + letter.charCodeAt(0).toString(16).padStart(4, "0");
  return JSON.stringify(text).replace(UNPRINTABLE, escape);
}

function yamlFlow(tree) {
  if (isText(tree)) return yamlText(tree);
  if (Array.isArray(tree)) return `[${tree.map(yamlFlow).join(", ")}]`;
  return `{${[...tree].map(([key, value]) => `${yamlText(key)}: ${yamlFlow(value)}`).join(", ")}}`;
}

function yamlBlock(tree) {
  if (Array.isArray(tree)) return tree.map((item) => `\n  - ${yamlFlow(item)}`).join("") || " []";
  const asLines = tree.includes("\n") && tree.search(UNPRINTABLE) < 0;
  return asLines ? ` |-\n${tree.replace(/^(?=.)/gm, "  ")}` : ` ${yamlText(tree)}`;
}

/** What is filled in, in the sheet's order. */
function givenTree(answers, entries) {
  const tree = new Map();
  for (const entry of entries) {
    const value = own(answers, entry.name) ?? "";
    const isEmptied = entry.has_default && Array.isArray(value) && !value.length;
    if (isEmpty(value) && !isEmptied) continue;
    const rows = () => value.filter((row) => !isEmpty(row)).map((row) => itemTree(row, entry.item));
    tree.set(entry.name, isText(value) ? value.trim() : rows());
  }
  return tree;
}

function itemTree(row, entries) {
  const key = entries[0].name;
  const tree = new Map([[key, ""], ...givenTree(row, entries)]);
  return tree.size === 1 ? tree.get(key) : tree;
}

function characterYaml({ answers, kept }) {
  const pairs = [["sheet", SHEET.sheet], ...givenTree(answers, SHEET.fields)];
  const lines = pairs.map(([key, value]) => `${yamlText(key)}:${yamlBlock(value)}`);
  return [...lines, ...kept.map((line) => KEPT + line), ""].join("\n");
}

/** The titles of the fields that a finished character must give, and this one does not. */
function stillBlank(answers, entries) {
  return entries.flatMap((entry) => {
    const value = own(answers, entry.name) ?? "";
    if (isText(value)) return entry.required && isEmpty(value) ? [entry.title] : [];
    const inRows = value.filter((row) => !isEmpty(row)).flatMap((row) => stillBlank(row, entry.item));
    return [...new Set(inRows)].map((title) => (title === entry.title ? title : `${entry.title} (${title})`));
  });
}
