// What JupyterLab asks of a prebuilt extension, written by hand so that nothing has to be built.
(() => {
  const main = new URL("main.js", document.currentScript.src);
  let packages;
  const shared = async (name) => (await Object.values(packages[name])[0].get())();
  (window._JUPYTERLAB ??= {})["parlor-teach"] = {
    init(scope) {
      packages = scope;
    },
    async get() {
      const plugin = await (await import(main)).plugin(shared);
      return () => ({ __esModule: true, default: plugin });
    },
  };
})();
