/** Lessons behave like a site's pages: one at a time, each with an address that Reload and Back respect. */

import { ILabShell, JupyterFrontEnd } from "@jupyterlab/application";
import { PageConfig, URLExt } from "@jupyterlab/coreutils";
import { INotebookTracker, NotebookPanel } from "@jupyterlab/notebook";
import { Widget } from "@lumino/widgets";

import { MAP } from "../lesson/lesson";
import { offline } from "./offline";
import { Site } from "./settings";

const named = () => new URLSearchParams(location.search).get("path");
const query = (path: string) => `?${new URLSearchParams({ path })}`;
const fileAddress = (name: string) => URLExt.join(PageConfig.getBaseUrl(), "files", URLExt.encodeParts(name));

/** Resolves to the first document that is opened. */
export async function followAddress(site: Site, app: JupyterFrontEnd, shell: ILabShell, notebooks: INotebookTracker) {
  const show = async (path: string) => {
    const opened = (await app.commands.execute("docmanager:open", { path })) as Widget | undefined;
    // JupyterLab learns what is in front from the focus, which a tab in the background does not get.
    opened?.node.dispatchEvent(new FocusEvent("focus"));
    return opened;
  };
  const open = async () => {
    const path = named() ?? MAP;
    const isThere = await app.serviceManager.contents.get(path, { content: false }).then(Boolean, () => false);
    // A link to a lesson that has gone leads to the map.
    if (!isThere) history.replaceState(null, "", query(MAP));
    return show(isThere ? path : MAP);
  };
  shell.addClass("pv-site");
  window.addEventListener("popstate", () => void open());

  shell.currentChanged.connect((_, { newValue: current }) => {
    if (!(current instanceof NotebookPanel)) return;
    const { path } = current.context;
    if (path === (named() ?? MAP)) return;
    history.pushState(null, "", query(path));
    if (offline?.isOutdated) location.reload();
  });

  // A link names a file. It is given its real address in time to be copied, or opened in another tab.
  const follow = (event: Event) => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>(".pv-open-lesson a[href]:not([download])");
    const name = link && site.lessons.find((each) => /[/=]([^/=]*)$/.exec(link.href)?.[1] === each);
    if (!name) return;
    // A page that is made for printing is better off in a tab of the browser's own.
    Object.assign(link, name.endsWith(".ipynb") ? { href: query(name), target: "" } : { href: fileAddress(name), target: "_blank" });
    if (!(event instanceof MouseEvent) || event.type !== "click") return;
    event.stopPropagation();
    if (link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void show(name);
  };
  for (const act of ["pointerover", "focusin", "click"]) window.addEventListener(act, follow, true);

  // The lessons are read-only, and answers are saved as they are typed, so Ctrl+S should not open a dialog.
  window.addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !shell.currentWidget?.hasClass("pv-reading")) return;
    if (!site.lessons.includes(notebooks.currentWidget!.context.path)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);

  // JupyterLite would take an earlier build's lessons from the browser's cache.
  const refreshed = site.lessons.map(async (name) => (await fetch(fileAddress(name), { cache: "no-cache" })).blob());
  await Promise.allSettled([app.restored, ...refreshed]);
  return open();
}
