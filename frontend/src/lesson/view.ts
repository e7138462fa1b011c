/** The lesson view: JupyterLab's menus and sidebars fold away while a lesson is in front. */

import { ILabShell } from "@jupyterlab/application";
import { Dialog } from "@jupyterlab/apputils";
import { NotebookPanel } from "@jupyterlab/notebook";
import { Signal } from "@lumino/signaling";
import { Widget } from "@lumino/widgets";

// A lesson's bar says these things itself, without covering the page or taking the keyboard.
const NEEDLESS = ["Server Connection Error", "Kernel Restarting"];

/** The siblings of the widget, and of each of its ancestors. */
function frameOf(widget: Widget): Widget[] {
  const beside = [...(widget.parent?.children() ?? [])].filter((each) => each !== widget);
  return widget.parent ? [...beside, ...frameOf(widget.parent)] : [];
}

export class LessonView {
  readonly changed = new Signal<this, void>(this);
  isWanted = true;
  // Hidden directly, because the shell's own commands would save the change in the workspace.
  private readonly folded = new Set<Widget>();
  private readonly tabTitle = document.querySelector("title")!;

  constructor(private readonly shell: ILabShell) {
    shell.currentChanged.connect(() => this.update());
    Dialog.tracker.widgetAdded.connect((_, dialog) => {
      const isNeedless = NEEDLESS.some((title) => dialog.node.ariaLabel?.startsWith(title));
      // It is launched as soon as it has been made, and shown a moment later.
      if (isNeedless && shell.currentWidget?.hasClass("pv-open-lesson")) queueMicrotask(() => dialog.reject());
    });
    // JupyterLab would name the browser's tab after the file, cut short.
    new MutationObserver(() => this.nameTheTab()).observe(this.tabTitle, { childList: true });
    void shell.restored.then(() => this.update());
  }

  toggle(): void {
    this.isWanted = !this.isWanted;
    this.update();
    this.changed.emit();
  }

  /** Give a lesson and its cells the classes that the stylesheets use. */
  apply(notebook: NotebookPanel, showsCode: boolean): void {
    for (const cell of notebook.content.widgets) {
      const tags = (cell.model.getMetadata("tags") as string[] | undefined) ?? [];
      cell.toggleClass("pv-locked", cell.model.getMetadata("deletable") === false && !tags.includes("shown"));
      cell.toggleClass("pv-extra", tags.includes("extra"));
    }
    notebook.toggleClass("pv-reading", this.isWanted);
    notebook.toggleClass("pv-no-code", !showsCode);
    notebook.toolbar.setHidden(this.isWanted);
  }

  update(): void {
    const current = this.shell.currentWidget;
    // Until a notebook has loaded, nobody knows whether it is a lesson.
    if (current instanceof NotebookPanel && !current.context.isReady) {
      return void current.context.ready.then(() => setTimeout(() => this.update()));
    }
    const dock = this.isWanted && current?.hasClass("pv-open-lesson") ? current.parent : null;
    this.shell.toggleClass("pv-folded", Boolean(dock));
    if (dock) for (const part of frameOf(dock)) if (!part.isHidden) this.folded.add(part);
    for (const part of this.folded) part.setHidden(Boolean(dock));
    if (!dock) this.folded.clear();
    this.nameTheTab();
  }

  private nameTheTab(): void {
    const current = this.shell.currentWidget;
    const opening = current instanceof NotebookPanel && current.hasClass("pv-open-lesson") ? current.model?.cells.get(0) : null;
    const title = /^# (.*)/.exec(opening?.sharedModel.getSource() ?? "")?.[1].trim();
    if (title && this.tabTitle.textContent !== title) this.tabTitle.textContent = title;
  }
}
