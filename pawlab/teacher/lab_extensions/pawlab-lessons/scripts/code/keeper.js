// Keeps one notebook's code and its learner's workbook in step. The kernel decides what is stored
// and what is shown (pawlab/notebook/cells/kept_code.py), and no text leaves a cell until it has answered.

import { KEY, callsStart, clearOutputs, isRecord, newRecord, onScreen, placeOf, put, questionAbout } from "./cells.js";
import { Channel } from "../channel.js";

/** @typedef {import("./cells.js").CodeRecord} CodeRecord
 * @typedef {import("./cells.js").OnScreen} OnScreen
 * @typedef {OnScreen & {history?: object, notebook?: string}} Stored */

export const USE_GIVEN_CODE = "pawlab-lessons:use-given-code";

const AFTER_TYPING = 1000;
const MOST_ROUNDS = 5;

/** @param {OnScreen[]} cells */
const textsOf = (cells) => JSON.stringify(cells.map((cell) => [cell.id, cell.source, placeOf(cell)]));

export class Keeper {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** While the first cell runs. It says whether the cells behind it may.
   * @type {Promise<boolean> | undefined} */
  #starting;
  #exchanged = Promise.resolve();
  #lastSent = "";
  #isKept = false;
  #changes = 0;
  /** Older editions' copies, whose code the workbook may not have yet.
   * @type {{question: object, whenStored: () => unknown}[]} */
  #older = [];
  /** The texts that had run well in them, of which release 0.1 told the workbook nothing.
   * @type {string[]} */
  #ranInOlder = [];
  /** Texts that another tab has typed, which are that tab's to store.
   * @type {Map<string, string>} */
  #followed = new Map();
  /** The cells that have run well for this learner, on any computer.
   * @type {string[]} */
  ranWell = [];
  /** The site saves its notebook here, so that the workbook is never ahead of its other tabs. */
  beforeSending = async () => {};
  /** Each is told when the kernel's news has been taken in, and whether that changed a cell's text.
   * @type {((hasChanged: boolean) => void)[]} */
  afterNews = [];

