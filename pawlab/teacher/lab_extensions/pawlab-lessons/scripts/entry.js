// The container that JupyterLab loads an extension from, written out so that there is no build.
// These scripts are not in static/, which JupyterLab lets a browser keep for ever.
{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const host = /** @type {any} */ (window);
  const container = {
    shared: {},
    /** @param {object} shared */
    init: (shared) => void (container.shared = shared),
    async get() {
      const { default: plugin } = await import(new URL("plugin.js", here).href);
      return () => ({ __esModule: true, default: plugin });
    },
  };
  (host._JUPYTERLAB ??= {})["pawlab-lessons"] = container;
}
