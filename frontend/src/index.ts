/** The course's front end: lessons that wake by themselves, and panels that behave like an app's. */

import { IJupyterWidgetRegistry } from "@jupyter-widgets/base";
import { ILabShell, JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import { INotebookTracker, NotebookPanel } from "@jupyterlab/notebook";

import { LessonAhead } from "./lesson/ahead";
import { isLesson, Lesson } from "./lesson/lesson";
import { followLinksToCells } from "./lesson/place";
import { KernelHandover } from "./lesson/handover";
import { LessonView } from "./lesson/view";
import { handleClicks } from "./panels/clicks";
import { handleKeys } from "./panels/keys";
import { PageModel } from "./panels/models";
import { enhancePanels } from "./panels/enhance";
import { startTicking } from "./panels/ticks";
import { followAddress } from "./site/address";
import { pythonFailure } from "./site/python-failure";
import { liftCover } from "./site/cover";
import { site } from "./site/settings";

function activate(app: JupyterFrontEnd, notebooks: INotebookTracker, widgets: IJupyterWidgetRegistry, shell: ILabShell) {
  widgets.registerWidget({ name: "prevlib", version: "1.0.0", exports: { PageModel } });
  const view = new LessonView(shell);
  const handover = new KernelHandover(app);
  const ahead = new LessonAhead(app, view);
  const adopt = (notebook: NotebookPanel) => {
    enhancePanels(notebook.node);
    handleClicks(app, notebook);
    // JupyterLab starts a session once it has read the notebook, and offers no hook between the two.
    const { sessionContext: session } = notebook;
    const start = session.initialize.bind(session);
    let starting: Promise<boolean> | undefined;
    const ready = Promise.all([notebook.context.ready, ahead.hold(notebook)]);
    session.initialize = () => (starting ??= ready.then(() => (isLesson(notebook) ? handover.open(notebook, start) : start())));
    void ready.then(() => {
      if (!isLesson(notebook)) return;
      new Lesson(app, notebook, view, ahead);
      // JupyterLab would first wait for a checkpoint. This way the kernel works while the page is drawn.
      const { defaultKernelName: name, defaultKernelLanguage: language } = notebook.context.model;
      session.kernelPreference = { ...session.kernelPreference, name, language };
      void session.initialize();
    });
  };
  app.docRegistry.addWidgetExtension("Notebook", { createNew: adopt });
  if (site) {
    pythonFailure.watch();
    void followAddress(site, app, shell, notebooks).catch(() => null).then(liftCover);
  }
  handleKeys(app.commands);
  startTicking();
  followLinksToCells();
}

const plugin: JupyterFrontEndPlugin<void> = {
  id: "prevlib:lessons",
  description: "Wakes the lessons, and gives their panels what ipywidgets leaves out.",
  autoStart: true,
  requires: [INotebookTracker, IJupyterWidgetRegistry, ILabShell],
  activate,
};

export default plugin;
