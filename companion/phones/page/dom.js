// Everything on the page is built here, from elements and text nodes. Nothing is ever parsed as HTML.

const SETTLE_MS = 400;
const NEWS_MS = 8000;

export const $ = (id) => document.getElementById(id);

export function h(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

export const button = (label, onclick, properties = {}) => h("button", { type: "button", onclick, ...properties }, label);

export function chip(label, pressed, onclick) {
  const node = button(label, onclick, { className: "chip" });
  node.setAttribute("aria-pressed", pressed);
  return node;
}

// A style is the terminal theme's words, such as "bold $error".
export const styled = (parts) =>
  parts.map(([text, style]) => text && h("span", { className: style.replaceAll("$", "") }, text));

const painted = new WeakMap();

// Only when `what` has changed, so that a button is never replaced under a thumb for nothing.
export function paint(node, what, build) {
  const key = JSON.stringify(what);
  if (painted.get(node) === key) return;
  painted.set(node, key);
  node.replaceChildren(...[build()].flat(Infinity).filter(Boolean));
}

// For a moment it takes no taps, so that the second of a double tap cannot land on what the first has put there.
export function settle(node) {
  node.classList.add("settling");
  setTimeout(() => node.classList.remove("settling"), SETTLE_MS);
}

let clearing;

// News goes by itself. Anything else stays until it is tapped, or the next thing is done.
export function notice(text = "", { news = false } = {}) {
  clearTimeout(clearing);
  Object.assign($("notice"), { textContent: text, className: news ? "news" : "" });
  if (news) clearing = setTimeout(notice, NEWS_MS);
}

export function sheet(...children) {
  const dialog = $("sheet");
  const content = h("div", {}, children, button("Close", () => dialog.close()));
  dialog.replaceChildren(content);
  // A button closes it, unless that has opened another in its place.
  dialog.onclick = ({ target }) => (target === dialog || (content.contains(target) && target.closest("[type=button]"))) && dialog.close();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  settle(dialog);
}

export function confirm(question, yes, then) {
  sheet(h("p", { className: "bold" }, question), button(yes, then, { className: "main" }));
}
