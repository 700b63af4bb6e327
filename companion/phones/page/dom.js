// Everything on the page is built here, from elements and text nodes. Nothing is ever parsed as HTML.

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

export function notice(text = "") {
  $("notice").textContent = text;
}

export function sheet(...children) {
  const close = () => $("sheet").close();
  $("sheet").replaceChildren(h("div", {}, children, button("Close", close)));
  $("sheet").onclick = (event) => (event.target === $("sheet") || event.target.closest("button")) && close();
  if (!$("sheet").open) $("sheet").showModal();
}
