// What a cell's text says of it, before there is a Python to ask.

const STRING_OR_COMMENT = /("""|'''|"|')(?:\\[^]|(?!\1)[^\\])*\1|#.*/g;
const SHOWING = "ask|class_pool|compare|enter|explore|hand_in|play_capers|play_dig|practice|quiz|replay|reveal|review|share";
const SHOWS = new RegExp(`^(\\w+ ?= ?)?((pawlab\\.)?(${SHOWING}|diagrams\\.\\w+)|lesson\\.\\w+)\\(\\)(\\.\\w+\\(\\))*$`);
const HANDS_ON = /^(\w+ ?= ?)?(pawlab\.)?(ask|class_pool|enter|hand_in|practice|quiz)\(|^(pawlab\.)?(explore|play_\w+|replay|review|diagrams\.\w+)\(|^table$/;
const STARTS = /^(\w+ ?= ?)?(pawlab\.)?start\(\)$/;
const PREPARES = /^(%%live|(import|from) .*|try:|except ModuleNotFoundError:|raise ImportError\(\)|\w+)$/;
const CARD = /(?:\bpawlab\.|(?<![\w.]|def ))(start|ask|practice|quiz|hand_in|check|predict)\(\s*(?:(?:\w+\.)*\w+\(\s*)?(?:\w+ ?= ?)?(?:(["'])(.*?)\2|(\w+))?/g;
// All that the first cell of a lesson needs, and nothing that could do harm.
const PLAIN_START = [
  /^(import (pawlab|random|math|statistics)|from (pawlab|random|math|statistics|fractions|collections)(\.\w+)* import [\w, ]+)( *#.*)?$/,
  /^(try:|except ModuleNotFoundError:|raise ImportError\("[^"\\]*"\)|#.*|)$/,
  /^(\w+ = )?pawlab\.start\((\d+|"[\w ]+")(, edition="\w+")?\)$/,
];

/** @typedef {{call: string, name: string}} Call `name` is that of its question, or of a variable that holds one. */

/** @param {string} source */
const withoutComments = (source) => source.replace(STRING_OR_COMMENT, (found) => (found.startsWith("#") ? "" : found));

/** One on each line, with nothing in its brackets.
 * @param {string} source */
function statementsOf(source) {
  let depth = 0;
  const isOutside = (/** @type {string} */ letter) => ("([{".includes(letter) ? !depth++ : ")]}".includes(letter) ? !--depth : !depth);
  const bare = [...source.replace(STRING_OR_COMMENT, "")].filter(isOutside).join("");
  return bare.split("\n").map((line) => line.trim()).filter(Boolean);
}

/** The calls that show a card or answer one, from the top down.
 * @type {(source: string) => Call[]} */
export const callsIn = (source) => [...withoutComments(source).matchAll(CARD)].map(([, call, , text, word]) => ({ call, name: text ?? word ?? "" }));

/** The texts in its quotes, among which are the names of the cards that it waits for.
 * @param {string} source */
export const quotedIn = (source) => [...source.matchAll(STRING_OR_COMMENT)].filter(([, quote]) => quote).map(([found]) => found.slice(1, -1));

/** @param {string} source */
const isLive = (source) => source.trimStart().startsWith("%%live");

/** Whether it shows something to watch or to touch, and so need not wait for Run.
 * @param {string} source */
export const isHandsOn = (source) => isLive(source) || HANDS_ON.test(statementsOf(source).at(-1) ?? "");

/** @param {string} source */
export const hasPlainStart = (source) => source.split("\n").every((line) => PLAIN_START.some((form) => form.test(line.trim())));

/** Whether it only shows a card, a board or a diagram. A comment, a blank or an answer is there to be read.
 * @param {string} source */
export function onlyShows(source) {
  const statements = statementsOf(source).filter((one) => !PREPARES.test(one));
  if (statements.length && statements.every((one) => STARTS.test(one))) return true;
  const isToBeRead = withoutComments(source) !== source || /\.\.\.|\bask\([\w\s]*,\s*[^\s)]/.test(source.replace(STRING_OR_COMMENT, "text"));
  return !isToBeRead && statements.length > 0 && statements.every((one) => SHOWS.test(one));
}

/** The headings of a text, but for any in a block of code.
 * @param {string} markdown */
export function headingsIn(markdown) {
  const lines = markdown.replace(/^(```|~~~)[^]*?^\1/gm, "").matchAll(/^ {0,3}#{1,6} +(.+?)[ #]*$|<h[1-6]\b[^>]*>(.+?)<\/h[1-6]>|^(\S.*)\r?\n(?:===+|---+) *$/gim);
  return [...lines].map((found) => (found[1] ?? found[2] ?? found[3]).replace(/\[(.*?)\]\(.*?\)|<\/?[a-z][^>]*>|[*`$]/gi, "$1").trim());
}

/** A guess from the text, so that a step has room for its board before the board is there.
 * @type {(source: string, everyCell: string[]) => boolean} */
export function showsABoard(source, everyCell) {
  const tables = everyCell.flatMap((cell) => [...cell.matchAll(/^(\w+) = (?:pawlab\.)?play_/gm)].map(([, name]) => name));
  const last = statementsOf(source).at(-1) ?? "";
  return isLive(source) ? tables.some((name) => new RegExp(`\\b${name}\\b`).test(source)) : tables.includes(last) || /^(pawlab\.)?play_/.test(last);
}
