/** A picture whose own controls call the kernel. prevlib/panels/kit/screen.py is the other side, and lists the attributes. */

import { isStopped, modelOf, send } from "./models";
import { patchInPlace, REDRAWN } from "./patch";

// In milliseconds. Writing is sent at each pause, and never waits long.
const PAUSE = 300;
const LONGEST_WAIT = 2000;
const BOXES = "textarea, select, input:not([type=checkbox], [type=file])";

type Box = HTMLInputElement | HTMLTextAreaElement;

/** The file, or every file in the folder, named by its path. Safari unzips a download, and Moodle's folders say whose work is whose. */
async function* filesIn(entry: FileSystemEntry): AsyncGenerator<File> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    yield new File([file], entry.fullPath.slice(1));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed in batches, and the last is empty.
  for (let batch; (batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of batch) yield* filesIn(inner);
  }
}

function fieldsOf(control: HTMLElement): Record<string, unknown> {
  const target = control.dataset.for === undefined ? {} : { target: control.dataset.for };
  if (control instanceof HTMLFormElement) return { ...target, ...Object.fromEntries(new FormData(control)) };
  if (control.matches("[type=checkbox]")) return { ...target, value: (control as HTMLInputElement).checked ? "on" : "" };
  return control.matches(BOXES) ? { ...target, value: (control as Box).value } : target;
}

class Screen {
  /** A box whose typing has not been sent yet. */
  private waiting: { box: HTMLElement; since: number } | null = null;
  private timer = 0;
  private home = "";
  private hasKeyboard = false;

  constructor(
    private readonly node: HTMLElement,
    private readonly post: (content: object, buffers?: ArrayBuffer[]) => Promise<unknown>,
  ) {
    node.addEventListener("click", (event) => this.clicked(event));
    node.addEventListener("input", ({ target }) => this.typed(target as HTMLElement));
    node.addEventListener("change", ({ target }) => this.changed(target as HTMLInputElement));
    node.addEventListener("keydown", (event) => this.pressed(event));
    node.addEventListener("submit", (event) => {
      event.preventDefault();
      this.act(event.target as HTMLElement);
    });
    node.addEventListener(REDRAWN, () => this.redrawn());
    for (const act of ["pointerdown", "focusin"]) {
      window.addEventListener(act, ({ target }) => (this.hasKeyboard = node.contains(target as Node)), true);
    }
    window.addEventListener("pagehide", () => this.flush());
    window.addEventListener("beforeunload", (event) => {
      this.flush();
      if (node.isConnected && node.querySelector("[data-at-risk]")) event.preventDefault();
    });
    this.acceptDrops(node.closest<HTMLElement>(".jp-Notebook") ?? node);
    this.redrawn();
  }

  private flush(): void {
    const box = this.waiting?.box;
    this.waiting = null;
    if (box) this.act(box);
  }

  private act(control: HTMLElement): void {
    this.flush();
    void this.post({ act: control.dataset.act, fields: fieldsOf(control) });
  }

  private clicked(event: MouseEvent): void {
    const button = (event.target as Element).closest<HTMLElement>("button[data-act]");
    if (button) this.act(button);
    // After a click with the mouse, Enter should move on, and not press the same button again.
    if (button?.dataset.key && event.detail) this.goHome();
  }

  private typed(box: HTMLElement): void {
    if (!box.matches("textarea[data-act], [type=text][data-act]")) return;
    if (this.waiting?.box !== box) this.flush();
    this.waiting ??= { box, since: Date.now() };
    clearTimeout(this.timer);
    if (box.matches("textarea")) this.timer = window.setTimeout(() => this.flush(), Math.min(PAUSE, this.waiting.since + LONGEST_WAIT - Date.now()));
  }

  private changed(box: HTMLInputElement): void {
    if (box.matches("[data-files]")) void this.sendFiles([...box.files!]).finally(() => (box.value = ""));
    else if (box.matches("textarea, [type=text]")) this.flush();
    else if (box.dataset.act) this.act(box);
  }

