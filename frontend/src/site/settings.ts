import { PageConfig } from "@jupyterlab/coreutils";

/** From prevlib/site/build.py. */
export interface Site {
  /** It changes whenever any file of the site does. */
  build: string;
  lessons: string[];
  code: string[];
  /** The paths of Python's packages. */
  packages: string[];
}

/** What the browser edition was built with, or null on the desktop. */
export const site = JSON.parse(PageConfig.getOption("prevlibSite") || "null") as Site | null;
