// Running Python asks its interrupt buffer for a signal all the time. Only a site with special
// headers can share that buffer with the page, so here it is filled from the clock when asked for.

const SIGALRM = 14;
const ASKS_PER_LOOK = 64;

export function startHeartbeat(python) {
  const buffer = new Uint8Array(1);
  let asks = 0;
  let last = -Infinity;
  // In milliseconds. hosts/ticks.py quickens it while a tournament times its entries.
  const heart = { beat: 1000 };
  Object.assign(globalThis, { pawlabHeart: heart });
  python.setInterruptBuffer(buffer);
  // A getter on the buffer's own item would need no private name, but slows Python by a quarter.
  Object.defineProperty(python._module, "Py_EmscriptenSignalBuffer", {
    get() {
      if (++asks < ASKS_PER_LOOK) return buffer;
      asks = 0;
      const now = performance.now();
      if (now >= last + heart.beat) [buffer[0], last] = [SIGALRM, now];
      return buffer;
    },
  });
}
