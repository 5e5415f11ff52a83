// A game's page, or a lesson that has not started, has no steps to hear the teacher by, and yet her pause and her call must reach it.

import { ROOT } from "site/download.js";

/** @type {typeof import("../../lab_extensions/pawlab-lessons/scripts/steps/pacing.js")} */
const { Pacing } = await import(new URL("steps/pacing.js", import.meta.url).href);

/** @type {InstanceType<Pacing> | undefined} */
let pacing;

new BroadcastChannel(`pawlab pace - ${ROOT.pathname}`).onmessage = ({ data }) => {
  const panel = /** @type {any} */ (window).jupyterapp?.shell.currentWidget;
  if (!panel?.context?.isReady) return;
  pacing ??= new Pacing({ panel, steps: [], stepWith: () => undefined, go() {}, show() {}, limit() {} });
  const [pace, steps] = [JSON.parse(data), panel.pawlabSteps];
  // A call is obeyed only once, so it is left for the steps.
  pacing.hear(steps?.runner.channel.isAnswered ? null : pace && { ...pace, call: steps ? null : pace.call });
};
