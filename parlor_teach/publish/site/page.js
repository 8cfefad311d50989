// Runs in each language's page, before JupyterLite starts.

// On a host that isolates its pages JupyterLite picks another worker, which loses quick replies.
Object.defineProperty(self, "crossOriginIsolated", { value: false });

// JupyterLite gives notebooks with the same file name one kernel, and languages share file names.
Object.defineProperty(self, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(self, "jupyterapp", { value: app });
    const { sessions } = app.serviceManager;
    const startNew = sessions.startNew.bind(sessions);
    sessions.startNew = (options, ...rest) => startNew({ ...options, name: options.path }, ...rest);
  },
});
