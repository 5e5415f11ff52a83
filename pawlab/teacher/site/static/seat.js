// Who is at this browser, and whose work is theirs. It reads and writes the same documents as
// workbook/, so that it is known before Python has loaded.

import { openFiles } from "./database.js";
import { withRoom } from "./room.js";
import { WORKBOOK, documentsOf, isId, isLearner, storing } from "./workbook.js";

/**
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, changed: number}} Stored
 * @typedef {Map<string, Stored>} Files
 * @typedef {{id: string, name: string, class_code: string}} Learner
 * @typedef {{owner: string, source: string, state: string}} Claim
 * @typedef {{id: string, class_id: string, joining_code: string, personal_code: string, key: string}} Member
 */

export const SEAT = "names/seat-browser";

/** @param {string} path */
export const isSeat = (path) => path.startsWith(`${WORKBOOK}${SEAT}`);

/** @param {number} digits */
export const randomHex = (digits) =>
  Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) => (byte % 16).toString(16)).join("");

/** The learners of a browser. A change is read back at once, and waits in `records` to be stored. */
export class Learners {
  /** @param {Files} files */
  constructor(files) {
    this.files = files;
    /** @type {Map<string, Stored | null>} */
    this.records = new Map();
  }

  /** @param {string} key */
  read(key) {
    return documentsOf(this.files, key).get(key);
  }

  /** @param {string} key @param {object} fields */
  write(key, fields) {
    const [path, record] = /** @type {[string, Stored]} */ (storing(this.files, key, fields));
    this.put(path, record);
  }

  /** @param {string} path @param {Stored | null} record */
  put(path, record) {
    this.records.set(path, record);
    if (record) this.files.set(path, record);
    else this.files.delete(path);
  }

  /** @returns {string[]} All who have worked here, the latest first. */
  get seat() {
    const ids = this.read(SEAT)?.learners;
    return Array.isArray(ids) ? ids.filter(isId) : [];
  }

  /** Its id is empty until someone has sat down. */
  get current() {
    return this.label(this.seat[0] ?? "");
  }

  /** @param {string} id @returns {Learner} */
  label(id) {
    const fields = this.read(`learners/learner-${id}`);
    return isLearner(fields) ? { id, name: fields.name, class_code: fields.class_code } : { id, name: "", class_code: "" };
  }

  /** @param {Learner} learner */
  name({ id, name, class_code }) {
    this.write(`learners/learner-${id}`, { id, name, class_code });
  }

  /** @param {string} id */
  sit(id) {
    this.write(SEAT, { learners: [...new Set([id, ...this.seat])] });
  }

  sitNewcomer() {
    const id = randomHex(16);
    this.name({ id, name: "", class_code: "" });
    this.sit(id);
  }

  /** @returns {Member[]} */
  get members() {
    return [...documentsOf(this.files, "members/member-").values()].filter(({ id }) => isId(id));
  }

  /** @param {string} id */
  member(id) {
    return this.members.find((member) => member.id === id);
  }

  /** @returns {Claim[]} */
  get claims() {
    return [...documentsOf(this.files, "claims/claim-").values()].filter(({ owner, source }) => isId(owner) && isId(source));
  }

  /** @param {string} owner @param {string} source */
  stateOf(owner, source) {
    return this.claims.find((claim) => claim.owner === owner && claim.source === source)?.state;
  }

  /** @param {string} owner @param {string} source @param {"offered" | "theirs" | "declined"} state */
  claim(owner, source, state) {
    const key = `claims/claim-${owner}_${source}`;
    this.write(key, { ...this.read(key), owner, source, state });
  }

  /** @param {string} id */
  isClaimed(id) {
    return this.claims.some(({ source, state }) => source === id && state === "theirs");
  }

  /** The ids whose work is a learner's, with their own first. @param {string} id */
  idsOf(id) {
    const [ids, claims] = [new Set([id]), this.claims];
    for (const one of ids) for (const { owner, source, state } of claims) if (owner === one && state === "theirs") ids.add(source);
    return [...ids];
  }
}

/** @param {string} prefix Of the files that it reads. */
export async function readLearners(prefix = WORKBOOK) {
  return new Learners(await (await openFiles()).readAll(prefix));
}

/**
 * All that `change` does is stored, or none of it, and no other tab comes between.
 * @param {(learners: Learners) => void} change
 * @param {string} prefix Of the files that it reads.
 */
export async function changeLearners(change, prefix = WORKBOOK) {
  let learners = new Learners(new Map());
  /** @param {Files} files */
  const decide = (files) => {
    change((learners = new Learners(files)));
    return learners.records;
  };
  await withRoom(async () => (await openFiles()).change(prefix, decide));
  return learners;
}
