// What the front page shows of the site's notebooks and the learner's work. Names stay text.

import { linkTo, stampOf } from "./notebooks.js";
import { isSame, progressOf } from "./workbook.js";

const DOGS = 9;
const MOST_GUESTS = 6;
const MOST_NAMED = 5;
const GAMES = {
  "play_capers.ipynb": [new URL("capers.svg", import.meta.url), "Roll, flip and remember."],
  "play_dig.ipynb": [new URL("dig.svg", import.meta.url), "Dig, carry and deliver."],
  "my_progress.ipynb": [new URL("progress.svg", import.meta.url), "How many cards do you keep in mind? Meet a bot to match."],
};

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

const headingOf = ({ place, title }) => (place ? `${place}: ${title}` : title);

function standingOf(entry, { lessons, notebooks }) {
  const copy = notebooks.find(({ path }) => path === entry.path);
  const progress = entry.lesson === null ? undefined : progressOf(lessons, entry.lesson);
  const { done = 0, needed = 0 } = progress ?? {};
  const isBegun = Boolean(entry.lesson === null ? copy : progress);
  const isDone = needed > 0 && done >= needed;
  const verb = isDone ? "Open" : isBegun ? "Continue" : "Start";
  return { ...entry, title: headingOf(entry), done, needed, isBegun, isDone, verb, hasCopy: Boolean(copy), isOld: copy && stampOf(copy.content) !== entry.stamp };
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

// Lessons that follow each other in one unit stand under its name.
function units(lessons, rows) {
  const groups = [];
  for (const one of lessons) {
    if (groups.length && groups.at(-1)[0].unit === one.unit) groups.at(-1).push(one);
    else groups.push([one]);
  }
  return groups.map((some) => {
    const [{ unit, place }] = some;
    const heading = element("h2", {}, unit ? `Unit ${place.replace(/\d+$/, "")}: ${unit}` : "Lessons");
    return element("div", {}, heading, element("ol", { class: "notebooks" }, ...rows(some)));
  });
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

function strayWords({ name, notebooks, files, games }, listed) {
  const some = (names) => names.slice(0, MOST_NAMED).map((one) => `“${one}”`).join(", ") + (names.length > MOST_NAMED ? " and more" : "");
  const titles = notebooks.map(({ path }) => headingOf(listed.find((entry) => entry.path === path) ?? { title: path }));
  const things = [
    notebooks.length && `code in ${some(titles)}`,
    files.length && `${files.length === 1 ? "the file" : "the files"} ${some(files.map(({ path }) => path))}`,
    games.length && `${counted(games.length, "game")} from Just play`,
  ];
  const times = [...notebooks.map(({ last_modified }) => Date.parse(last_modified) || 0), ...[...files, ...games].map(({ changed }) => changed)];
  const when = new Date(Math.max(...times)).toLocaleString("en-GB", { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });
  return [`${name ? `${name}'s work` : "Work with no name"}, last changed on ${when}`, `It has ${things.filter(Boolean).join("; ")}.`];
}

function strayRow(stray, listed) {
  const [title, things] = strayWords(stray, listed);
  const choice = (action, label) => element("button", { "data-key": `${action} ${stray.id}` }, label);
  const choices = element("p", { class: "buttons" }, choice("theirs", "It is mine"), choice("declined", "Not mine"));
  return element("li", { class: "panel" }, element("h3", {}, title), element("p", {}, things), choices);
}

function otherRows(listed, { id, notebooks, claimed, files, strays }) {
  const unlisted = notebooks.filter(({ path }) => !listed.some((entry) => entry.path === path));
  const open = (path) => element("a", { href: linkTo(path), "data-key": `open ${path}`, "aria-label": `Open: ${path}` }, "Open");
  const row = (path, remark, ...controls) => element("li", {}, element("span", {}, path, remark && element("small", {}, remark)), ...controls);
  const from = (learner) => learner !== id && "From work that you said is yours";
  const answered = ({ state }) => `You said that it is ${state === "theirs" ? "" : "not "}yours`;
  return [
    ...unlisted.map(({ path }) => row(path, "", open(path), button("notebook", path, "Download", path))),
    ...claimed.map(({ path, learner }) => row(path, from(learner), button("copy", `${learner}/${path}`, "Open", path))),
    ...files.map(({ path, learner }) => row(path, from(learner), button("file", `${learner}/${path}`, "Download", path))),
    ...strays
      .filter(({ state }) => state !== "offered")
      .map((stray) => [stray, strayWords(stray, listed)[0]])
      .map(([stray, title]) => row(title, answered(stray), button("offered", stray.id, "Undo", title))),
  ];
}

export const hasWork = (stored) => ["lessons", "notebooks", "claimed", "files", "games"].some((part) => stored[part].length);

function seatButtons(stored) {
  const choice = (key, label) => element("button", { "data-key": key }, label);
  if (stored.name) return [choice("leave ", `I am not ${stored.name}`)];
  const guests = stored.guests.slice(0, MOST_GUESTS);
  return [
    ...guests.map(({ id, name, class_code }) => choice(`sit ${id}`, `I am ${name}${class_code && ` (${class_code})`}`)),
    ...(hasWork(stored) ? [choice("leave ", "I am someone new")] : []),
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
    ? done ? `You have finished ${done} of ${counted(course.length, "lesson")}.` : "Pick a lesson, or just play."
    : "Play two card games, and work out the odds. There is nothing to install.";
  const go = next && { class: "button primary", href: linkTo(next.path), "data-key": "next" };
  return {
    greeting: [stored.name ? `Hello, ${stored.name}!` : "Dogs, cards and chance"],
    standing: [standing],
    who: seatButtons(stored),
    strays: stored.strays.filter(({ state }) => state === "offered").map((stray) => strayRow(stray, listed)),
    next: next ? [element("a", go, element("strong", {}, next.verb), " ", element("span", {}, next.title))] : [],
    lessons: units(lessons, rows),
    own: rows(own),
    games: games.map(gameTile),
    others: otherRows(listed, stored),
  };
}
