// Fetching a file of the site. A download that fails or stalls is tried again.

export const ROOT = new URL("../", import.meta.url);

const PAUSES = [300, 1500];
const STALLED_AFTER = 20000;

// A notebook's page puts its own in this one's place, for JupyterLite.
const plainFetch = fetch;

/** Its message is for the learner. */
export class NotFetched extends Error {
  /** @param {string} path @param {number} [status] What the host answered, if it did. */
  constructor(path, status) {
    const advice = status === 200 ? `A file arrived damaged: ${path}.` : `The site's host answered ${status} for ${path}.`;
    super(status ? `${advice} If it happens again, tell your teacher.` : "Check your connection, and try again.");
  }
}

/** @template T @typedef {(response: Response) => Promise<T>} Reader */

/** @type {<T>(path: string, read: Reader<T>, cache: RequestCache, onProgress?: (bytes: number) => void) => Promise<T>} */
async function attempt(path, read, cache, onProgress) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), STALLED_AFTER);
  let bytes = 0;
  /** @type {number | undefined} */
  let status;
  try {
    const response = await plainFetch(new URL(path, ROOT), { cache, signal: stop.signal });
    status = response.status;
    if (!response.ok || !response.body) throw new Error();
    const body = response.body.getReader();
    /** @param {ReadableStreamDefaultController} out */
    async function pull(out) {
      const { value } = await body.read().catch((error) => ((status = undefined), Promise.reject(error)));
      clearTimeout(timer);
      if (!value) return out.close();
      timer = setTimeout(() => stop.abort(), STALLED_AFTER);
      onProgress?.((bytes += value.length));
      out.enqueue(value);
    }
    return await read(new Response(new ReadableStream({ pull }), response));
  } catch (error) {
    stop.abort();
    // The browser lacks the memory, or is too old.
    throw error instanceof RangeError || error instanceof ReferenceError ? error : new NotFetched(path, status);
  } finally {
    clearTimeout(timer);
  }
}

/** A file is named by its content, so any copy that the browser has will do, unless `read` throws.
 * @type {<T>(path: string, read: Reader<T>, onProgress?: (bytes: number) => void) => Promise<T>} */
export async function download(path, read, onProgress) {
  let result = attempt(path, read, "force-cache", onProgress);
  for (const pause of PAUSES) {
    const again = () => attempt(path, read, "reload", onProgress);
    result = result.catch(() => new Promise((resolve) => setTimeout(resolve, pause)).then(again));
  }
  return result;
}

/** For Python, which cannot wait any other way. Only a worker may call it.
 * @type {(path: string, isWhole?: (bytes: Blob) => boolean) => Blob} */
export function downloadNow(path, isWhole = () => true) {
  let status;
  for (let tries = 0; tries <= PAUSES.length; tries++) {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(path, ROOT), false);
    if (tries) request.setRequestHeader("Cache-Control", "no-cache");
    // It cannot tell a slow link from a stalled one, so each try is more patient.
    Object.assign(request, { responseType: "blob", timeout: STALLED_AFTER * (tries + 1) });
    try {
      request.send();
    } catch {
      // It has no status, which says the same.
    }
    status = request.status;
    if (status === 200 && isWhole(request.response)) return request.response;
  }
  throw new NotFetched(path, status);
}
