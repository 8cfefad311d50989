// Renaming or deleting a notebook loses no work.
import { earlierVersions, lessonIn } from "./lesson.js";

const partsOf = (path) => path.match(/^(?:(.*)\/)?(.*?)(?:\.ipynb)?$/).slice(1).map((each) => each ?? "");
const join = (...parts) => parts.filter(Boolean).join("/");

export function guardNotebooks(contents) {
  const [rename, remove] = [contents.rename.bind(contents), contents.delete.bind(contents)];

  // The site would write over a notebook of the same name, and cannot open one with a % in its name.
  contents.rename = async (path, wanted) => {
    if (!path.endsWith(".ipynb")) return rename(path, wanted);
    const [folder, stem] = partsOf(wanted);
    return rename(path, await freePath(contents, folder, stem.replaceAll("%", ""), 0));
  };

  contents.delete = async (path) => {
    const file = path.endsWith(".ipynb") && (await contents.get(path, { content: true }).catch(() => null));
    if (file && lessonIn(path, file.content.metadata?.parlor)) await keepCopy(contents, path, file.content);
    return remove(path);
  };
}

export async function keepCopy(contents, path, content) {
  const [parent, stem] = partsOf(path);
  const folder = join(parent, earlierVersions);
  if (!(await contents.get(folder, { content: false }).catch(() => null))) {
    const made = await contents.newUntitled({ path: parent, type: "directory" });
    await contents.rename(made.path, folder);
  }
  const copy = await freePath(contents, folder, stem, 1);
  await contents.save(copy, { type: "notebook", format: "json", content });
  return copy;
}

async function freePath(contents, folder, stem, number) {
  const { content: files } = await contents.get(folder, { content: true }); // the site lists nothing unless asked
  const name = () => `${stem}${number ? ` (${number})` : ""}.ipynb`;
  while (files.some((file) => file.name === name())) number++;
  return join(folder, name());
}
