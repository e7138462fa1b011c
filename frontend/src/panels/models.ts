/** From an element to its widget in the kernel. The other side is prevlib/panels/kit/page.py. */

import { IWidgetManager, WidgetModel } from "@jupyter-widgets/base";
import { KernelMessage } from "@jupyterlab/services";

// Each open notebook has one widget manager, whose `context` is that notebook's.
const managers = new Set<IWidgetManager & { context?: { isDisposed: boolean } }>();

/** Each panel creates one of these. It is the only way for the extension to get hold of the notebook's widget manager. */
export class PageModel extends WidgetModel {
  initialize(...given: Parameters<WidgetModel["initialize"]>): void {
    super.initialize(...given);
    for (const manager of managers) if (manager.context?.isDisposed) managers.delete(manager);
    managers.add(this.widget_manager);
  }
}

/** What follows the prefix in one of the element's classes. */
export function tag(element: Element, prefix: string): string {
  return [...element.classList].find((name) => name.startsWith(prefix))?.slice(prefix.length) ?? "";
}

export async function modelOf(element: Element): Promise<WidgetModel | undefined> {
  const id = tag(element, "pv-model-");
  return [...managers].find((manager) => manager.has_model(id))?.get_model(id);
}

/** Send at once, in order with every click. Resolves to the milliseconds that the kernel spent on it, or never if it has gone. */
export function send(model: WidgetModel, content: object, buffers?: ArrayBuffer[]): Promise<number> {
  return new Promise((resolve) => {
    let begun = 0;
    const status = (message: KernelMessage.IMessage) => {
      if ((message as KernelMessage.IStatusMsg).content.execution_state === "busy") begun = performance.now();
      else resolve(performance.now() - begun);
    };
    if (model.comm_live) model.send(content as Parameters<WidgetModel["send"]>[0], { iopub: { status } }, buffers);
  });
}

/** Whether the element is in a panel that no kernel is behind. */
export function isStopped(element: Element): boolean {
  return Boolean(element.closest(".pv-panel:is(.pv-stopped, .jupyter-widgets-disconnected)"));
}
