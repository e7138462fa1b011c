/** One open lesson: how it looks, what its bar says, and what closing it does. */

import { JupyterFrontEnd } from "@jupyterlab/application";
import { PathExt } from "@jupyterlab/coreutils";
import { NotebookPanel } from "@jupyterlab/notebook";

import { openBeside, pathBeside } from "../panels/clicks";
import { BackupDialog } from "../record/backup";
import { browserCopy } from "../record/copy";
import { isBinder } from "../record/edition";
import { pythonFailure } from "../site/python-failure";
import { offline, savesData } from "../site/offline";
import { site } from "../site/settings";
import { sleep, whenReading } from "../waiting";
import { LessonAhead } from "./ahead";
import { Bar, Status } from "./bar";
import { codeCells, sourceOf } from "./cells";
import { warmUp } from "./kernel";
import { Neighbours, neighboursOf } from "./neighbours";
import { fileOf, keepPlace } from "./place";
import { LessonView } from "./view";
import { State, Waker } from "./waker";

export const MAP = "00_start_here.ipynb";
const RUN = "Run the lesson";
const STATUSES: Record<State, Status> = {
  waking: { text: "Waking the lesson…" },
  awake: { text: "" },
  edited: { text: "The code in this lesson has been changed, so it waits for you.", button: RUN },
  elsewhere: { text: "This is not the course's own folder, or it holds other Python files. Run it if you trust them.", button: RUN },
  stopped: { text: "The lesson has stopped. Your answers are kept.", button: RUN, isTrouble: true },
  lost: {
    text: "The server is not answering. Start the workbook again, and this page will carry on.",
    isTrouble: true,
  },
  ...(isBinder && {
    lost: { text: "Binder has stopped. Your work is kept in this browser: open the course's link again to carry on.", isTrouble: true },
  }),
  ...(site && {
    elsewhere: { text: "This notebook did not come with the course. Run it if you trust it.", button: RUN },
  }),
};
// In milliseconds. Work for later waits this long, since a learner may use a control as soon as it wakes.
const FIRST_GLANCE = 500;
const STARTING = "Starting Python in your browser…";
const NO_PYTHON = "Python could not start. Check your connection, and reload the page. Your answers are kept.";

/** Every lesson, in any release, opens with locked prose and imports prevlib. */
export function isLesson(notebook: NotebookPanel): boolean {
  const isLocked = notebook.model?.cells.length && notebook.model.cells.get(0).getMetadata("deletable") === false;
  return Boolean(isLocked) && codeCells(notebook).some((cell) => sourceOf(cell).includes("from prevlib import"));
}

export class Lesson {
  private static hasAnyWoken = false;
  private readonly bar: Bar;
  private readonly waker: Waker;
  private neighbours: Neighbours = {};
  private state: State = "waking";
  private showsCode = false;

  constructor(
    app: JupyterFrontEnd,
    private readonly notebook: NotebookPanel,
    private readonly view: LessonView,
    private readonly ahead: LessonAhead,
  ) {
    const { sessionContext: session } = notebook;
    session.kernelPreference = { ...session.kernelPreference, shutdownOnDispose: true };
    this.waker = new Waker(notebook, app.serviceManager, (state) => this.enter(state));
    this.bar = new Bar(notebook, {
      map: () => openBeside(app, notebook, MAP),
      before: () => openBeside(app, notebook, this.neighbours.before!),
      after: () => (this.onward ? this.onward.click() : openBeside(app, notebook, this.neighbours.after!)),
      wake: () => this.waker.ask(),
      rescue: () => void new BackupDialog().save(),
      backup: () => new BackupDialog(),
      code: () => this.applyView(!this.showsCode),
      lab: () => view.toggle(),
    });
    neighboursOf(notebook.context.path, app.serviceManager.contents)
      .then((found) => this.bar.showArrows((this.neighbours = found)))
      .catch(console.warn);
    notebook.addClass("pv-open-lesson");
    notebook.contentHeader.addWidget(this.bar);
    view.changed.connect(() => this.applyView(!view.isWanted), notebook);
    pythonFailure.changed.connect(() => this.enter(this.state), notebook);
    browserCopy?.changed.connect(() => this.enter(this.state), notebook);
    // Any work by the kernel may have added to the record, so copy that to the browser.
    if (isBinder) session.statusChanged.connect((_, status) => void (status === "idle" && browserCopy!.sync().catch(() => undefined)));
    app.commands.commandExecuted.connect((_, { id }) => {
      if (id === "notebook:run-all-cells" && app.shell.currentWidget === notebook) this.waker.ranAll();
    }, notebook);
    for (const signal of [session.statusChanged, session.connectionStatusChanged, session.sessionChanged]) {
      signal.connect(() => this.lock());
    }
    // Lesson 00 always opens at the top, where the map is.
    if (PathExt.basename(notebook.context.path) !== MAP) keepPlace(notebook);
    // Prose is locked, and a double click is for selecting a word.
    const keepProse = (event: Event) => (event.target as Element).closest(".pv-reading .pv-locked") && event.stopPropagation();
    notebook.node.addEventListener("dblclick", keepProse, true);
    this.stayClean();
    this.applyView(!view.isWanted);
    this.enter("waking");
    view.update();
    void this.waker.look();
  }

