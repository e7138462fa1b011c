/**
 * When the learner follows a link to another lesson, the old lesson closes and hands its running kernel to the new one.
 *
 * A kernel serves one notebook, in one browser tab, at a time. To hand it over we rename its session, which
 * JupyterLab then finds by the new lesson's path. A notebook with the learner's own code keeps a kernel to itself.
 */

import { JupyterFrontEnd } from "@jupyterlab/application";
import { PathExt } from "@jupyterlab/coreutils";
import { NotebookPanel } from "@jupyterlab/notebook";
import { CommsOverSubshells, KernelMessage, Session } from "@jupyterlab/services";

import { settle } from "../panels/settle";
import { pythonFailure } from "../site/python-failure";
import { recall, remember } from "../storage";
import { codeCells } from "./cells";
import { isOurCall, leave } from "./kernel";
import { isShipped, isShippedCode, originOf } from "./shipped";

// The storage key for the ids of sessions that no lesson is using, in any tab. A reload frees a session too.
const FREE = "free sessions";
const MOST_REMEMBERED = 20;
// How many milliseconds to wait for the old lesson to save. A busy kernel still handles the request later, in order.
const PATIENCE = 500;

const freeSessions = () => recall<string[]>(FREE) ?? [];
const markFree = (id: string) => remember(FREE, [...freeSessions(), id].slice(-MOST_REMEMBERED));
const isConnected = (session: Session.IModel) => Boolean(session.kernel?.connections);

export class KernelHandover {
  /** The open lessons that could be closed with nothing lost. */
  private readonly closable = new Set<NotebookPanel>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly app: JupyterFrontEnd) {
    window.addEventListener("pagehide", () => {
      for (const { sessionContext } of this.closable) if (sessionContext.session) markFree(sessionContext.session.id);
    });
    // JupyterLab puts each lesson's path in the address, but does nothing when Back changes that. The site has address.ts.
    window.addEventListener("popstate", () => {
      const path = /\/tree\/(.+\.ipynb)$/.exec(location.pathname)?.[1];
      if (path && app.shell.hasClass("pv-folded")) void app.commands.execute("docmanager:open", { path: decodeURIComponent(path) });
    });
    // The learner has returned to a lesson that was still open, so close the one that they left.
    app.shell.currentChanged?.connect((_, { newValue: current }) => {
      if (!(current instanceof NotebookPanel) || !current.hasClass("pv-open-lesson") || !current.sessionContext.isReady) return;
      void this.inTurn(async () => (await this.closeLeftLessons()).forEach(markFree));
    });
  }

  /** Find the lesson a kernel, and then `start` its session as JupyterLab would have. */
  open(notebook: NotebookPanel, start: () => Promise<boolean>): Promise<boolean> {
    return this.inTurn(async () => {
      await this.app.restored;
      // If this fails, the lesson starts a kernel of its own.
      await this.prepare(notebook).catch(console.warn);
      return !notebook.isDisposed && start();
    });
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(step);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async prepare(notebook: NotebookPanel): Promise<void> {
    const { sessionContext: context } = notebook;
    // On a thread of their own, a control's messages could overtake those that open and close the lesson.
    context.kernelChanged.connect((_, { newValue: kernel }) => kernel && (kernel.commsOverSubshells = CommsOverSubshells.Disabled));
    const { sessions } = this.app.serviceManager;
    const asking = Promise.all([originOf(notebook), sessions.refreshRunning()]).catch(() => []);
    const closed = await this.closeLeftLessons();
    closed.forEach(markFree);
    const isUnchanged = (await asking)[0] === "unchanged";
    if (notebook.isDisposed) return;
    if (isUnchanged) this.watch(notebook);
    // A restored workspace may open many lessons. Only the one in front is kept.
    if (this.isLeft(notebook)) return notebook.dispose();

    const running = [...sessions.running()];
    const isFree = (each: Session.IModel) => closed.includes(each.id) || (freeSessions().includes(each.id) && !isConnected(each));
    const own = running.filter(({ path }) => path === context.path);
    // Two tabs must not share a kernel, because each would close the other's panels.
    const isOpenElsewhere = own.some((each) => !isFree(each) && isConnected(each));
    const beside = running.filter((each) => isFree(each) && PathExt.dirname(each.path) === PathExt.dirname(context.path));
    const taken = isOpenElsewhere ? undefined : (own[0] ?? (isUnchanged ? beside[0] : undefined));
    const surplus = running.filter((each) => isFree(each) && each !== taken);
    remember(FREE, freeSessions().filter((id) => ![taken, ...surplus].some((each) => each?.id === id)));
    context.kernelPreference = { ...context.kernelPreference, shouldReuse: !isOpenElsewhere };
    for (const { id } of surplus) sessions.shutdown(id).catch(console.warn);
    if (!taken || taken.path === context.path) return;
    const session = sessions.connectTo({ model: taken, kernelConnectionOptions: { handleComms: false } });
    await Promise.all([session.setPath(context.path), session.setName(context.name)]).finally(() => session.dispose());
  }

  /** A lesson stays closable until its kernel runs the learner's code, or the learner uses a panel whose contents are not saved. */
  private watch(notebook: NotebookPanel): void {
    const drop = () => this.closable.delete(notebook);
    this.closable.add(notebook);
    notebook.disposed.connect(drop);
    notebook.node.addEventListener("change", ({ target }) => (target as Element).closest(".pv-unkept") && drop(), true);
    notebook.sessionContext.iopubMessage.connect((_, message) => {
      if (KernelMessage.isExecuteInputMsg(message) && !isShippedCode(message.content.code) && !isOurCall(message.content.code)) drop();
    });
  }

  /** Whether the learner has left this lesson. While JupyterLab's tabs are showing, no lesson is closed automatically. */
  private isLeft(notebook: NotebookPanel): boolean {
    const isBehind = notebook.isHidden && notebook.hasClass("pv-reading");
    return isBehind && this.closable.has(notebook) && !notebook.context.model.dirty && codeCells(notebook).every(isShipped);
  }

  /** Resolves to the ids of their sessions, whose kernels go on running. */
  private async closeLeftLessons(): Promise<string[]> {
    const ids = [];
    for (const notebook of [...this.closable].filter((each) => this.isLeft(each))) {
      const { sessionContext: context } = notebook;
      const session = context.session;
      if (session?.kernel && session.kernel.status !== "dead" && !pythonFailure.hasHappened) {
        const kernel = session.kernel;
        await settle(notebook.node, PATIENCE);
        // It is not waited for: the kernel does this while the page draws the next lesson.
        leave(kernel).catch(() => undefined);
        context.kernelPreference = { ...context.kernelPreference, shutdownOnDispose: false };
        ids.push(session.id);
      }
      notebook.dispose();
    }
    // With no kernel to hand over, a new Python will start, and it may succeed.
    if (!ids.length) pythonFailure.hasHappened = false;
    return ids;
  }
}
