// What the kernel is told and asked. pawlab/steps/channel.py reads it.

import { callsStart } from "../code/cells.js";

/** @import { CodeCell } from "@jupyterlab/cells" */
/** @import { Step } from "./outline.js" */
/** @import { StepView } from "./view.js" */

const WHOLE_NOTEBOOK = { step: "", number: 0, name: "Whole notebook", cells: [] };

/** The whole notebook gets the steps that the learner has been to, once, as it takes the view's place.
 * @type {(view: StepView, isGlance: boolean) => Step[]} */
function stepsOnScreen({ isOn, step, steps, memory, panel }, isGlance) {
  if (!panel.isVisible) return [];
  if (isOn) return [step];
  return isGlance ? [] : steps.filter(({ id }) => memory.visit.seen.includes(id));
}

/** @type {(view: StepView, cell: CodeCell, onScreen: Step[]) => object} */
function described(view, cell, onScreen) {
  const { id, sharedModel, executionCount, outputs } = cell.model;
  const box = view.screen.boxOf(cell);
  const ranWell = executionCount !== null && !outputs.toJSON().some((output) => output.output_type === "error");
  return {
    id,
    source: sharedModel.source,
    given: view.givenCode(cell),
    has_output: executionCount !== null,
    run: view.runner.runs.get(id) ?? "",
    is_here: onScreen.some(({ cells }) => cells.includes(id)),
    is_start: callsStart(sharedModel.source),
    is_wanted: box.runsByItself || ranWell || Boolean(view.keeper?.ranWell.includes(id)),
    only_shows: box.onlyShows,
    is_stuck: view.runner.isStuck(cell),
    is_trusted: box.isTrusted,
  };
}

/** @type {(view: StepView, isGlance: boolean) => object} */
export function questionFrom(view, isGlance) {
  const { step, steps, codeCells, isOn } = view;
  const { seen, time } = view.memory.visit;
  const onScreen = stepsOnScreen(view, isGlance);
  const soFar = steps.slice(0, steps.findLastIndex((one) => onScreen.includes(one)) + 1).flatMap(({ cells }) => cells);
  const code = codeCells.filter(({ model }) => soFar.includes(model.id) && model.sharedModel.source.trim());
  return {
    is_on: isOn,
    is_glance: isGlance,
    order: codeCells.map(({ model }) => model.id),
    cells: code.map((cell) => described(view, cell, onScreen)),
    step: isOn ? { step: step.id, number: steps.indexOf(step) + 1, name: view.progress.nameOf(step), cells: step.cells } : WHOLE_NOTEBOOK,
    place: { step: step.id, seen, time },
    moved_in: view.hasMoved ? view.work : "",
  };
}
