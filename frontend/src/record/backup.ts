/** The backup that every lesson offers, and the way to leave a shared computer. Neither needs a kernel. */

import { ServerConnection } from "@jupyterlab/services";

import { settle } from "../panels/settle";
import { askServer } from "../server";
import { browserCopy } from "./copy";
import { edition, isBinder } from "./edition";

const PARTS = `
  <h2 id="pv-backup-title">Your work</h2>
  <div class="pv-backup-offer">
    <p class="pv-backup-advice"></p>
    <p><button class="pv-backup-save pv-backup-main">Download my progress</button></p>
    <p>To restore a backup, use the Restore button in lesson 11.</p>
    <p class="pv-backup-offline">The whole course is saved in this browser, and works without a connection.</p>
    <p class="pv-backup-shared">On a shared computer? <button class="pv-backup-leave">Save a backup and erase my work</button></p>
  </div>
  <p class="pv-backup-said" role="status"></p>
  <form method="dialog">
    <button type="button" class="pv-backup-erase" hidden>I have the file: erase my work</button>
    <button class="pv-backup-close">Close</button>
  </form>`;

async function contents(): Promise<Blob> {
  await settle(document.body);
  if (browserCopy && !isBinder) return browserCopy.backup();
  try {
    await browserCopy?.sync();
    return await (await askServer("backup")).blob();
  } catch (error) {
    if (browserCopy) return browserCopy.backup();
    throw error;
  }
}

/** Resolves to the file's name. */
async function download(): Promise<string> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await contents()], { type: "application/gzip" }));
  link.download = `prevlib-progress-${new Date().toISOString().slice(0, 10)}.jsonl.gz`;
  document.body.append(link);
  link.click();
  link.remove();
  return link.download;
}

function inWords(error: unknown): string {
  const isRefusal = error instanceof ServerConnection.ResponseError && error.response.status === 409;
  const cause = isRefusal ? `${error.message} Use the link in lesson 11 instead.` : "The server is not answering.";
  return `No backup was made. ${cause}`;
}

export class BackupDialog {
  private readonly node = document.createElement("dialog");

  constructor() {
    this.node.className = "pv-backup";
    this.node.innerHTML = PARTS;
    this.node.setAttribute("aria-labelledby", "pv-backup-title");
    this.part("advice").textContent = edition?.advice ?? "";
    this.part("shared").hidden = !browserCopy;
    this.part("save").addEventListener("click", () => void this.save());
    this.part("leave").addEventListener("click", () => void this.leave());
    this.part("erase").addEventListener("click", () => void this.erase());
    this.node.addEventListener("close", () => this.node.remove());
    document.body.append(this.node);
    this.node.showModal();
  }

  /** Says whether a download began. */
  async save(advice = ""): Promise<boolean> {
    try {
      this.part("said").textContent = `Look for ${await download()} in your downloads. ${advice}`;
      return true;
    } catch (error) {
      this.part("said").textContent = inWords(error);
      return false;
    }
  }

  /** A page cannot tell whether a download was kept, so the learner is asked before anything is erased. */
  async leave(): Promise<void> {
    this.part("offer").hidden = true;
    const advice = "It will be the only copy of your work. Take it with you, and any hand-in file, and delete them from this computer.";
    this.part("erase").hidden = !(await this.save(advice));
    this.part("close").textContent = "Keep my work here";
    this.part("close").focus();
  }

  private async erase(): Promise<void> {
    await browserCopy!.store.refresh();
    if (!browserCopy!.isBackedUp) return void this.save("You have done more since the last backup, so take this newer one.");
    await browserCopy!.erase();
    location.reload();
  }

  private part(name: string): HTMLElement {
    return this.node.querySelector(`.pv-backup-${name}`)!;
  }
}
