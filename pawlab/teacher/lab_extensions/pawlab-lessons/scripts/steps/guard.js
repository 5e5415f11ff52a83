// In the step view no slip of a key or a finger edits the text, or adds, moves or deletes a cell.

/** @import { StepView } from "./view.js" */

const NO_SHORTCUTS = "data-lm-suppress-shortcuts";

/** @type {(event: Event, selector: string) => boolean} */
const isIn = ({ target }, selector) => target instanceof Element && Boolean(target.closest(selector));

/** Text, and the view's own buttons among the cells.
 * @param {Event} event */
const isOurs = (event) => isIn(event, ".jp-Notebook") && !isIn(event, ".jp-Editor, .jp-OutputArea-output");

/** Saving, and what helps in a box of code: help, completion, undo and comments.
 * @type {(event: KeyboardEvent, isInCode: boolean) => boolean} */
function isForJupyter({ key, ctrlKey, metaKey }, isInCode) {
  const letters = isInCode ? ["s", "z", "y", "/"] : ["s"];
  return ctrlKey || metaKey ? letters.includes(key.toLowerCase()) : isInCode;
}

/** @param {StepView} view */
export function guardAgainstSlips(view) {
  const { node, disposed } = view.panel;
  /** @type {(type: string, isSlip: (event: Event) => boolean) => void} */
  const keepFromJupyter = (type, isSlip) => node.addEventListener(type, (event) => view.isOn && isSlip(event) && event.stopPropagation(), true);
  keepFromJupyter("dblclick", (event) => isIn(event, ".jp-MarkdownCell"));
  keepFromJupyter("contextmenu", () => true);
  // Jupyter would make a cell active, take the focus there, and drag the cell with the pointer.
  keepFromJupyter("mousedown", isOurs);
  keepFromJupyter("focusin", isOurs);

  /** What the last key was pressed on, if that was kept from Jupyter's shortcuts.
   * @type {Element | undefined} */
  let marked;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target } = event;
    marked?.removeAttribute(NO_SHORTCUTS);
    marked = undefined;
    if (!view.isOn || !(target instanceof Element) || !node.contains(target)) return;
    const cell = view.codeCells.find(({ editorWidget }) => editorWidget?.node.contains(target));
    if (cell && view.screen.boxOf(cell).takesKey(event)) return event.stopPropagation();
    if (isForJupyter(event, Boolean(cell))) return;
    // At any key, Jupyter would take the focus back to its active cell.
    if (isOurs(event)) return event.stopPropagation();
    if (target.hasAttribute(NO_SHORTCUTS)) return;
    target.setAttribute(NO_SHORTCUTS, "true");
    marked = target;
  }
  // On the window, since Jupyter Notebook looks for its shortcuts before any element hears the key.
  addEventListener("keydown", onKey, true);
  disposed.connect(() => removeEventListener("keydown", onKey, true));
}
