/** Lessons behave like a site's pages: one at a time, each with an address that Reload and Back respect. */

import { ILabShell, JupyterFrontEnd } from "@jupyterlab/application";
import { PageConfig, URLExt } from "@jupyterlab/coreutils";
import { INotebookTracker, NotebookPanel } from "@jupyterlab/notebook";

import { MAP } from "../lesson/lesson";
import { Site } from "./settings";

const named = () => new URLSearchParams(location.search).get("path");
const fileAddress = (name: string) => URLExt.join(PageConfig.getBaseUrl(), "files", URLExt.encodeParts(name));

/** Resolves to the first document that is opened. */
export async function followAddress(site: Site, app: JupyterFrontEnd, shell: ILabShell, notebooks: INotebookTracker) {
  const open = async () => {
    const path = named() ?? MAP;
    const isThere = await app.serviceManager.contents.get(path, { content: false }).then(Boolean, () => false);
    // A link to a lesson that has gone leads to the map.
    if (!isThere) history.replaceState(null, "", `?path=${MAP}`);
    return app.commands.execute("docmanager:open", { path: isThere ? path : MAP }) as Promise<unknown>;
  };
  window.addEventListener("popstate", () => void open());

  shell.currentChanged.connect((_, { newValue: current }) => {
    if (!(current instanceof NotebookPanel)) return;
    const { path } = current.context;
    if (path !== (named() ?? MAP)) history.pushState(null, "", `?${new URLSearchParams({ path })}`);
    // Each has a Python of its own, and a tablet has memory for only a few.
    const isLeft = (each: NotebookPanel) => each !== current && each.hasClass("pv-reading") && !each.context.model.dirty;
    setTimeout(() => notebooks.filter(isLeft).forEach((each) => each.dispose()));
  });

  // A page that is made for printing is better off in a tab of the browser's own.
  window.addEventListener("click", (event) => {
    const name = (event.target as Element).closest(".pv-open-lesson a")?.getAttribute("href")?.split("/").at(-1);
    if (!name?.endsWith(".html") || !site.lessons.includes(name)) return;
    event.preventDefault();
    event.stopPropagation();
    window.open(fileAddress(name));
  }, true);

  // JupyterLite would take an earlier build's lessons from the browser's cache.
  const refreshed = site.lessons.map(async (name) => (await fetch(fileAddress(name), { cache: "no-cache" })).blob());
  await Promise.allSettled([app.restored, ...refreshed]);
  return open();
}
