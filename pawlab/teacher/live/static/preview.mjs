// What the projector would show, for the teacher to read before the class does.

import { button, element, open, report, row, thenClose } from "./dialogs.mjs";

/**
 * @typedef {{lesson: string, items: string[], with_answers: boolean}} Choice
 * @typedef {(fields: object) => Promise<any>} Change
 */

/**
 * Opens the preview. Only its button changes the projector, and only to what it has drawn.
 * @param {Choice} choice
 * @param {Change} change
 */
export function preview(choice, change) {
  const stage = element("div", { class: "preview", tabindex: 0, role: "group", "aria-label": "Preview" });
  const withAnswers = Object.assign(element("input", { type: "checkbox" }), { checked: choice.with_answers });
  /** @type {object | undefined} */
  let drawn;
  const put = button("Put on the projector", thenClose(() => change({ do: "show", ...drawn })));

  async function draw() {
    const asked = { ...choice, with_answers: withAnswers.checked };
    put.disabled = true;
    const { html, seen } = await change({ do: "preview", ...asked });
    if (asked.with_answers !== withAnswers.checked) return; // A later request is on its way.
    stage.innerHTML = html || "This has just been changed or removed."; // The server has escaped all that learners typed.
    drawn = { ...asked, seen };
    put.disabled = !html;
  }

  withAnswers.onchange = () => draw().catch(report);
  open("The class will see this", stage, row(put, element("label", {}, withAnswers, " With answers")));
  draw().catch(report);
}
