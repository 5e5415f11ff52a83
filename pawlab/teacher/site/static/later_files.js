// The files of Python's that no start needs. Their parts are fetched once the lesson is on the
// screen, and stay packed. Python waits only if it opens a file before its part has come.

import { download, downloadNow } from "./download.js";
import { addFile, inflate } from "./python_files.js";

/** @import { Later } from "./python_files.js" */

const INPUT_OUTPUT_ERROR = 29;

/** @type {Map<string, {size: number, blob?: Blob}>} */
const parts = new Map();

/** @param {Blob} blob */
export const bytesOf = (blob) => new Uint8Array(new /** @type {any} */ (self).FileReaderSync().readAsArrayBuffer(blob));

/** @type {(wasm: any, later: Record<string, Later[]>, onFault: (error: unknown) => void) => void} */
export function addLaterFiles(wasm, later, onFault) {
  for (const [path, files] of Object.entries(later)) {
    /** @type {{size: number, blob?: Blob}} */
    const part = { size: files[files.length - 1][3] };
    parts.set(path, part);
    for (const [name, size, start, end] of files) {
      addFile(wasm.FS, name, size, () => {
        try {
          part.blob ??= downloadNow(path, (blob) => blob.size === part.size);
          return inflate(wasm, bytesOf(part.blob.slice(start, end)), size);
        } catch (error) {
          part.blob = undefined;
          onFault(error);
          throw new wasm.FS.ErrnoError(INPUT_OUTPUT_ERROR);
        }
      });
    }
  }
}

/** One at a time, to leave room for the learners who are still starting. A part that fails is fetched when it is needed. */
export async function fetchLaterParts() {
  for (const [path, part] of parts) {
    const blob = part.blob ?? (await download(path, (response) => response.blob()).catch(() => undefined));
    if (blob?.size === part.size) part.blob = blob;
  }
}
