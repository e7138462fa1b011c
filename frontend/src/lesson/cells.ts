/** Running a lesson's cells without disturbing the page. */

import { CodeCell } from "@jupyterlab/cells";
import { IOutput } from "@jupyterlab/nbformat";
import { NotebookPanel } from "@jupyterlab/notebook";
import { Kernel } from "@jupyterlab/services";
import { JSONExt } from "@lumino/coreutils";

const OUTPUTS = ["display_data", "execute_result", "stream", "error"];
// A widget is drawn a piece at a time. For this many milliseconds its cell may grow, but not shrink.
const SETTLING = 1500;

export const sourceOf = (cell: { model: CodeCell["model"] }) => cell.model.sharedModel.getSource();

const isRunning = (cell: CodeCell) => cell.model.executionState === "running";

const isSame = (old: IOutput, fresh?: IOutput) => Boolean(old.data && fresh?.data) && JSONExt.deepEqual(old.data!, fresh!.data!);

function holdHeight(node: HTMLElement): void {
  node.style.minHeight = `${node.offsetHeight}px`;
  setTimeout(() => (node.style.minHeight = ""), SETTLING);
}

export function codeCells(notebook: NotebookPanel): CodeCell[] {
  return notebook.content.widgets.filter((cell) => cell instanceof CodeCell).filter((cell) => sourceOf(cell).trim());
}

/** Every panel has a still. More stills than panels means that a panel has not been drawn. */
export const lacksPanel = ({ node }: CodeCell) => node.querySelectorAll(".pv-still").length > node.querySelectorAll(".pv-panel").length;

/**
 * JupyterLab's own commands clear a cell first, then move the selection and the focus. Here the old
 * outputs stay until new ones have come, so a kernel that never answers takes nothing away.
 */
export async function runQuietly(cell: CodeCell, kernel: Kernel.IKernelConnection): Promise<void> {
  const outputs: IOutput[] = [];
  // It may still be marked as running, on a kernel that has gone.
  cell.model.executionState = "idle";
  const future = kernel.requestExecute({ code: sourceOf(cell), stop_on_error: true });
  future.onIOPub = ({ header, content }) => {
    // In the browser edition, a panel's cell also has an empty result.
    const isEmpty = "data" in content && !Object.keys(content.data as object).length;
    if (OUTPUTS.includes(header.msg_type) && !isEmpty) outputs.push({ ...content, output_type: header.msg_type });
  };
  const { content } = await future.done;
  // The learner may have run the cell meanwhile.
  if (content.status === "abort" || cell.isDisposed || isRunning(cell)) return;
  if (content.status !== "ok" && !outputs.length) return;
  // Pictures and formulas are slow to draw, so those that are on the page already stay.
  const shown = cell.model.outputs;
  const stays = cell.model.trusted && shown.toJSON().every((old, place) => isSame(old, outputs[place]));
  if (stays && shown.length === outputs.length) return;
  holdHeight(cell.node);
  if (!stays) shown.clear();
  cell.model.trusted = true;
  for (const output of outputs.slice(shown.length)) shown.add(output);
  cell.model.executionCount = content.execution_count;
}
