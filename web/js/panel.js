// The words and buttons beside the picture, for thumbs and for screen readers.
import { element } from "./dom.js";

const LINK_LABEL = element("link").textContent;

/** @param {Button} button */
function keyCap({ key, label, value, chosen }) {
  const cap = Object.assign(document.createElement("button"), { value: key, textContent: label });
  if (value) cap.append(" ", Object.assign(document.createElement("small"), { textContent: value }));
  if (chosen) cap.setAttribute("aria-pressed", "true");
  return cap;
}

export class Panel {
  link = /** @type {HTMLAnchorElement} */ (element("link"));

  /** @param {(key: string) => void} press */
  constructor(press) {
    element("keys").addEventListener("click", (event) => {
      const cap = /** @type {Element} */ (event.target).closest("button");
      if (event.detail) cap?.blur(); // after a tap, Enter still deals
      if (cap) press(cap.value);
    });
    this.link.addEventListener("click", (event) => {
      event.preventDefault();
      this.link.blur();
      this.share();
    });
  }

  /** @param {Words} words */
  show({ lines, line, announce, faults, link, buttons }) {
    element("screen").textContent = lines.join("\n");
    element("line").textContent = line;
    if (element("fault").textContent !== faults.join(" ")) element("fault").textContent = faults.join(" ");
    // A new node, so that a result which is the same as the last is read out too.
    if (announce) {
      const news = Object.assign(document.createElement("p"), { textContent: announce });
      element("announcer").replaceChildren(news);
    }
    if (link && this.link.hidden) Object.assign(this.link, { href: link, textContent: LINK_LABEL });
    this.link.hidden = !link;
    this.showButtons(buttons);
  }

  // A button that stays is changed in place, or it would vanish under a finger or lose the focus.
  /** @param {Button[][]} rows */
  showButtons(rows) {
    const keys = element("keys");
    const layout = JSON.stringify(rows.map((row) => row.map((button) => button.key)));
    if (layout !== keys.dataset.layout) {
      keys.dataset.layout = layout;
      keys.replaceChildren(...rows.map(() => document.createElement("div")));
      rows.forEach((row, place) => keys.children[place].append(...row.map(keyCap)));
      return;
    }
    const wanted = rows.flat().map(keyCap);
    keys.querySelectorAll("button").forEach((cap, place) => {
      cap.ariaPressed = wanted[place].getAttribute("aria-pressed");
      if (cap.innerHTML !== wanted[place].innerHTML) cap.replaceChildren(...wanted[place].childNodes);
    });
  }

  async share() {
    const url = this.link.href;
    try {
      if (navigator.share) return await navigator.share({ title: document.title, url });
      await navigator.clipboard.writeText(url);
      this.link.textContent = "The link is copied";
    } catch {
      this.link.textContent = url;
    }
  }
}
