// The form that JupyterLab loads, written out so that there is no build.
// These scripts are not in static/, which JupyterLab lets a browser keep for ever.
{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const host = /** @type {any} */ (window);
  (host._JUPYTERLAB ??= {})["pawlab-lessons"] = {
    init() {},
    async get() {
      const plugin = await import(new URL("code/plugin.js", here).href);
      return () => ({ __esModule: true, default: plugin.default });
    },
  };
}