  private applyView(showsCode: boolean): void {
    this.showsCode = showsCode;
    this.view.apply(this.notebook, showsCode);
    this.bar.showSwitches(showsCode, this.view.isWanted);
  }

  private enter(state: State): void {
    // Nobody should be asked to run code that they cannot see.
    if (state !== this.state && (state === "edited" || state === "elsewhere")) this.applyView(true);
    if (state !== this.state && state === "awake") this.preload().catch(() => undefined);
    this.state = state;
    this.bar.showStatus(this.status);
    this.bar.showRescue(Boolean(browserCopy && (browserCopy.hasUnsavedWork || (state === "lost" && browserCopy.hasWork))));
    this.lock();
  }

  private get status(): Status {
    const usual = STATUSES[this.state];
    const trouble = this.state === "waking" && pythonFailure.hasHappened ? NO_PYTHON : browserCopy?.trouble;
    if (trouble && !usual.button) return { text: trouble, isTrouble: true };
    return site && this.state === "waking" && !Lesson.hasAnyWoken ? { text: STARTING } : usual;
  }

  /** While the learner reads, fetch and load what the other lessons need. */
  private async preload(): Promise<void> {
    Lesson.hasAnyWoken = true;
    await offline?.begin();
    if (site && savesData()) return;
    await sleep(FIRST_GLANCE);
    const kernel = this.notebook.sessionContext.session?.kernel;
    await Promise.all([kernel && warmUp(kernel), this.openNext()]);
  }

  /** The link at the foot of the lesson, which follows the learner's route. */
  private get onward(): HTMLAnchorElement | null {
    return this.notebook.node.querySelector(".pv-panel .pv-onward a");
  }

  private async openNext(): Promise<void> {
    await sleep(2 * FIRST_GLANCE);
    await whenReading();
    const next = this.onward ? fileOf(this.onward) : this.neighbours.after;
    if (next && this.state === "awake") await this.ahead.open(pathBeside(this.notebook, next), this.notebook);
  }

  /** Lock the panels when their kernel stops. They are unlocked only if that same kernel comes back. */
  private lock(): void {
    const { sessionContext: session, node } = this.notebook;
    const works = ["idle", "busy"].includes(session.kernelDisplayStatus);
    if (works !== this.notebook.hasClass("pv-halted")) return;
    this.notebook.toggleClass("pv-halted", !works);
    for (const panel of node.querySelectorAll(".pv-panel")) panel.classList.toggle("pv-stopped", !this.waker.isAwake);
  }

  /** Ask to save only if a cell's text has changed. Answers are in the record, and outputs are made again at each opening. */
  private stayClean(): void {
    const { context } = this.notebook;
    const sources = () => JSON.stringify([...context.model.cells].map((cell) => [cell.type, cell.sharedModel.getSource()]));
    let saved = sources();
    context.saveState.connect((_, state) => state === "completed" && (saved = sources()));
    context.model.stateChanged.connect((model) => {
      queueMicrotask(() => model.dirty && !model.isDisposed && sources() === saved && (model.dirty = false));
    });
  }
}
