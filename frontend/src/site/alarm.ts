/** Python may fail to start in the browser edition, which every lesson's bar must then say. */

import { Signal } from "@lumino/signaling";

import { home } from "../record/edition";
import { channel } from "./shelf";

class Alarm {
  readonly changed = new Signal<this, void>(this);
  hasPythonFailed = false;

  watch(): void {
    channel(home, "failure")?.addEventListener("message", () => {
      this.hasPythonFailed = true;
      this.changed.emit();
    });
  }
}

export const alarm = new Alarm();
