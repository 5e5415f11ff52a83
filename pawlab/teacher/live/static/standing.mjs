// What the teacher is told of one learner: where they are, and whether they may need her.

const [LONG, MANY_TRIES] = [5, 3];

/**
 * @typedef {object} Place As the server has it. Its times are on this step.
 * @property {string} lesson
 * @property {string} step
 * @property {number} number
 * @property {string} name
 * @property {number} minutes
 * @property {number} free_minutes Those in which they were not held there.
 * @property {number | null} error_minutes
 * @property {string[]} done Questions of the lesson.
 * @property {Record<string, number>} misses Wrong tries at the others.
 * @typedef {{number: number, name: string, is_here: boolean, is_removed: boolean, place: Place | null}} Learner
 * @typedef {{id: string, lesson: string, title: string, path: string, file: string}} Lesson
 * @typedef {import("../../lab_extensions/pawlab-lessons/scripts/steps/outline.js").Step} Step
 * @typedef {{state: "away" | "elsewhere" | "working" | "done" | "stuck", step?: Step, where: string, why?: string}} Standing
 */

/** @param {number} minutes */
const time = (minutes) => (minutes ? `${minutes} min` : "just now");

/** @type {(place: Place, step: Step | undefined, isDone: boolean) => string | undefined} */
function trouble(place, step, isDone) {
  const tries = Math.max(0, ...(step?.questions ?? []).map((name) => Number(place.misses[name]) || 0));
  if (place.error_minutes !== null) return `Code error, ${time(place.error_minutes)}`;
  if (tries >= MANY_TRIES) return `${tries} wrong tries, ${time(place.minutes)}`;
  // Waiting for the teacher is not being stuck, and nor is having reached the end.
  const minutes = isDone || !step?.questions.length ? place.free_minutes : place.minutes;
  return minutes >= LONG && step?.card !== "hand_in" ? `${time(place.minutes)} on this step` : undefined;
}

/** `steps` are those of the `lesson` on her page, which is one of the site's `lessons`.
 * @type {(learner: Learner, lesson: Lesson | undefined, steps: Step[], lessons: Lesson[]) => Standing} */
export function standingOf({ is_here, place }, lesson, steps, lessons) {
  if (!place) return is_here ? { state: "elsewhere", where: "Not in a lesson" } : { state: "away", where: "Not connected" };
  if (!place.step) return { state: "elsewhere", where: `${lessons.find((one) => one.lesson === place.lesson)?.title ?? "Another lesson"} · ${place.name}` };
  const isInLesson = place.lesson === lesson?.lesson;
  const step = isInLesson ? steps.find(({ cells }) => cells.includes(place.step)) : undefined;
  const isDone = Boolean(step?.questions.length && step.questions.every((name) => place.done.includes(name)));
  const why = trouble(place, step, isDone);
  if (step) return { state: why ? "stuck" : isDone ? "done" : "working", step, where: place.name, why };
  const title = isInLesson ? "Own edition" : (lessons.find((one) => one.lesson === place.lesson)?.title ?? "Another lesson");
  return { state: why ? "stuck" : "elsewhere", where: `${title} · ${place.name}`, why };
}
