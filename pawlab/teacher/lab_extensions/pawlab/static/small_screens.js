// On a phone, JupyterLab opens with its file browser taking all but 60 px, and no setting stops it.
// This plugin imports nothing, so it is written in the form that JupyterLab loads, with no build.
{
  const plugin = {
    id: "pawlab:small-screens",
    description: "Folds the side panels away when a document opens on a phone.",
    autoStart: true,
    activate({ shell, restored }) {
      const makeRoom = () => {
        if (!matchMedia("(max-width: 760px)").matches) return;
        shell.collapseLeft?.();
        shell.collapseRight?.();
      };
      restored.then(() => {
        makeRoom();
        shell.currentChanged?.connect((_, { newValue }) => newValue?.context && makeRoom());
      });
    },
  };
  (window._JUPYTERLAB ??= {}).pawlab = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
}
