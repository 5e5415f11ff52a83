// Makes one folder of the kernel last, by copying each file to the database as it is written.
// Pyodide's own IDBFS copies the whole folder, and so would delete what another tab has saved.

import { news, openFiles } from "./database.mjs?v=EDITION";

const DRAFT = /(^|\/)(\.pawlab-\w+\.tmp$|__pycache__\/)/;
const WRITABLE = 3;
const RETRY = 5000;

export function putFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

export async function keepFolder(FS, home) {
  const unsaved = new Map();
  let files, retry;
  let isCopyingIn = false;

  function copyIn(name, record) {
    isCopyingIn = true;
    try {
      if (!record) return FS.unlink(`${home}/${name}`);
      putFile(FS, `${home}/${name}`, record.bytes);
      FS.utime(`${home}/${name}`, record.changed, record.changed);
    } catch {
      // It is gone already, or a folder has its name. The database still has it.
    } finally {
      isCopyingIn = false;
    }
  }

  async function save(records) {
    try {
      await files.write(records);
    } catch {
      news.postMessage({ isFailing: true });
      retry ??= setTimeout(saveAgain, RETRY);
      return;
    }
    for (const [name, record] of records) if (unsaved.get(name) === record) unsaved.delete(name);
    if (!retry) news.postMessage({ isFailing: false });
  }

  async function saveAgain() {
    // A browser may close the database while the lid is down.
    if (files) files = await openFiles().catch(() => files);
    retry = undefined;
    await save(new Map(unsaved));
  }

  function filesUnder(path) {
    const { exists, object } = FS.analyzePath(path);
    if (!exists || !FS.isDir(object.mode)) return exists ? [FS.getPath(object)] : [];
    const names = FS.readdir(path).filter((name) => name !== "." && name !== "..");
    return names.flatMap((name) => filesUnder(`${path}/${name}`));
  }

  function changed(paths) {
    const records = new Map();
    for (const path of isCopyingIn ? [] : paths) {
      if (!path.startsWith(`${home}/`) || DRAFT.test(path)) continue;
      const record = FS.analyzePath(path).exists ? { bytes: FS.readFile(path), changed: Date.now() } : null;
      for (const map of [records, unsaved]) map.set(path.slice(home.length + 1), record);
    }
    if (records.size) save(records);
  }

  try {
    files = await openFiles();
    const early = [];
    news.onmessage = ({ data }) => early.push(data);
    for (const [name, record] of await files.readAll()) copyIn(name, record);
    const follow = async ({ path }) => {
      const before = unsaved.has(path);
      const record = path && (await files.read(path));
      if (path && !before && !unsaved.has(path)) copyIn(path, record);
    };
    news.onmessage = ({ data }) => follow(data);
    await Promise.all(early.map(follow));
  } catch {
    // Work that could not be read must not be written over, so nothing is saved from now on.
    files = undefined;
    news.postMessage({ isFailing: true });
  }

  const { close, rename, unlink } = FS;
  FS.close = (stream) => {
    const paths = stream.flags & WRITABLE && FS.isFile(stream.node.mode) ? [FS.getPath(stream.node)] : [];
    close(stream);
    changed(paths);
  };
  FS.rename = (source, target) => {
    const gone = filesUnder(source);
    rename(source, target);
    changed([...gone, ...filesUnder(target)]);
  };
  FS.unlink = (path) => {
    const gone = filesUnder(path);
    unlink(path);
    changed(gone);
  };
}
