// Work matters more than the site's copy of itself, which gives way when storage is full.

const COPIES = "pawlab site - ";

async function dropCopies() {
  for (const name of (await caches.keys()).filter((one) => one.startsWith(COPIES))) {
    const cache = await caches.open(name);
    await caches.delete(name);
    // A deleted cache keeps its room for as long as any page or worker holds it.
    await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
  }
}

/** Returns whether a write that failed so is worth trying again at once. @param {any} error */
export async function makeRoom(error) {
  if (error?.name !== "QuotaExceededError" || !globalThis.caches) return false;
  // Python and every tab may fail together, and each must wait until the room is there.
  return navigator.locks.request(COPIES, dropCopies).then(() => true, () => false);
}

/** @type {<T>(write: () => Promise<T>) => Promise<T>} */
export const withRoom = (write) => write().catch(async (error) => ((await makeRoom(error)) ? write() : Promise.reject(error)));