  private pressed(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === "Enter" && target instanceof HTMLInputElement && target.matches(BOXES)) {
      event.preventDefault();
      this.flush();
      return target.form?.requestSubmit();
    }
    const leavesBox = target.matches("textarea[data-key]") && !event.shiftKey && ["Enter", "Escape"].includes(event.key);
    if (leavesBox) this.goHome();
    else if (target.matches(BOXES) || (event.key === "Enter" && target.closest("button, summary, a, input"))) return;
    const key = CSS.escape(event.key.toLowerCase());
    const control = this.node.querySelector<HTMLElement>(`[data-key~="${key}"]`);
    if (!control && !leavesBox) return;
    event.preventDefault();
    event.stopPropagation();
    if (control?.matches(BOXES)) control.focus();
    else control?.click();
  }

  private goHome(): void {
    this.node.querySelector<HTMLElement>("[data-home]")?.focus({ preventScroll: true });
  }

  private redrawn(): void {
    const home = this.node.querySelector<HTMLElement>("[data-home]");
    const hasMoved = home?.dataset.home !== this.home;
    this.home = home?.dataset.home ?? "";
    if (this.hasKeyboard && (hasMoved || !this.node.contains(document.activeElement))) this.goHome();
    if (this.hasKeyboard && hasMoved && this.node.getBoundingClientRect().top < 0) this.node.scrollIntoView();
    for (const box of this.node.querySelectorAll<HTMLInputElement>("[data-time-zone]")) box.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
    // Otherwise a browser that is short of room may clear what the site has stored.
    if (hasMoved && this.node.querySelector("[data-persist]")) navigator.storage?.persist().catch(() => undefined);
  }

  private acceptDrops(area: HTMLElement): void {
    const isOurs = (event: DragEvent) => this.node.isConnected && Boolean(event.dataTransfer?.types.includes("Files"));
    for (const act of ["dragover", "dragleave", "drop"] as const) {
      const dragged = (event: DragEvent) => {
        if (!isOurs(event)) return;
        event.preventDefault();
        event.stopPropagation();
        this.node.toggleAttribute("data-dropping", act === "dragover");
        if (act === "drop") void this.dropped([...event.dataTransfer!.items]);
      };
      area.addEventListener(act, dragged, true);
    }
  }

  private async dropped(items: DataTransferItem[]): Promise<void> {
    // The items can be read only during the event.
    const found = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    const most = Number(this.node.querySelector<HTMLElement>("[data-most-files]")!.dataset.mostFiles);
    const files: File[] = [];
    try {
      for (const each of found) {
        if (each instanceof File) files.push(each);
        else if (each) for await (const file of filesIn(each)) if (files.push(file) > most) break;
      }
    } catch {
      return void this.post({ act: "unreadable", fields: {} });
    }
    await this.sendFiles(files);
  }

  /** A message past the server's limit would be dropped, and the connection with it. So only its size is sent. */
  private async sendFiles(files: File[]): Promise<void> {
    const limits = this.node.querySelector<HTMLElement>("[data-most-files]")!.dataset;
    const size = files.reduce((sum, file) => sum + file.size, 0);
    this.flush();
    if (size > Number(limits.mostBytes) || files.length > Number(limits.mostFiles)) {
      return void this.post({ act: "too_large", fields: { size: String(size), files: String(files.length) } });
    }
    const buffers = await Promise.all(files.map((file) => file.arrayBuffer())).catch(() => null);
    if (!buffers) void this.post({ act: "unreadable", fields: {} });
    else if (files.length) void this.post({ files: files.map((file) => file.name) }, buffers);
  }
}

export async function runScreen(content: HTMLElement): Promise<void> {
  patchInPlace(content);
  const model = await modelOf(content.closest(".pv-screen")!);
  if (model) new Screen(content, async (message, buffers) => isStopped(content) || send(model, message, buffers));
}
