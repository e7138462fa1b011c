/** Calls to prevlib/panels/kit/lesson.py, which prepares the kernel when a lesson opens and cleans up when it closes. */

import { Kernel, KernelMessage } from "@jupyterlab/services";

import { whenReading } from "../waiting";

// Imported this way so that no name is added to the learner's namespace.
const MODULE = '__import__("importlib").import_module("prevlib.panels.kit.lesson")';

export const isOurCall = (code: string) => code.includes(MODULE);

/** Resolves to what the code prints. */
async function run(kernel: Kernel.IKernelConnection, code: string): Promise<string> {
  const future = kernel.requestExecute({ code, store_history: false, stop_on_error: false });
  let printed = "";
  future.onIOPub = (message) => void (printed += KernelMessage.isStreamMsg(message) ? message.content.text : "");
  await future.done;
  return printed;
}

export const wake = (kernel: Kernel.IKernelConnection, name: string) => run(kernel, `${MODULE}.wake(${JSON.stringify(name)})`);
export const leave = (kernel: Kernel.IKernelConnection) => run(kernel, `${MODULE}.leave()`);

/** Load what other lessons need while the learner reads this one. It ends with the connection. */
export async function warmUp(kernel: Kernel.IKernelConnection): Promise<void> {
  do await whenReading();
  while (!kernel.isDisposed && (await run(kernel, `print(${MODULE}.warm_up())`)).includes("True"));
}
