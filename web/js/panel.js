// The words and buttons beside the picture, for thumbs and for screen readers.
import { element } from "./dom.js";

const LINK_LABEL = element("link").textContent;
const FINGER_PIXELS = 40;
const MARGIN_PIXELS = 4; // below the prose's last line

/** @param {string} tag @param {string} textContent */
const holding = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

// The style sheet sizes a key's type from its longest word, and from its longer line when split in two.
/** @param {string} tag @param {string} text */
function shrinking(tag, text) {
  const holder = holding(tag, text);
  const words = text.split(" ");
  const longerLines = words.map((_, split) =>
    Math.max(words.slice(0, split).join(" ").length, words.slice(split).join(" ").length),
  );
  holder.style.setProperty("--word", String(Math.max(...words.map((word) => word.length))));
  holder.style.setProperty("--line", String(Math.min(...longerLines)));
  return holder;
}

/** @param {Button} button */
function keyCap({ key, label, value, chosen, risky }) {
  const cap = Object.assign(shrinking("button", label), { value: key, className: risky ? "risky" : "" });
  if (!key) cap.setAttribute("disabled", ""); // it holds the place of a button that comes and goes
  if (value) {
    cap.style.setProperty("--line", String(label.length)); // the value takes the second line
    cap.append(" ", shrinking("small", value));
  }
  if (chosen) cap.setAttribute("aria-pressed", "true");
  return cap;
}

/** @param {Button[]} buttons */
function keyRow(buttons) {
  const row = document.createElement("div");
  row.style.setProperty("--across", String(buttons.length));
  row.append(...buttons.map(keyCap));
  return row;
}

/** @param {string[]} figure */
function labelled([label, value]) {
  const pair = document.createElement("div");
  pair.append(holding("dt", label), holding("dd", value));
  return pair;
}

function markWhetherTheProseGoesOn() {
  const prose = element("prose");
  const unseen = prose.scrollHeight - prose.scrollTop - prose.clientHeight;
  prose.classList.toggle("goes-on", unseen > MARGIN_PIXELS);
}

export class Panel {
  link = /** @type {HTMLAnchorElement} */ (element("link"));
  message = { text: "", url: "" };
  address = location.href;
  lastTap = { x: -Infinity, y: 0, cap: element("quit"), box: new DOMRect() };

  /** @param {(event: Event, key: string, replacedTheLast: boolean) => void} press */
  constructor(press) {
    element("panel").addEventListener("click", (event) => {
      const cap = /** @type {Element} */ (event.target).closest("button");
      if (!cap?.value) return;
      if (event.detail) cap.blur(); // after a tap, Enter still deals
      press(event, cap.value, event.detail > 0 && this.noteTap(event, cap));
    });
    element("prose").addEventListener("scroll", markWhetherTheProseGoesOn);
    new ResizeObserver(markWhetherTheProseGoesOn).observe(element("prose"));
    this.link.addEventListener("click", (event) => {
      event.preventDefault();
      this.link.blur();
      this.share(this.message);
    });
  }

  // Returns whether this button has taken the place of the one that was last tapped.
  /** @param {MouseEvent} tap @param {HTMLButtonElement} cap */
  noteTap({ x, y }, cap) {
    const last = this.lastTap;
    this.lastTap = { x, y, cap, box: cap.getBoundingClientRect() };
    const near = Math.hypot(x - last.x, y - last.y) < FINGER_PIXELS;
    return near && !last.cap.offsetParent && last.cap.textContent !== cap.textContent;
  }

  // Moves the row of buttons that discard something down, until it is clear of the last one tapped.
  keepRiskyButtonsClear() {
    const row = /** @type {HTMLElement | null} */ (element("keys").querySelector("div:has(.risky)"));
    if (!row) return;
    const tapped = this.lastTap.box;
    const isClear = () => {
      const { top, bottom } = row.getBoundingClientRect();
      return bottom <= tapped.top || top >= tapped.bottom;
    };
    while (!isClear() && row.nextElementSibling) row.nextElementSibling.after(row);
    if (isClear()) return;
    // A tall button can overlap every row, so this one goes above it.
    element("keys").prepend(row);
    row.style.marginBottom = `${Math.ceil(row.getBoundingClientRect().bottom - tapped.top) + 2}px`;
  }

  /** @param {Words} words */
  show({ lines, line, prose, announce, faults, figures, link, address, quit, buttons }) {
    element("screen").textContent = lines.join("\n");
    element("line").textContent = line;
    if (element("fault").textContent !== faults.join(" ")) element("fault").textContent = faults.join(" ");
    // A new node, so that a result which is the same as the last is read out too.
    if (announce) element("announcer").replaceChildren(holding("p", announce));
    element("figures").replaceChildren(...figures.map(labelled));
    Object.assign(element("quit"), { hidden: !quit, value: quit?.key ?? "", textContent: quit?.label ?? "" });
    if (address !== this.address) history.replaceState(null, "", (this.address = address));
    if (link && this.link.hidden) Object.assign(this.link, { href: link, textContent: LINK_LABEL });
    this.link.hidden = !link;
    this.showProse(prose);
    this.showButtons(buttons);
  }

  // A button that stays is changed in place, or it would vanish under a finger or lose the focus.
  /** @param {Button[][]} rows */
  showButtons(rows) {
    const keys = element("keys");
    const layout = JSON.stringify(rows.map((row) => row.map((button) => [button.key, button.label])));
    if (layout !== keys.dataset.layout) {
      keys.dataset.layout = layout;
      keys.replaceChildren(...rows.map(keyRow));
      this.keepRiskyButtonsClear();
      return;
    }
    const wanted = new Map(rows.flat().map((button) => [button.key, keyCap(button)]));
    for (const cap of /** @type {NodeListOf<HTMLButtonElement>} */ (keys.querySelectorAll(":enabled"))) {
      const fresh = wanted.get(cap.value) ?? cap;
      cap.ariaPressed = fresh.getAttribute("aria-pressed");
      if (cap.innerHTML !== fresh.innerHTML) cap.replaceChildren(...fresh.childNodes);
    }
  }

  /** @param {string[]} paragraphs */
  showProse(paragraphs) {
    const prose = element("prose");
    if (prose.dataset.text === paragraphs.join("\n")) return; // or it would lose its scrolling
    prose.dataset.text = paragraphs.join("\n");
    prose.replaceChildren(...paragraphs.map((each) => holding("p", each)));
    prose.scrollTop = 0;
    markWhetherTheProseGoesOn();
  }

  /** @param {Sharing} message */
  async share(message) {
    const { text, url } = (this.message = message);
    try {
      if (navigator.share) return await navigator.share({ title: document.title, text, url });
      await navigator.clipboard.writeText(`${text} ${url}`);
      this.link.textContent = "Link copied";
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      this.link.textContent = cancelled ? LINK_LABEL : "To copy the link, long-press or right-click here";
    }
  }
}
