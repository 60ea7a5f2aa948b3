// What each key press and button does.

let state = storedState();
let form;
let undoable;

function refresh() {
  byId("no-storage").hidden = storeState(state);
  const result = showResults(state, form);
  // A list that is left to its default needs a row for each item of that default.
  const cramped = [...form.lists.values()].find(({ path, entry, rows }) =>
    own(result.values, pathOf(`${path}.${rows.length}.`, entry.item[0])));
  cramped?.rows.push({});
  return cramped ? rebuild() : result;
}

function rebuild() {
  form = new Form(byId("sheet"), state.answers);
  return refresh();
}

/** `before` is the state that Undo brings back. */
function notify(lines, before) {
  undoable = before;
  byId("said").replaceChildren(...lines.map((line) => make("p", { textContent: line })));
  byId("undo").hidden = !before;
  byId("notice").hidden = !lines.length;
}

function replaceState(next) {
  const before = state;
  state = next;
  return [before, rebuild()];
}

function edit({ target }) {
  const track = target.closest(".ticks");
  const { path, entry, record } = form.cells.get(track?.closest(".control").querySelector("[data-field]") ?? target);
  if (track) {
    // A box fills the track up to itself. The last ticked one clears itself.
    const isLast = !target.checked && !target.nextElementSibling?.checked;
    const count = [...track.children].indexOf(target) + (isLast ? 0 : 1);
    if (entry.type === "derived") state.marks[path] = count;
    else record[entry.name] = form.find(path).value = String(count);
  } else if (target.type === "checkbox") {
    record[entry.name] = String(target.checked);
  } else if (target.value) {
    record[entry.name] = target.value;
  } else {
    delete record[entry.name];
  }
  byId("undo").hidden = true;
  refresh();
}

function changeRows({ target }) {
  if (!target.matches(".add, .remove")) return;
  const { path, rows } = form.lists.get(target.closest(".list"));
  if (target.matches(".add")) {
    rows.push({});
    rebuild();
    form.find(`${path}.${rows.length - 1}`).focus();
    return;
  }
  const before = JSON.parse(JSON.stringify(state));
  const item = target.closest(".item");
  const [removed] = rows.splice([...item.parentElement.children].indexOf(item), 1);
  rebuild();
  if (!isEmpty(removed)) notify([say("removed")], before);
}

function agrees({ path, typed }, { values, numbers }) {
  const printed = own(values, path);
  if (!printed || loosely(printed) === loosely(typed) || Number(typed) === own(numbers, path)) return true;
  return readFlag(typed) !== undefined && readFlag(typed) === readFlag(printed);
}

async function textOf(file) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Unreadable(say("not_text"));
  }
}

async function openFile(file) {
  try {
    const { answers, kept, claims } = new OpenedCharacter(await textOf(file));
    const [before, result] = replaceState({ answers, kept, marks: {} });
    const wrong = claims.filter((claim) => !agrees(claim, result));
    const differences = wrong.map(({ entry, typed, path }) => say("differs", entry.title, typed, result.values[path]));
    notify([say("opened", file.name), ...kept.map((line) => say("kept", line)), ...differences], before);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    notify([say("not_opened", file.name, error.message)]);
  }
}

function saveFile() {
  const title = isText(state.answers.name) ? state.answers.name : "";
  const name = `${title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 60) ?? SHEET.sheet}.yaml`;
  const href = URL.createObjectURL(new Blob([characterYaml(state)], { type: "application/yaml" }));
  make("a", { href, download: name }).click();
  const blank = stillBlank(state.answers, SHEET.fields);
  notify([say("saved", name), ...(blank.length ? [say("still_blank", blank.join(", "))] : [])]);
}

function rollDice({ target }) {
  const button = target.closest("[data-roll]");
  if (!button) return;
  const { text, dice } = RulepressSheet.roll(button.dataset.roll, state.answers, Math.random);
  notify([`${button.dataset.title}: ${text}`]);
  byId("said").append(...dice.map((face) => make("span", { className: "die", textContent: face })));
}

byId("sheet").addEventListener("input", edit);
byId("sheet").addEventListener("click", changeRows);
byId("rolls").onclick = rollDice;
byId("new").onclick = () => notify([say("cleared")], replaceState(blankState())[0]);
byId("open").onclick = () => byId("file").click();
byId("save").onclick = saveFile;
byId("print").onclick = () => window.print();
byId("dismiss").onclick = () => notify([]);
byId("undo").onclick = () => {
  replaceState(undoable);
  notify([]);
};
byId("file").onchange = async ({ target }) => {
  if (target.files.length) await openFile(target.files[0]);
  target.value = "";
};

rebuild();
notify(state.kept.map((line) => say("kept", line)));
