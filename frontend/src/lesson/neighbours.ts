/** The lessons before and after a lesson, by the numbers that their file names start with. */

import { PathExt } from "@jupyterlab/coreutils";
import { Contents } from "@jupyterlab/services";

import { site } from "../site/settings";

interface Neighbour {
  file: string;
  number: number;
}

export interface Neighbours {
  before?: Neighbour;
  after?: Neighbour;
}

const LESSON = /^\d\d_\w+\.ipynb$/;
const numbered = (file: string): Neighbour => ({ file, number: parseInt(file, 10) });

async function filesIn(folder: string, contents: Contents.IManager): Promise<string[]> {
  if (site) return site.lessons;
  const listing = await contents.get(folder);
  return (listing.content as Contents.IModel[]).map(({ name }) => name);
}

/** A notebook with no number, such as the assignment, has neither. */
export async function neighboursOf(path: string, contents: Contents.IManager): Promise<Neighbours> {
  const own = numbered(PathExt.basename(path)).number;
  const lessons = (await filesIn(PathExt.dirname(path), contents)).filter((file) => LESSON.test(file)).sort().map(numbered);
  return { before: lessons.filter(({ number }) => number < own).pop(), after: lessons.find(({ number }) => number > own) };
}
