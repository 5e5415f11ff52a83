// Jupyter stores a spare copy of a notebook as it opens, and closes the notebook if it cannot.
// A lesson must open even when storage is full.

/** @param {any} app */
function tolerateFailure(app) {
  Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
  const { contents } = app.serviceManager;
  const [create, list] = [contents.createCheckpoint.bind(contents), contents.listCheckpoints.bind(contents)];
  contents.createCheckpoint = (/** @type {string} */ path) => create(path).catch(() => ({ id: "", last_modified: "" }));
  contents.listCheckpoints = (/** @type {string} */ path) => list(path).catch(() => []);
}

// JupyterLite sets it just before it starts.
Object.defineProperty(window, "jupyterapp", { set: tolerateFailure, configurable: true });
