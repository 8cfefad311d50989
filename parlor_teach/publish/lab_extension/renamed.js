// A link to a lesson still opens it after the learner has renamed its file.

const OPENERS = ["docmanager:open", "filebrowser:open-path", "rendermime:handle-local-link"];

export function followRenamedLessons({ commands, serviceManager: { contents } }) {
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) => {
    if (!OPENERS.includes(id) || !args?.path?.endsWith?.(".ipynb")) return execute(id, args);
    return whereIs(args.path, contents).then((path) => execute(id, { ...args, path }));
  };
}

async function whereIs(path, contents) {
  const read = (each, content) => contents.get(each, { content }).catch(() => null);
  if (await read(path, false)) return path;
  const files = (await read(path.slice(0, Math.max(path.lastIndexOf("/"), 0)), true))?.content ?? [];
  files.sort((a, b) => b.last_modified.localeCompare(a.last_modified));
  for (const file of files.filter(({ type }) => type === "notebook")) {
    const about = (await read(file.path, true))?.content.metadata?.parlor;
    if (about && `/${path}`.endsWith(`/${about.lesson}.ipynb`)) return file.path;
  }
  return path;
}
