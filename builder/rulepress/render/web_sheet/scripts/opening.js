// A character file as a sheet's answers, by the same rules as `rulepress character check`.

/** Starts each comment that holds something for which the sheet has no place. */
const KEPT = "# Not on this sheet: ";

const findEntry = (entries, key) =>
  entries.find((entry) => entry.name === key) ?? entries.find((entry) => plainKey(entry.name) === plainKey(key));

/** `claims` are the derived values that the file types, and `kept` is what fits nowhere. */
class OpenedCharacter {
  constructor(text) {
    const tree = new YamlReader(text).document();
    const key = tree instanceof Map ? [...tree.keys()].find((each) => plainKey(each) === "sheet") : undefined;
    const sheet = key && tree.get(key);
    if (!isText(sheet) || !sheet) throw new Unreadable(say("no_sheet", SHEET.sheet));
    if (loosely(sheet) !== loosely(SHEET.sheet)) throw new Unreadable(say("other_sheet", sheet, SHEET.sheet));
    tree.delete(key);
    this.claims = [];
    this.kept = text.split(/\r\n?|\n/).filter((line) => line.startsWith(KEPT)).map((line) => line.slice(KEPT.length));
    this.answers = this.record(tree, SHEET.fields, "");
  }

  record(pairs, entries, prefix) {
    const answers = {};
    for (const [key, value] of pairs) {
      const entry = findEntry(entries, key);
      if (isBlank(value) && entry?.type !== "list") continue;
      const fresh = entry && own(answers, entry.name) === undefined;
      const answer = fresh ? this.answer(value, entry, pathOf(prefix, entry)) : undefined;
      if (answer === undefined) this.keep(prefix + key, value);
      else if (entry.type === "derived") this.claims.push({ path: pathOf(prefix, entry), entry, typed: answer });
      else answers[entry.name] = answer;
    }
    return answers;
  }

  keep(place, value) { this.kept.push(`${yamlText(place)}: ${yamlFlow(value)}`); }

  /** Undefined if the field cannot hold it. */
  answer(value, entry, path) {
    if (entry.type === "list") return this.items(value, entry, path);
    const computed = entry.type === "derived" || entry.type === "column";
    if (computed && Array.isArray(value) && value.every(isText)) return value.join(", ");
    if (!isText(value)) return undefined;
    return entry.type === "flag" ? readFlag(value)?.toString() : offered(entry, value) ?? value;
  }

  items(value, list, path) {
    const keyed = value instanceof Map && !value.has(list.item[0].name);
    const given = keyed ? [...value].map((pair) => new Map([pair])) : [value].flat();
    const rows = [];
    for (const item of given.filter((each) => !isBlank(each))) {
      const pairs = this.spelledOut(item, list);
      if (pairs) rows.push(this.record(pairs, list.item, `${path}.${rows.length}.`));
      else this.keep(path, item);
    }
    return rows;
  }

  /** `Rope`, `Signals: 1` and `Rope: {count: 2}` as pairs of field and value. */
  spelledOut(item, list) {
    const keyName = list.item[0].name;
    if (isText(item)) return [[keyName, item]];
    if (!(item instanceof Map)) return undefined;
    if ([...item.keys()].some((key) => plainKey(key) === plainKey(keyName))) return [...item];
    if (item.size !== 1) return undefined;
    const [[key, value]] = item;
    return [[keyName, key], ...(value instanceof Map ? value : [[list.shorthand || key, value]])];
  }
}
