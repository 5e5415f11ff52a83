// Small parts of a page. Text is only ever set as text.

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: (Node | string)[]) => HTMLElementTagNameMap[Tag]} */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @type {(className: string, label: string, onClick: () => unknown) => HTMLButtonElement} */
export const button = (className, label, onClick) => Object.assign(element("button", className, label), { type: "button", onclick: onClick });

/** A screen reader says a text again whenever it is set.
 * @type {(node: Node, text: string) => void} */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Resolves to whether the first answer was chosen. Escape chooses it too.
 * @type {(title: string, text: string, stay: string, goOn: string) => Promise<boolean>} */
export function askWhetherToStay(title, text, stay, goOn) {
  const dialog = element("dialog", "pawlab-asking", element("h2", "", title), element("p", "", text));
  const answers = [button("pawlab-pill pawlab-gold", stay, () => dialog.close()), button("pawlab-pill", goOn, () => dialog.close("on"))];
  dialog.append(element("div", "", ...answers));
  dialog.ariaLabel = `${title} ${text}`;
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => (dialog.remove(), resolve(dialog.returnValue !== "on"))));
}
