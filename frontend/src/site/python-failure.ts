/** Python may fail to start in the browser edition, which every lesson's bar must then say. */

import { Signal } from "@lumino/signaling";

import { home } from "../record/edition";
import { channel } from "./line-store";

class PythonFailure {
  readonly changed = new Signal<this, void>(this);
  hasHappened = false;

  watch(): void {
    channel(home, "failure")?.addEventListener("message", () => {
      this.hasHappened = true;
      this.changed.emit();
    });
  }
}

export const pythonFailure = new PythonFailure();
