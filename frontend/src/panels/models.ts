/** From an element to its widget in the kernel. The other side is prevlib/panels/kit/page.py. */

import { IWidgetManager, WidgetModel } from "@jupyter-widgets/base";
import { KernelMessage } from "@jupyterlab/services";

const managers = new Set<IWidgetManager>();

/** Each kernel sends one of these, which is how we meet the manager of its widgets. */
export class PageModel extends WidgetModel {
  initialize(...given: Parameters<WidgetModel["initialize"]>): void {
    super.initialize(...given);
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

/** Send at once, in order with every click. `done` is told how many milliseconds the kernel spent on it. */
export function send(model: WidgetModel, content: Record<string, string | boolean>, done: (spent: number) => void): void {
  let begun = 0;
  const status = (message: KernelMessage.IMessage) => {
    if ((message as KernelMessage.IStatusMsg).content.execution_state === "busy") begun = performance.now();
    else done(performance.now() - begun);
  };
  if (model.comm_live) model.send(content, { iopub: { status } });
}

/** Whether the element is in a panel that no kernel is behind. */
export function isStopped(element: Element): boolean {
  return Boolean(element.closest(".pv-panel:is(.pv-stopped, .jupyter-widgets-disconnected)"));
}