  /** `home` is the learner whose own copy this is, on a site.
   * @param {any} app
   * @param {any} context
   * @param {string} home */
  constructor(app, context, home) {
    this.app = app;
    this.context = context;
    this.home = home;
    this.book = context.model.sharedModel;
    this.asOpened = newRecord(this.book, this.#file, home);
    const record = this.#stored;
    /** Whether nobody has worked in this copy before. */
    this.isNew = !this.book.getMetadata(KEY);
    // A copy that the learner has made under another name has code of its own.
    if (record && record.file !== this.#file) this.standApart();
    // Elsewhere it waits for a learner, or what a teacher edits and hands out would count as theirs.
    if (home && this.isNew) this.#keep(this.asOpened);
    this.channel = new Channel(context.sessionContext, "pawlab.code", () => this.#takeNews());
    context.pathChanged.connect(() => this.#stored && this.#keep({ ...this.#record, file: this.#file }));
    context.model.contentChanged.connect(() => this.#afterTyping());
    this.#countRevertingAsAnEdit();
    const soon = () => this.soon();
    addEventListener("focus", soon);
    context.disposed.connect(() => (removeEventListener("focus", soon), clearTimeout(this.#timer)));
  }

  get #file() {
    return this.context.path.split("/").pop();
  }

  get #stored() {
    const record = this.book.getMetadata(KEY);
    return isRecord(record) ? record : undefined;
  }

  get #record() {
    return this.#stored ?? this.asOpened;
  }

  /** A cell that the learner added was given none.
   * @param {string} id */
  givenCode(id) {
    const { given } = this.#record;
    return Object.hasOwn(given, id) ? given[id] : "";
  }

  /** @param {CodeRecord} record */
  #keep(record) {
    if (JSON.stringify(record) !== JSON.stringify(this.book.getMetadata(KEY))) this.book.setMetadata(KEY, record);
  }

  /** Or the workbook would undo Revert to Checkpoint. */
  #countRevertingAsAnEdit() {
    const revert = this.context.revert.bind(this.context);
    this.context.revert = async () => {
      const before = this.#stored;
      await revert();
      if (before && (this.#stored?.learner || before.learner) === before.learner) this.#keep(before);
    };
  }

  #afterTyping() {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (textsOf(onScreen(this.book, this.#record)) !== this.#lastSent) this.bringUpToDate();
    }, AFTER_TYPING);
  }

  /** Another notebook may have changed who is at the computer. */
  soon() {
    this.#lastSent = "";
    this.#afterTyping();
  }

  /** @param {string} id
   * @param {string} source */
  cameFromAnotherTab(id, source) {
    this.#followed.set(id, source);
  }

  /** From now on this copy neither takes the lesson's code nor changes it. */
  standApart(notebook = this.#file) {
    this.#keep({ ...this.#record, notebook, file: this.#file, is_apart: true, seen: {} });
  }

  /** This copy takes the place of an older edition's, whose code is to come along.
   * @param {{cells: any[], metadata: any}} older
   * @param {() => unknown} whenStored */
  succeeds({ cells, metadata: { [KEY]: stored } }, whenStored) {
    const book = { cells: cells.map((cell) => ({ ...cell, source: [cell.source].flat().join("") })) };
    const record = isRecord(stored) ? stored : { ...newRecord(book, this.#file, this.home), is_exact: false };
    this.#older.push({ question: { ...questionAbout(book, record), learner: this.home, home: this.home }, whenStored });
    const hasFailed = (/** @type {any} */ cell) => cell.outputs?.some((/** @type {any} */ output) => output.output_type === "error");
    this.#ranInOlder.push(...book.cells.filter((cell) => cell.execution_count && !hasFailed(cell)).map((cell) => cell.source));
  }

  /** This copy takes the place of one that was reset, so the workbook's code is not to come back.
   * @param {{cells: any[], metadata: any}} earlier */
  replaces({ cells, metadata: { [KEY]: record } }) {
    if (!isRecord(record)) return;
    // That copy still has its text, even if it was closed before it heard that the text was stored.
    const seen = { ...record.seen };
    for (const { id, cell_type: type, source } of cells) {
      const text = [source].flat().join("");
      if (type === "code" && text !== record.given[id]) seen[id] = [text, seen[id]?.[1] ?? {}, ""];
    }
    this.#keep({ ...this.#record, is_reset: true, seen });
  }

  /** @param {any} cell
   * @param {(metadata?: object) => Promise<any>} send
   * @returns {Promise<any>} */
  run(cell, send) {
    const shared = cell.model.sharedModel;
    const now = () => {
      this.#followed.delete(shared.id);
      return send(this.#isKept ? { pawlab: JSON.stringify(this.#account()) } : {});
    };
    const isStart = callsStart(shared.source);
    if (!isStart && !this.#starting) return now();
    const waited = async (/** @type {Promise<boolean>} */ starting) => {
      shared.executionState = "running";
      const mayRun = await starting;
      if (cell.isDisposed || !cell.model) return undefined;
      shared.executionState = "idle";
      // Jupyter takes this word for a cell that was not run.
      return mayRun ? now() : Promise.reject(new Error("Canceled, since the first cell failed"));
    };
    const running = this.#starting ? waited(this.#starting) : now();
    return isStart ? this.#holdOthersFor(running) : running;
  }

  /** @param {Promise<any>} running */
  async #holdOthersFor(running) {
    const finish = async (/** @type {any} */ reply) => {
      if (reply?.content.status !== "ok") return false;
      this.channel.isAnswered = true;
      await this.bringUpToDate();
      return true;
    };
    const starting = running.then(finish, () => false).finally(() => this.#starting === starting && (this.#starting = undefined));
    await (this.#starting = starting);
    return running;
  }

  /** Goes with each cell that runs, so that the kernel knows whose code it is. */
  #account() {
    const record = this.#record;
    const typed = onScreen(this.book, record).filter((cell) => cell.source !== cell.given);
    const { notebook, learner, is_exact } = record;
    // Saving a notebook sorts the ids in `given`.
    const given = record.order.filter((id) => Object.hasOwn(record.given, id)).map((id) => record.given[id]);
    return { notebook, learner, is_exact, given, typed: typed.map((cell) => cell.source) };
  }

  bringUpToDate() {
    const rounds = async () => {
      for (let round = 0; round < MOST_ROUNDS && (await this.#exchange()); round++);
    };
    return (this.#exchanged = this.#exchanged.then(rounds).catch(console.error));
  }

  async #takeNews() {
    const before = this.#changes;
    await this.bringUpToDate();
    for (const tell of this.afterNews) tell(this.#changes > before);
  }

  /** Returns whether another round is needed. */
  async #exchange() {
    // A record that cannot be read may be a newer pawlab's, and is left as it is.
    if (!this.channel.isAnswered || this.context.isDisposed || (this.book.getMetadata(KEY) && !this.#stored)) return false;
    await this.beforeSending();
    while (this.#older.length && (await this.channel.ask(this.#older[0].question))?.state === "stored") await this.#older.shift()?.whenStored();
    const sent = onScreen(this.book, this.#record);
    this.#lastSent = textsOf(sent);
    const reply = await this.channel.ask({ ...questionAbout(this.book, this.#record, this.#followed), home: this.home });
    if (!reply || this.context.isDisposed) return reply === null;
    this.#isKept = reply.state === "stored" || reply.state === "unsaved";
    if (reply.state === "foreign") this.#keep({ ...this.asOpened, is_exact: true });
    if (reply.state !== "stored") return reply.state === "foreign";

    const isUntouched = textsOf(onScreen(this.book, this.#record)) === this.#lastSent;
    this.#keep({ ...this.#record, learner: reply.learner, is_reset: false });
    const changed = this.#show(reply.cells, sent);
    if (reply.next && !isUntouched) return true;
    if (reply.next) this.#turnTo(reply.next);
    else if (changed && this.isNew && !this.home) this.#offerGivenCode(reply.cells);
    this.isNew = false;
    const ranEarlier = onScreen(this.book, this.#record).filter(({ source }) => this.#ranInOlder.includes(source));
    this.ranWell = [...reply.ran, ...ranEarlier.map(({ id }) => id)];
    return false;
  }

  /** A cell that has been typed in since it was sent waits for the next round. Returns whether any text changed.
   * @param {Stored[]} cells
   * @param {OnScreen[]} sent */
  #show(cells, sent) {
    const record = this.#record;
    /** @type {(list: OnScreen[], id: string) => OnScreen | undefined} */
    const find = (list, id) => list.find((cell) => cell.id === id);
    const before = onScreen(this.book, record);
    // Of the cells that are here, only those that were sent may change. The rest start the lesson.
    const isLeftOut = (/** @type {string} */ id) => !find(before, id) && this.book.cells.some((/** @type {any} */ cell) => cell.id === id);
    const usable = cells.filter(({ id, source }) => !isLeftOut(id) && !callsStart(source));
    const differing = usable.filter(({ id, source }) => source !== (find(sent, id)?.source ?? ""));
    const changing = differing.filter(({ id }) => find(before, id)?.source === find(sent, id)?.source);
    for (const cell of changing.sort((one, other) => one.rank - other.rank)) put(this.book, record, cell);
    const after = onScreen(this.book, record);
    const seen = { ...record.seen };
    for (const cell of usable) {
      const { id, source, history } = cell;
      if (differing.includes(cell) && !changing.includes(cell)) continue;
      if (history) seen[id] = [source, history, placeOf(find(changing.includes(cell) ? after : sent, id))];
      else delete seen[id];
    }
    this.#keep({ ...record, seen });
    this.#changes += changing.length;
    return changing.length > 0;
  }

  /** @param {{learner: string, cells: Stored[]}} next */
  #turnTo({ learner, cells }) {
    this.#show(cells, onScreen(this.book, this.#record));
    this.#keep({ ...this.#record, learner });
    for (const cell of this.book.cells) {
      if (cell.cell_type === "code" && !callsStart(cell.source)) clearOutputs(cell);
      cell.clearUndoHistory();
    }
    this.book.clearUndoHistory();
  }

  /** A new copy may have been fetched to be rid of that very code.
   * @param {Stored[]} cells */
  #offerGivenCode(cells) {
    const args = { path: this.context.path, isAnothers: cells.some(({ notebook }) => notebook && notebook !== this.#file) };
    const action = { label: "Use the lesson's code instead", commandId: USE_GIVEN_CODE, args };
    const notice = { message: "Your own code is back in this lesson's cells.", type: "info", options: { autoClose: false, actions: [action] } };
    this.app.commands.execute("apputils:notify", notice).catch(console.error);
  }

  /** As edits, which Undo takes back. Code that is another file's stays in that file.
   * @param {boolean} isAnothers */
  useGivenCode(isAnothers) {
    if (isAnothers) this.standApart(`${this.#file} ${Date.now()}`);
    for (const { id, source, given = "" } of onScreen(this.book, this.#record)) {
      const place = this.book.cells.findIndex((/** @type {any} */ cell) => cell.id === id);
      if (source === given) continue;
      if (place < 0) put(this.book, this.#record, { id, source: given, after: "", rank: 0 });
      else if (given) this.book.cells[place].setSource(given);
      else this.book.deleteCell(place);
    }
  }
}
