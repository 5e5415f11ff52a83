// Rename, Save As and Duplicate. JupyterLite's own write over whatever has the name, take names
// that it cannot open again, and leave the page at the old address.

import { result } from "./database.js";
import { SITE } from "./site.js";
import { linkTo, modelOf, oldCopyOf, pathNow, stampOf, withNotebooks } from "./notebooks.js";
import { pageLearner, tabsOfThisLearner } from "./saving.js";

const ENDING = /\.ipynb$/i;
const NOT_IN_A_LINK = /[%#?:/\\\p{Cc}\p{Cs}]/gu;
const LONGEST = 100;

/** Its message is for the learner. */
class Refusal extends Error {}

/** @param {string} path */
const titleOf = (path) => path.replace(ENDING, "");

/** @param {string} path */
const folded = (path) => path.normalize("NFKC").toLowerCase();

/** @param {string} typed */
function pathFor(typed) {
  const title = titleOf(typed.normalize("NFC").trim()).replace(/\s+/g, " ").trim();
  if (!title) throw new Refusal("Type a name first.");
  if (title.match(NOT_IN_A_LINK)) throw new Refusal("A name cannot hold % # ? : / or \\. Choose another.");
  if (title.startsWith(".")) throw new Refusal("A name cannot start with a dot. Choose another.");
  if (title.length > LONGEST) throw new Refusal(`A name can be up to ${LONGEST} characters long. Choose a shorter one.`);
  return `${title}.ipynb`;
}

/** Stores a notebook under a name that nothing else has. With `from`, that copy goes in the same step.
 * @type {(path: string, content: any, from?: string) => Promise<void>} */
async function storeAs(path, content, from) {
  const { notebooks } = SITE;
  const listed = notebooks.find((entry) => folded(entry.path) === folded(pathNow(path, notebooks)));
  // A lesson that was renamed may have its own name back.
  if (listed && !(from && listed.path === path && listed.stamp === stampOf(content))) {
    throw new Refusal(`“${titleOf(listed.path)}” is one of this site's own notebooks. Choose another name.`);
  }
  await withNotebooks(pageLearner(), async (/** @type {IDBObjectStore} */ store) => {
    /** @type {string[]} */
    const paths = await result(store.getAllKeys());
    const taken = paths.find((other) => other !== from && folded(other) === folded(path));
    if (taken) throw new Refusal(`You already have a notebook called “${titleOf(taken)}”. Choose another name.`);
    const model = (from && (await result(store.get(from)))) || modelOf(path, content);
    // By these a tab that still has an earlier name finds it.
    const former_paths = [...new Set([...(model.former_paths ?? []), from])].filter((other) => other && other !== path);
    store.put({ ...model, path, name: path, former_paths }, path);
    if (from) store.delete(from);
  });
}

/** Asks until `use` takes the name, or the learner cancels.
 * @type {(heading: string, label: string, title: string, use: (path: string) => Promise<void>) => void} */
function askName(heading, label, title, use) {
  /** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties?: object) => HTMLElementTagNameMap[Tag]} */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const dialog = element("dialog", { className: "pawlab-naming", ariaLabel: heading, onclose: () => dialog.remove() });
  const [form, caption] = [element("form", { className: "pawlab-notice" }), element("label", { textContent: heading })];
  const [box, fault] = [element("input", { value: title }), element("span", { role: "alert" })];
  const accept = element("button", { textContent: label });
  const cancel = element("button", { textContent: "Cancel", type: "button", onclick: () => dialog.close() });
  for (const control of [box, accept, cancel]) control.dataset.lmSuppressShortcuts = "true";
  form.onsubmit = async (event) => {
    event.preventDefault();
    accept.disabled = true;
    try {
      await use(pathFor(box.value));
      dialog.close();
    } catch (error) {
      const advice = error instanceof DOMException ? "This browser's storage is full or switched off." : "Check your connection, and try again.";
      fault.textContent = error instanceof Refusal ? error.message : `That did not work, and nothing has changed. ${advice}`;
      accept.disabled = false;
      box.focus();
    }
  };
  caption.append(box);
  form.append(caption, fault, accept, cancel);
  document.body.appendChild(dialog).append(form);
  dialog.showModal();
  box.select();
}

/** @type {(app: any, panel: any, save: () => Promise<void>) => void} */
export function takeOverNaming({ commands }, { context }, save) {
  const tabs = tabsOfThisLearner();

  context.pathChanged.connect(() => {
    const { path } = context;
    history.replaceState(history.state, "", linkTo(path));
    for (const title of document.querySelectorAll("#jp-title h1")) title.textContent = titleOf(path);
    document.title = titleOf(path);
  });

  /** @param {string} path */
  async function rename(path) {
    // Even with nothing typed, since it finds the name that the notebook has now.
    await context.save();
    const from = context.path;
    if (path === from) return;
    await storeAs(path, context.model.toJSON(), from);
    context._updatePath(path);
    tabs.postMessage({ path: from, isRenamed: true });
    await save();
  }

  /** @param {string} path */
  async function copy(path) {
    await context.save();
    if (path === context.path) throw new Refusal("That is this notebook's own name. Choose another for the copy.");
    await storeAs(path, context.model.toJSON());
    context.model.dirty = false;
    location.assign(linkTo(path));
  }

  const askToRename = () => askName("A new name for this notebook", "Rename", titleOf(context.path), rename);
  const askToCopy = () => askName("A name for the copy", "Make the copy", `${titleOf(context.path)} (copy)`, copy);
  /** @type {Record<string, () => void>} */
  const own = {
    "application:rename": askToRename,
    "docmanager:rename": askToRename,
    "application:duplicate": askToCopy,
    "docmanager:duplicate": askToCopy,
    "docmanager:save-as": askToCopy,
  };
  const execute = commands.execute.bind(commands);
  commands.execute = (/** @type {string} */ id, /** @type {unknown} */ given) => (Object.hasOwn(own, id) ? Promise.resolve(own[id]()) : execute(id, given));
}

/** Release 0.1 let a notebook take a name that cannot be opened. Returns the one that it has now, if so.
 * @type {(path: string) => Promise<string | undefined>} */
export async function mendName(path) {
  const mended = `${titleOf(path).replace(NOT_IN_A_LINK, "_")}.ipynb`;
  if (mended === path) return undefined;
  return withNotebooks(pageLearner(), async (/** @type {IDBObjectStore} */ store) => {
    const [model, paths] = await Promise.all([result(store.get(path)), result(store.getAllKeys())]);
    if (!Array.isArray(model?.content?.cells)) return undefined;
    const free = paths.includes(mended) ? oldCopyOf(mended, paths) : mended;
    store.put(modelOf(free, model.content), free);
    store.delete(path);
    return free;
  });
}
