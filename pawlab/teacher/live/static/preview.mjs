// What the projector would show, for the teacher to read before the class does.

import { button, element, open, report, row, thenClose } from "./dialogs.mjs";

/**
 * @typedef {{lesson: string, items: string[], with_answers: boolean}} Choice
 * @typedef {(fields: object) => Promise<any>} Change
 */

const QUESTION = /^(.+-q[0-9a-f]+)(-ask[0-9a-f]*)?$/;

/** @param {boolean} checked */
const checkbox = (checked) => Object.assign(element("input", { type: "checkbox" }), { checked });

/**
 * Opens the preview. Only its button changes the projector, and only to what it has drawn.
 * @param {Choice} choice
 * @param {Change} change
 */
export function preview(choice, change) {
  const stage = element("div", { class: "preview", tabindex: 0, role: "group", "aria-label": "Preview" });
  const withAnswers = checkbox(choice.with_answers);
  // A whole question is shown either as it is asked, or with what the class has answered.
  const questions = choice.items.map((item) => QUESTION.exec(item)).filter((found) => found !== null);
  const withResults = checkbox(!questions[0]?.[2]);
  let requests = 0;
  /** @type {object | undefined} */
  let drawn;
  const put = button("Put on the projector", thenClose(() => change({ do: "show", ...drawn })));

  async function draw() {
    const items = questions.length ? questions.map(([, id, asAsked = "-ask"]) => (withResults.checked ? id : id + asAsked)) : choice.items;
    const [asked, request] = [{ ...choice, items, with_answers: withAnswers.checked }, ++requests];
    put.disabled = true;
    const { html, seen } = await change({ do: "preview", ...asked });
    if (request !== requests) return; // A later request is on its way.
    stage.innerHTML = html || "This has just been changed or removed."; // The server has escaped all that learners typed.
    drawn = { ...asked, seen };
    put.disabled = !html;
  }

  withAnswers.onchange = withResults.onchange = () => draw().catch(report);
  const results = questions.length ? element("label", {}, withResults, " With the class's results") : "";
  open("The class will see this", stage, row(put, results, element("label", {}, withAnswers, " With answers")));
  draw().catch(report);
}
