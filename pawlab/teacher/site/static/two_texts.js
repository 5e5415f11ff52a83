// Where two tabs typed in one cell at the same time, the learner says which text the cell keeps.

import { OTHER_TEXTS, otherTexts } from "./notebook_merge.js";
import { dismiss, notify } from "./notices.js";

/** @type {(tag: string, properties: object) => HTMLElement} */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @type {(cell: any, text: string) => HTMLElement} */
function choice(cell, text) {
  /** @param {boolean} isTaken */
  const settle = (isTaken) => {
    const left = otherTexts(cell).filter((other) => other !== text);
    if (isTaken) cell.setSource(text);
    if (left.length) cell.setMetadata(OTHER_TEXTS, left);
    else cell.deleteMetadata(OTHER_TEXTS);
  };
  const box = element("div", { className: "pawlab-notice pawlab-two-texts", role: "group", ariaLabel: "Two versions of this cell" });
  const buttons = [
    element("button", { textContent: "Keep the one above", onclick: () => settle(false) }),
    element("button", { textContent: "Use this one", onclick: () => settle(true) }),
  ];
  for (const button of buttons) button.dataset.lmSuppressShortcuts = "true";
  box.append(element("span", { textContent: "This cell was changed in two tabs at once. Here is the other version." }), element("pre", { textContent: text }), ...buttons);
  // Or the notebook takes the press for a move to this cell, and the button loses it.
  for (const type of ["mousedown", "keydown"]) box.addEventListener(type, (event) => event.stopPropagation());
  return box;
}

/** @param {any} panel */
export function offerOtherTexts({ content, context }) {
  /** @type {WeakMap<object, string>} */
  const drawn = new WeakMap();
  const showFirst = () => content.node.querySelector(".pawlab-two-texts")?.parentElement.scrollIntoView({ block: "center" });

  function draw() {
    let isWaiting = false;
    for (const cell of content.widgets) {
      const texts = otherTexts(cell.model?.sharedModel);
      isWaiting ||= texts.length > 0;
      if ((drawn.get(cell) ?? "[]") === JSON.stringify(texts)) continue;
      drawn.set(cell, JSON.stringify(texts));
      cell.ready.then(() => {
        for (const old of cell.node.querySelectorAll(".pawlab-two-texts")) old.remove();
        cell.node.querySelector(".jp-Cell-inputWrapper")?.after(...texts.map((text) => choice(cell.model.sharedModel, text)));
      });
    }
    if (isWaiting) notify("two texts", "A cell has two versions. Both are kept until you choose.", { actions: { "Show me": showFirst } });
    else dismiss("two texts");
  }

  let isDue = false;
  context.model.contentChanged.connect(() => {
    if (!isDue) requestAnimationFrame(() => ((isDue = false), draw()));
    isDue = true;
  });
  draw();
}
