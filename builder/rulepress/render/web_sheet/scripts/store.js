// Keeps the character in the browser, where the browser allows it.

const STORE_KEY = `rulepress/${SHEET.game}/${SHEET.sheet}`;

/** `marks` counts the boxes ticked in play on each derived track. They are no part of a character file. */
const blankState = () => ({ answers: {}, kept: [], marks: {} });

/** It is stored as a character file, so that it is opened with the same care after the game has changed. */
function storedState() {
  try {
    const { yaml, marks } = JSON.parse(localStorage.getItem(STORE_KEY));
    const { answers, kept } = new OpenedCharacter(yaml);
    return { answers, kept, marks: { ...marks } };
  } catch {
    return blankState();
  }
}

/** Whether it worked. */
function storeState(state) {
  try {
    localStorage.setItem(STORE_KEY, JSON.stringify({ yaml: characterYaml(state), marks: state.marks }));
    return true;
  } catch {
    return false;
  }
}
