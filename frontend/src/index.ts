/** The course's front end: lessons that wake by themselves, and panels that behave like an app's. */

import { IJupyterWidgetRegistry } from "@jupyter-widgets/base";
import { ILabShell, JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import { INotebookTracker, NotebookPanel } from "@jupyterlab/notebook";

import { isLesson, Lesson } from "./lesson/lesson";
import { LessonView } from "./lesson/view";
import { handleClicks } from "./panels/clicks";
import { handleKeys } from "./panels/keys";
import { PageModel } from "./panels/models";
import { outfitPanels } from "./panels/outfit";
import { startTicking } from "./panels/ticks";
import { followAddress } from "./site/address";
import { alarm } from "./site/alarm";
import { liftCover } from "./site/cover";
import { site } from "./site/settings";

function activate(app: JupyterFrontEnd, notebooks: INotebookTracker, widgets: IJupyterWidgetRegistry, shell: ILabShell) {
  // Lessons saved by the first release carry scripts of their own, which stand down if these are set.
  Object.assign(window, { prevlibPanels: true, prevlibUploads: true });
  widgets.registerWidget({ name: "prevlib", version: "1.0.0", exports: { PageModel } });
  const view = new LessonView(shell);
  const adopt = async (notebook: NotebookPanel) => {
    outfitPanels(notebook.content.node);
    handleClicks(app, notebook);
    await notebook.context.ready;
    if (isLesson(notebook)) new Lesson(app, notebook, view);
  };
  notebooks.forEach((notebook) => void adopt(notebook));
  notebooks.widgetAdded.connect((_, notebook) => void adopt(notebook));
  if (site) {
    alarm.watch(site);
    void followAddress(site, app, shell, notebooks).catch(() => null).then(liftCover);
  }
  handleKeys(app.commands);
  startTicking();
}

const plugin: JupyterFrontEndPlugin<void> = {
  id: "prevlib:lessons",
  description: "Wakes the lessons, and gives their panels what ipywidgets leaves out.",
  autoStart: true,
  requires: [INotebookTracker, IJupyterWidgetRegistry, ILabShell],
  activate,
};

export default plugin;
