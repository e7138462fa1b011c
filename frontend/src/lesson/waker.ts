/** Keeps a lesson awake: at first, after a restart, and after the server has come back. */

import { CodeCell } from "@jupyterlab/cells";
import { PathExt, URLExt } from "@jupyterlab/coreutils";
import { NotebookPanel } from "@jupyterlab/notebook";
import { Kernel, ServerConnection, ServiceManager } from "@jupyterlab/services";

import { site } from "../site/settings";
import { codeCells, runQuietly, sourceOf } from "./cells";

/** "edited" and "elsewhere" are why a lesson waits to be asked. "lost" is for a server that does not answer. */
export type State = "waking" | "awake" | "edited" | "elsewhere" | "stopped" | "lost";

/** The answer of prevlib/lab/server.py. */
interface Shipped {
  code: string[];
  ours: boolean;
}

const BETWEEN_LOOKS = 1500;
const GONE = ["restarting", "autorestarting", "terminating", "dead"];

export class Waker {
  private awakeIn = "";
  private isAsked = false;
  private wasLost = false;
  private isLooking = false;
  private running: Promise<unknown> | null = null;

  /** `report` is told each state, and whether the panels on the page still have their kernel. */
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
      return this.report(this.running ? "waking" : "awake");
    }
    if (this.isLooking) return;
    this.isLooking = true;
    try {
      this.report(await this.step());
    } catch {
      this.wasLost = true;
      this.report("lost");
    } finally {
      this.isLooking = false;
    }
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
    const shipped = await this.shipped();
    const cells = codeCells(this.notebook);
    const isShipped = (cell: CodeCell) => shipped.code.includes(sourceOf(cell));
    const kernel = this.workingKernel;
    if (kernel?.id === this.awakeIn) return "awake";
    if (!this.isAsked && !(shipped.ours && cells.every(isShipped))) return shipped.ours ? "edited" : "elsewhere";
    if (!kernel) return this.findKernel();
    [this.awakeIn, this.isAsked, this.wasLost] = [kernel.id, false, false];
    const run = (cell: CodeCell) => (isShipped(cell) ? runQuietly(cell, kernel) : CodeCell.execute(cell, this.notebook.sessionContext));
    // A kernel that dies midway is noticed by its status.
    const running = (this.running = Promise.allSettled(cells.map(run)));
    void running.then(() => {
      if (this.running === running) this.running = null;
      void this.look();
    });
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

  /** Throws if the server does not answer. One that lacks our extension lets nothing run unasked. */
  private async shipped(): Promise<Shipped> {
    if (site) return { code: site.code, ours: site.lessons.includes(this.notebook.context.path) };
    const settings = this.services.serverSettings;
    const query = URLExt.objectToQueryString({ folder: PathExt.dirname(this.notebook.context.path) });
    const address = URLExt.join(settings.baseUrl, "prevlib/shipped.json") + query;
    const response = await ServerConnection.makeRequest(address, {}, settings);
    if (response.status === 404) return { code: [], ours: false };
    if (!response.ok) throw new Error(response.statusText);
    return (await response.json()) as Shipped;
  }
}
