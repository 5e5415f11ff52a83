// Puts Python's files, as packing.py packed them, in Pyodide's file system.

/** The standard library is among the packed files, and Pyodide's own zip file of it is empty. */
export const env = { PYTHONPATH: "/lib/python" };

const FILE = 0o100666;
const NEW_LINE = 10;

/** @typedef {[name: string, size: number, start: number, end: number]} Later A file, and where it lies in its part. */

/** Each file stays a view of the pack, so nothing is copied.
 * @param {Uint8Array} pack
 * @returns {{files: [string, Uint8Array][], later: Record<string, Later[]>}} */
export function unpack(pack) {
  let at = pack.indexOf(NEW_LINE) + 1;
  /** @type {{sizes: [string, number][], later: Record<string, Later[]>}} */
  const { sizes, later } = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  return { files: sizes.map(([name, size]) => [name, pack.subarray(at, (at += size))]), later };
}

/** @type {Map<string, any>} */
const folders = new Map();

/** A file whose bytes are asked for when it is first opened. If `read` throws, it is asked again the next time.
 * @type {(FS: any, name: string, size: number, read: () => Uint8Array) => void} */
export function addFile(FS, name, size, read) {
  const cut = name.lastIndexOf("/");
  const place = `/${name.slice(0, cut)}`;
  if (!folders.has(place)) {
    FS.mkdirTree(place);
    folders.set(place, FS.lookupPath(place).node);
  }
  const folder = folders.get(place);
  const node = folder.node_ops.mknod(folder, name.slice(cut + 1), FILE, 0);
  const usual = node.stream_ops;
  node.usedBytes = size;
  node.stream_ops = { ...usual, open: () => Object.assign(node, { contents: read(), stream_ops: usual }) };
}

/** By Python's own zlib, since the browser's cannot answer at once, and an import cannot wait.
 * @type {(wasm: any, packed: Uint8Array, size: number) => Uint8Array} */
export function inflate(wasm, packed, size) {
  const length = wasm._malloc(4 + size + packed.length) >>> 0;
  const [target, source] = [length + 4, length + 4 + size];
  wasm.HEAPU32[length / 4] = size;
  wasm.HEAPU8.set(packed, source);
  const fault = wasm._uncompress(target, length, source, packed.length);
  const bytes = wasm.HEAPU8.slice(target, source);
  wasm._free(length);
  if (fault) throw new Error("A file of Python's is damaged.");
  return bytes;
}
