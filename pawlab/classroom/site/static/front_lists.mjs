// What the front page shows of the site's notebooks and the learner's work. Names stay text.

import { linkTo, stampOf } from "./notebooks.mjs?v=EDITION";
import { isSame, progressOf } from "./workbook.mjs?v=EDITION";

const DOGS = 9;
const GAMES = {
  "play_capers.ipynb": ["pawlab/capers.svg?v=EDITION", "Roll, flip and remember."],
  "play_dig.ipynb": ["pawlab/dig.svg?v=EDITION", "Dig, carry and deliver."],
};

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function standingOf(entry, { lessons, notebooks }) {
  const copy = notebooks.find(({ path }) => path === entry.path);
  const progress = entry.lesson === null ? undefined : progressOf(lessons, entry.lesson);
  const { done = 0, needed = 0 } = progress ?? {};
  const isBegun = Boolean(entry.lesson === null ? copy : progress);
  const isDone = needed > 0 && done >= needed;
  const verb = isDone ? "Open" : isBegun ? "Continue" : "Start";
  return { ...entry, done, needed, isBegun, isDone, verb, hasCopy: Boolean(copy), isOld: copy && stampOf(copy.content) !== entry.stamp };
}

// The lesson last worked on, or else the first after it that is not done.
function nextOf(course, lessons) {
  const places = lessons.map((work) => course.findIndex(({ lesson }) => lesson !== null && isSame(lesson, work.lesson)));
  const last = places.findLast((place) => place >= 0) ?? 0;
  return [...course.slice(last), ...course].find(({ isDone }) => !isDone);
}

// A control's data-key finds it again after a refresh, and says what a click on it is for.
function button(action, path, label, about) {
  return element("button", { class: "plain", "data-key": `${action} ${path}`, "aria-label": `${label}: ${about}` }, label);
}

function resetting({ path, title, hasCopy, isOld }) {
  if (!isOld) return [hasCopy && button("reset", path, "Reset", title)];
  return [element("span", { class: "newer" }, "Your teacher has changed this."), button("update", path, "Get the new one", title)];
}

function notebookRow(one, place, isNext) {
  const { path, title, done, needed, isBegun, isDone, verb } = one;
  const status = isDone ? `✓ All ${needed} done` : needed ? `${done} of ${needed} done` : isBegun ? "Started" : "Not started";
  const link = { class: `button${isNext ? " primary" : ""}`, href: linkTo(path), "data-key": `open ${path}`, "aria-label": `${verb}: ${title}` };
  return element(
    "li",
    { class: isDone ? "is-done" : isNext ? "is-next" : "" },
    element("span", { class: "face", style: `--dog: ${place % DOGS}` }),
    element(
      "div",
      {},
      element("h3", {}, title),
      element(
        "p",
        { class: "about" },
        needed && element("span", { class: "bar", style: `--share: ${(100 * done) / needed}%` }),
        element("span", { class: "status" }, status),
        ...resetting(one),
      ),
    ),
    element("a", link, verb),
  );
}

function gameTile(one) {
  const [src, words] = GAMES[one.path];
  const link = element(
    "a",
    { class: "game", href: linkTo(one.path), "data-key": `open ${one.path}` },
    element("img", { src, alt: "" }),
    element("span", {}, element("strong", {}, one.title), words),
  );
  return element("li", {}, link, element("p", { class: "about" }, ...resetting(one)));
}

function otherRows(listed, { notebooks, files }) {
  const unlisted = notebooks.filter(({ path }) => !listed.some((entry) => entry.path === path));
  const open = (path) => element("a", { href: linkTo(path), "data-key": `open ${path}`, "aria-label": `Open: ${path}` }, "Open");
  const row = (path, ...controls) => element("li", {}, element("span", {}, path), ...controls);
  return [
    ...unlisted.map(({ path }) => row(path, open(path), button("notebook", path, "Download", path))),
    ...files
      .filter(({ path }) => !path.startsWith("pawlab-autosaves/"))
      .map(({ path }) => row(path, button("file", path, "Download", path))),
  ];
}

// The children of each part of the page, by its id.
export function parts(listed, stored) {
  const all = listed.map((entry) => standingOf(entry, stored));
  const [lessons, own, games] = ["lesson", "own", "game"].map((kind) => all.filter((one) => one.kind === kind));
  const course = [...lessons, ...own];
  const next = nextOf(course, stored.lessons);
  const rows = (some) => some.map((one) => notebookRow(one, course.indexOf(one), one === next));
  const done = course.filter(({ isDone }) => isDone).length;
  const standing = stored.name
    ? `${done ? `You have finished ${done} of ${counted(course.length, "lesson")}. ` : ""}Someone else? Change the name at the top of a lesson.`
    : "Play two card games, and work out the odds. There is nothing to install.";
  const go = next && { class: "button primary", href: linkTo(next.path), "data-key": "next" };
  return {
    greeting: [stored.name ? `Hello, ${stored.name}!` : "Dogs, cards and chance"],
    standing: [standing],
    next: next ? [element("a", go, element("strong", {}, next.verb), " ", element("span", {}, next.title))] : [],
    lessons: rows(lessons),
    own: rows(own),
    games: games.map(gameTile),
    others: otherRows(listed, stored),
  };
}
