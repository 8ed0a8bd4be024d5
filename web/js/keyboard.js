// Gives a key event the game's name for that key.

/** @type {Record<string, string>} */
const NAMES = {
  Escape: "Esc",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Insert: "Other",
  Delete: "Other",
  Home: "Other",
  End: "Other",
};

/** @param {KeyboardEvent} event @returns {string} Empty for what the browser keeps. */
export function keyFrom(event) {
  const { key = "", code = "" } = event;
  if (event.altKey && key === "Enter") return "F11";
  if (event.ctrlKey && event.shiftKey && code === "KeyO") return "Ctrl+Shift+O";
  if (event.ctrlKey && !event.shiftKey && !event.altKey && code === "KeyC") return "Ctrl+C";
  const shortcut = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && /^F\d/.test(key));
  if (shortcut && !event.getModifierState("AltGraph")) return "";
  const onAControl = event.target instanceof Element && event.target.closest("button, a");
  if (onAControl && (key === "Enter" || key === " ")) return "";
  if (/^Numpad(\d|Decimal)$/.test(code)) return code.slice(6).replace("Decimal", "."); // Num Lock or not
  // An input method or a layout with no Latin letters: take the key where a US keyboard has it.
  const unnamed = /^(Process|Unidentified|[^\P{L}\p{Script=Latin}])$/u.test(key);
  if (unnamed && /^(Key|Digit).$/.test(code)) return code.slice(-1);
  return NAMES[key] ?? key;
}
