/** Whether a notebook holds only the course's own code, in the course's own folder. */

import { CodeCell } from "@jupyterlab/cells";
import { PathExt, URLExt } from "@jupyterlab/coreutils";
import { NotebookPanel } from "@jupyterlab/notebook";
import { ServerConnection } from "@jupyterlab/services";

import { edition } from "../record/edition";
import { askServer } from "../server";
import { site } from "../site/settings";
import { codeCells, sourceOf } from "./cells";

// In milliseconds. A lesson that is opening asks several times in quick succession.
const FRESH = 2000;

let shippedCode = site?.code ?? [];
const answers = new WeakMap<NotebookPanel, { isOurs: Promise<boolean>; time: number }>();

export const isShippedCode = (code: string) => shippedCode.includes(code);
export const isShipped = (cell: CodeCell) => isShippedCode(sourceOf(cell));

/** Throws if the server does not answer. One that lacks our extension lets nothing run unasked. */
async function isOurs(path: string): Promise<boolean> {
  if (site) return site.lessons.includes(path);
  try {
    const response = await askServer(`shipped.json${URLExt.objectToQueryString({ folder: PathExt.dirname(path) })}`);
    const { code, ours } = (await response.json()) as { code: string[]; ours: boolean };
    shippedCode = code;
    return ours;
  } catch (error) {
    // A 404 means that our server extension is missing, unless it was there at first: a hub gives 404 for a server that it has closed.
    if (error instanceof ServerConnection.ResponseError && error.response.status === 404 && !edition) return false;
    throw error;
  }
}

export async function originOf(notebook: NotebookPanel): Promise<"unchanged" | "edited" | "elsewhere"> {
  if (Date.now() - (answers.get(notebook)?.time ?? 0) > FRESH) answers.set(notebook, { isOurs: isOurs(notebook.context.path), time: Date.now() });
  if (!(await answers.get(notebook)!.isOurs)) return "elsewhere";
  return codeCells(notebook).every(isShipped) ? "unchanged" : "edited";
}
