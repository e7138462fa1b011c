/**
 * Wakes a lesson, which means running its cells: when it opens, after a restart, and after the server has come back.
 *
 * It does this unasked only if every code cell came with the course, `prevlib lab` signed the folder, and the folder holds no Python module.
 */

import { CodeCell } from "@jupyterlab/cells";
import { PathExt } from "@jupyterlab/coreutils";
import { NotebookPanel } from "@jupyterlab/notebook";
import { Kernel, ServiceManager } from "@jupyterlab/services";

import { browserCopy } from "../record/copy";
import { atMost } from "../waiting";
import { codeCells, lacksPanel, runQuietly } from "./cells";
import { wake } from "./kernel";
import { isShipped, originOf } from "./shipped";

/** "edited" and "elsewhere" are why a lesson waits to be asked. "lost" is for a server that does not answer. */
export type State = "waking" | "awake" | "edited" | "elsewhere" | "stopped" | "lost";

// All in milliseconds.
const BETWEEN_LOOKS = 1500;
const WHILE_DRAWING = 30;
const LONGEST_DRAWING = 10_000;
const LONGEST_SYNC = 20_000;
const GONE = ["restarting", "autorestarting", "terminating", "dead"];

export class Waker {
  private awakeIn = "";
  private isAsked = false;
  private wasLost = false;
  private isLooking = false;
  private mustLookAgain = false;
  private running: Promise<unknown> | null = null;
  private drawingSince = 0;
  private drawingTimer = 0;
  private hasRetried = false;

  /** `report` is told each state. */
  constructor(
    private readonly notebook: NotebookPanel,
    private readonly services: ServiceManager.IManager,
    private readonly report: (state: State) => void,
  ) {
    const { sessionContext: session } = notebook;
    const look = () => void this.look();
    session.statusChanged.connect((_, status) => {
      if (GONE.includes(status)) this.awakeIn = "";
      if (!this.isAwake) look();
    });
    // Another tab may have restarted the kernel, which only this message shows.
    session.iopubMessage.connect((_, { header }) => {
      if (header.msg_type === "shutdown_reply") this.awakeIn = "";
    });
    session.connectionStatusChanged.connect((_, status) => {
      this.wasLost ||= status === "connecting" && Boolean(this.awakeIn);
      look();
    });
    const timer = setInterval(look, BETWEEN_LOOKS);
    notebook.disposed.connect(() => clearInterval(timer));
  }

  /** Wake as soon as that can be done, whatever the code. */
  ask(): void {
    [this.isAsked, this.awakeIn] = [true, ""];
    void this.look();
  }

  /** JupyterLab was told to run every cell. Without a working kernel, it only wipes them. */
  ranAll(): void {
    const kernel = this.workingKernel;
    if (kernel) this.awakeIn = kernel.id;
    else this.ask();
  }

  async look(): Promise<void> {
    if (this.notebook.isDisposed) return;
    if (this.isAwake) {
      this.wasLost = false;
      return this.report(this.running ? "waking" : this.checkPanels());
    }
    if (this.isLooking) return void (this.mustLookAgain = true);
    [this.isLooking, this.mustLookAgain] = [true, false];
    try {
      this.report(await this.step());
    } catch {
      this.wasLost = true;
      this.report("lost");
    } finally {
      this.isLooking = false;
    }
    // The kernel may have come while the server was being asked.
    if (this.mustLookAgain && this.workingKernel && !this.wasLost) void this.look();
  }

  get isAwake(): boolean {
    return this.workingKernel?.id === this.awakeIn;
  }

  private get workingKernel(): Kernel.IKernelConnection | null {
    const session = this.notebook.sessionContext;
    const works = session.isReady && ["idle", "busy"].includes(session.kernelDisplayStatus);
    return works ? session.session!.kernel : null;
  }

  private async step(): Promise<State> {
    // On Binder the record must have the browser's copy before any panel reads it.
    if (browserCopy) await atMost(LONGEST_SYNC, browserCopy.sync());
    const origin = await originOf(this.notebook);
    const cells = codeCells(this.notebook);
    const kernel = this.workingKernel;
    if (kernel?.id === this.awakeIn) return this.running ? "waking" : this.checkPanels();
    if (!this.isAsked && origin !== "unchanged") return origin;
    if (!kernel) return this.findKernel();
    [this.awakeIn, this.isAsked, this.wasLost] = [kernel.id, false, false];
    const run = (cell: CodeCell) => (isShipped(cell) ? runQuietly(cell, kernel) : CodeCell.execute(cell, this.notebook.sessionContext));
    const name = PathExt.basename(this.notebook.context.path).replace(/\.ipynb$/, "");
    this.drawingSince = 0;
    // A kernel that dies midway is noticed by its status.
    const running = (this.running = Promise.allSettled([wake(kernel, name), ...cells.map(run)]));
    void running.then(() => {
      if (this.running === running) this.running = null;
      void this.look();
    });
    return "waking";
  }

  /** The cells have run, but the lesson is awake only when every panel has been drawn. If one never is, they run once more. */
  private checkPanels(): State {
    if (!codeCells(this.notebook).some(lacksPanel)) {
      [this.drawingSince, this.hasRetried] = [0, false];
      return "awake";
    }
    this.drawingSince ||= Date.now();
    if (Date.now() - this.drawingSince > LONGEST_DRAWING) {
      if (this.hasRetried) return "stopped";
      [this.hasRetried, this.awakeIn] = [true, ""];
    }
    clearTimeout(this.drawingTimer);
    this.drawingTimer = window.setTimeout(() => void this.look(), WHILE_DRAWING);
    return "waking";
  }

  private async findKernel(): Promise<State> {
    const { sessionContext: session } = this.notebook;
    if (session.isRestarting || session.isTerminating || session.kernelDisplayStatus === "initializing") return "waking";
    // This disposes of a session that the server no longer has.
    if (this.wasLost || this.isAsked) await this.services.sessions.refreshRunning();
    const kernel = session.session?.kernel;
    if (kernel && kernel.status !== "dead") {
      if (this.wasLost && kernel.connectionStatus === "disconnected") kernel.reconnect().catch(() => undefined);
      return "waking";
    }
    // A kernel that was shut down on purpose stays so.
    if (!this.wasLost && !this.isAsked) return "stopped";
    await session.changeKernel({ name: session.prevKernelName || this.services.kernelspecs.specs?.default });
    return "waking";
  }
}
