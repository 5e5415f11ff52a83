// In the step view no slip of a key or a finger edits the text, or adds, moves or deletes a cell.

import { MarkdownCell } from "../jupyter.js";

/** @import { StepView } from "./view.js" */

/** @param {StepView} view */
export function guardAgainstSlips(view) {
  const { node, content: notebook } = view.panel;
  /** @type {(event: Event, selector: string) => boolean} */
  const isIn = ({ target }, selector) => target instanceof Element && Boolean(target.closest(selector));
  /** @type {(type: string, isSlip: (event: any) => boolean, isEarly?: boolean) => void} */
  const keepFromJupyter = (type, isSlip, isEarly = true) => node.addEventListener(type, (event) => view.isOn && isSlip(event) && event.stopPropagation(), isEarly);

  keepFromJupyter("dblclick", (event) => isIn(event, ".jp-MarkdownCell"));
  keepFromJupyter("contextmenu", () => true);
  // Jupyter would make a cell active, take the focus there, and drag the cell with the pointer.
  keepFromJupyter("mousedown", (event) => isIn(event, ".jp-Notebook") && !isIn(event, ".jp-Editor, .jp-OutputArea-output"));
  keepFromJupyter("focusin", (event) => !isIn(event, ".jp-Editor"));
  keepFromJupyter("keydown", (event) => !isForJupyter(event, isIn(event, ".jp-Editor")), false);

  // An arrow key at the edge of a box would go on into the next cell, and open it.
  notebook.activeCellChanged.connect((_, cell) => view.isOn && cell instanceof MarkdownCell && queueMicrotask(() => (cell.rendered = true)));
  keepFromJupyter("keydown", (event) => {
    const editor = isIn(event, ".jp-Editor") && !document.querySelector(".jp-mod-completer-active") && notebook.activeCell?.editor;
    if (!editor || !["ArrowUp", "ArrowDown"].includes(event.key)) return false;
    return editor.getCursorPosition().line === (event.key === "ArrowUp" ? 0 : editor.lineCount - 1);
  });
}

/** Saving, and what helps in a box of code: help, completion, undo and comments.
 * @type {(event: KeyboardEvent, isInCode: boolean) => boolean} */
function isForJupyter({ key, ctrlKey, metaKey }, isInCode) {
  const letters = isInCode ? ["s", "z", "y", "/"] : ["s"];
  return ctrlKey || metaKey ? letters.includes(key.toLowerCase()) : isInCode;
}
