// A game's page, or a lesson that has not started, has no steps to hear the teacher by, and yet her pause and her call must reach it.

import { ROOT } from "../pawlab/database.mjs";

/** @type {typeof import("../../lab_extensions/pawlab-lessons/scripts/steps/pacing.js")} */
const { Pacing } = await import(new URL("steps/pacing.js", import.meta.url).href);

/** @type {InstanceType<Pacing> | undefined} */
let pacing;

new BroadcastChannel(`pawlab pace - ${ROOT.pathname}`).onmessage = ({ data }) => {
  const panel = /** @type {any} */ (window).jupyterapp?.shell.currentWidget;
  if (!panel?.context?.isReady) return;
  pacing ??= new Pacing({ panel, steps: [], stepWith: () => undefined, go() {}, show() {}, limit() {} });
  pacing.hear(panel.pawlabSteps?.runner.channel.isAnswered ? null : JSON.parse(data));
};
