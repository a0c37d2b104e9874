// Turns keys, typed text and the clipboard into the events of engine/page_events.cpp.

/** With Ctrl, these stay the browser's: its address bar, reloading, tabs, bookmarks, history, finding and zoom. */
const BROWSERS_KEYS = new Set([..."bdefhjlnrtw0123456789+-=", "Tab", "PageUp", "PageDown"]);

/** Screen keyboards report a deletion only if there is something to delete. */
const FILLER = " ";

/** A letter in lower case. On a layout of another script, the one that a US keyboard has there. */
function keyOf({ key = "", code, ctrlKey, metaKey }) {
  // Some layouts need Shift for digits.
  if (code?.startsWith("Digit") && !ctrlKey && !metaKey) return code.at(-1);
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  const latin = /^(?:Key|Digit)(.)$/.exec(code);
  return key.length === 1 && latin ? latin[1].toLowerCase() : key;
}

export class Keyboard {
  #box;
  #send;
  #pasted = null;
  #typing = false;

  constructor(box, send) {
    this.#box = box;
    this.#send = send;
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("keyup", (event) => this.#key(event));
    addEventListener("blur", () => send({ kind: "keyup" })); // lets go of Ctrl and Shift
    addEventListener("paste", (event) => {
      event.preventDefault();
      this.#paste(event.clipboardData.getData("text/plain"));
    });
    box.addEventListener("input", (event) => event.isComposing || this.#takeTyped());
    box.addEventListener("compositionend", () => this.#takeTyped());
    // Safari shows its keyboard only for a focus that is taken during a touch.
    addEventListener("touchend", () => this.#typing && box.focus());
  }

  setTextInput(on) {
    this.#typing = on;
    this.#box.value = FILLER;
    if (on) this.#box.focus({ preventScroll: true });
    else this.#box.blur();
  }

  /** Without a text that has just been pasted, it asks the browser for one, and gives null. */
  readClipboard() {
    const text = this.#pasted;
    this.#pasted = null;
    if (text === null) {
      (navigator.clipboard.readText?.() ?? Promise.reject()).then(
        (read) => this.#paste(read),
        () => this.#send({ kind: "notice", text: "The browser kept the clipboard to itself. Press Ctrl+V to paste." }),
      );
    }
    return text;
  }

  writeClipboard(text) {
    this.#pasted = null;
    navigator.clipboard.writeText(text).catch(() => prompt("The browser would not copy this. Copy it from here:", text));
  }

  #press(key, ctrl = false) {
    this.#send({ kind: "keydown", key, ctrl });
    this.#send({ kind: "keyup", key });
  }

  #paste(text) {
    this.#pasted = text;
    this.#press("v", true);
  }

  #key(event) {
    if (event.isComposing || !document.getElementById("cover").hidden) return;
    const key = keyOf(event);
    const ctrl = (event.ctrlKey || event.metaKey) && !event.altKey;
    const down = event.type === "keydown";
    const isFunctionKey = /^F\d+$/.test(key) && key !== "F1";
    const inspects = ctrl && event.shiftKey && "ij".includes(key);
    // Ctrl+V comes back as a paste, with its text.
    if (down && (event.altKey || isFunctionKey || inspects || (ctrl && (BROWSERS_KEYS.has(key) || key === "v")))) return;
    if (down && key !== "Control" && key !== "Meta") this.#pasted = null;
    this.#send({ kind: event.type, key, ctrl, shift: event.shiftKey, repeat: event.repeat });
    const types = this.#typing && !ctrl && !/^(Backspace|Delete|Enter|Tab|Home|End|Arrow.*|Page.*|F1)$/.test(key);
    if (!types) event.preventDefault();
    else if (down) this.#box.focus({ preventScroll: true });
  }

  #takeTyped() {
    const { value } = this.#box;
    this.#box.value = FILLER;
    if (value === "") this.#press("Backspace");
    else if (value !== FILLER) this.#send({ kind: "text", text: value.replace(FILLER, "") });
  }
}
