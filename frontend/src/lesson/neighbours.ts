/** The lessons before and after a lesson, by the numbers that their file names start with. */

import { PathExt } from "@jupyterlab/coreutils";
import { Contents } from "@jupyterlab/services";

import { site } from "../site/settings";

/** The names of their files. */
export interface Neighbours {
  before?: string;
  after?: string;
}

const LESSON = /^\d\d_\w+\.ipynb$/;
const numberOf = (file: string) => parseInt(file, 10);

async function filesIn(folder: string, contents: Contents.IManager): Promise<string[]> {
  if (site) return site.lessons;
  const listing = await contents.get(folder);
  return (listing.content as Contents.IModel[]).map(({ name }) => name);
}

/** A notebook with no number, such as the assignment, has neither. */
export async function neighboursOf(path: string, contents: Contents.IManager): Promise<Neighbours> {
  const own = numberOf(PathExt.basename(path));
  const lessons = (await filesIn(PathExt.dirname(path), contents)).filter((file) => LESSON.test(file)).sort();
  return { before: lessons.filter((file) => numberOf(file) < own).pop(), after: lessons.find((file) => numberOf(file) > own) };
}
