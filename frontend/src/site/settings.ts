import { PageConfig } from "@jupyterlab/coreutils";

/** From prevlib/site/build.py. */
export interface Site {
  lessons: string[];
  code: string[];
  backup: { format: string; version: number };
}

/** What the browser edition was built with, or null on the desktop. */
export const site = JSON.parse(PageConfig.getOption("prevlibSite") || "null") as Site | null;
