// This is written into each page, since it must work when no other script arrives.
// A page that is out of date, or that lacks a script, loads again. If that does not help, it says so.
{
  const PATIENCE = 45; // Seconds.
  const { edition, manifest = "" } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  let mayLoadAgain = visit?.type !== "reload";
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (mayLoadAgain = false), { capture: true, once: true });

  /** A host may let a browser keep a page for days. */
  const listed = fetch(manifest, { cache: "no-cache" }).then((response) => response.json());
  listed.then((site) => site.edition !== edition && mayLoadAgain && location.reload()).catch(() => {});

  /** @param {string} text */
  function say(text) {
    if (!document.body) return addEventListener("DOMContentLoaded", () => say(text));
    document.getElementById("pawlab-trouble")?.remove();
    const box = Object.assign(document.createElement("p"), { id: "pawlab-trouble", role: "alert", textContent: `${text} Your saved work is safe. ` });
    box.style.cssText = "position:fixed;z-index:9999;inset:16px 16px auto;max-width:720px;margin:auto;padding:12px 20px;border:2px solid #a3271b;border-radius:18px;background:#fff1ee;color:#2b2140;font:16px/1.6 system-ui,sans-serif";
    const button = Object.assign(document.createElement("button"), { textContent: "Try again", onclick: () => location.reload() });
    button.style.cssText = "min-height:36px;padding:4px 14px;border:2px solid;border-radius:18px;background:#ffc933;color:inherit;font:bold 1em system-ui,sans-serif";
    document.body.appendChild(box).append(button);
  }

  /** @param {string} address */
  async function causeOf(address) {
    /** @param {string} wanted */
    const ask = (wanted) => fetch(wanted, { cache: "reload", signal: AbortSignal.timeout(10000) });
    const site = await ask(manifest).then((response) => response.json()).catch(() => undefined);
    if (site && site.edition !== edition) return "Your teacher has changed the site.";
    // The browser blames the script that imports it.
    const asked = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
    address = asked.find(({ name, responseStatus }) => name.endsWith(".js") && responseStatus >= 400)?.name ?? address;
    const response = address && (await ask(address).catch(() => undefined));
    if (!response || response.ok) return "Check your connection.";
    return `The site's host answered ${response.status} for ${address.split("/").slice(-2).join("/")}. If it happens again, tell your teacher.`;
  }

  let isAsking = false;
  /** Asking again also replaces a bad copy that the browser has kept. */
  async function lacks(address = "") {
    if (isAsking) return;
    isAsking = true;
    const cause = await causeOf(address);
    if (mayLoadAgain) return location.reload();
    say(`Part of this page could not be loaded. ${cause}`);
    isAsking = false;
  }

  addEventListener("pawlab-incomplete", () => lacks());
  addEventListener(
    "error",
    ({ target }) => {
      const address = target instanceof HTMLScriptElement ? target.src : target instanceof HTMLLinkElement ? target.href : "";
      if (address.startsWith(new URL(".", new URL(manifest, location.href)).href)) lacks(address);
    },
    true,
  );

  // A download that stalls raises no error. A tab out of sight may be waiting on purpose.
  let seconds = 0;
  const watch = setInterval(() => {
    const { trouble, python } = document.documentElement.dataset;
    const isOpen = trouble || document.body?.dataset.pawlab || (python && /** @type {any} */ (window).jupyterapp?.shell.currentWidget);
    if (isOpen) {
      clearInterval(watch);
      document.querySelector("#pawlab-trouble.slow")?.remove();
    } else if (!document.hidden && ++seconds > PATIENCE && !document.getElementById("pawlab-trouble")) {
      say("This page is taking a long time to arrive. You can wait, or check your connection.");
      document.getElementById("pawlab-trouble")?.classList.add("slow");
    }
  }, 1000);
}
