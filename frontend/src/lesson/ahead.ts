/** Drawing a notebook is the slowest part of a turn. So the next lesson is opened behind this one, with no kernel, while the learner reads. */

import { JupyterFrontEnd } from "@jupyterlab/application";
import { NotebookPanel } from "@jupyterlab/notebook";
import { PromiseDelegate } from "@lumino/coreutils";

import { originOf } from "./shipped";
import { LessonView } from "./view";

const HIDDEN_TAB = "pv-ahead";

export class LessonAhead {
  private wanted = "";
  private waiting: { notebook: NotebookPanel; turnedTo: PromiseDelegate<void> } | null = null;

  constructor(
    private readonly app: JupyterFrontEnd,
    private readonly view: LessonView,
  ) {
    app.shell.currentChanged?.connect(() => this.resolve());
    view.changed.connect(() => this.resolve());
  }

  /** Open the lesson at that path behind the one in front. If the learner goes anywhere else, it is closed again. */
  async open(path: string, behind: NotebookPanel): Promise<void> {
    const isWanted = () => this.view.isWanted && this.app.shell.currentWidget === behind;
    const isOpen = [...this.app.shell.widgets("main")].some((each) => (each as NotebookPanel).context?.path === path);
    if (this.wanted || this.waiting || isOpen || !isWanted()) return;
    this.wanted = path;
    const opening = this.app.commands.execute("docmanager:open", { path, options: { activate: false } });
    const notebook = (await opening.finally(() => (this.wanted = ""))) as NotebookPanel;
    await notebook.context.ready;
    if (this.isWaiting(notebook)) this.view.apply(notebook, false);
    const isUnchanged = (await originOf(notebook)) === "unchanged";
    if (this.isWaiting(notebook) && !(isUnchanged && isWanted())) this.resolve();
  }

  /** Call with each new notebook. It resolves at once, unless this is the one ahead: then it waits until the learner turns to it. */
  async hold(notebook: NotebookPanel): Promise<void> {
    if (notebook.context.path !== this.wanted) return;
    notebook.title.className += ` ${HIDDEN_TAB}`;
    this.waiting = { notebook, turnedTo: new PromiseDelegate() };
    await this.waiting.turnedTo.promise;
    notebook.title.className = notebook.title.className.replace(` ${HIDDEN_TAB}`, "");
  }

  private isWaiting(notebook: NotebookPanel): boolean {
    return this.waiting?.notebook === notebook;
  }

  /** The wait is over. The lesson ahead has either come to the front, or is not needed. */
  private resolve(): void {
    const { waiting } = this;
    this.waiting = null;
    if (waiting?.notebook.isVisible) waiting.turnedTo.resolve();
    else waiting?.notebook.dispose();
  }
}
