import { PageConfig } from "@jupyterlab/coreutils";

/** From prevlib/record/edition.py. */
interface Edition {
  name: "desktop" | "hub" | "binder" | "site";
  /** Where the learner's work is, and what could lose it. */
  advice: string;
  backup: { format: string; version: number };
}

/** Null on a server that lacks our server extension. */
export const edition = JSON.parse(PageConfig.getOption("prevlibEdition") || "null") as Edition | null;

export const isBinder = edition?.name === "binder";

/** What this course's storage is filed under. Sites and a hub's users may share an origin. Binder's path changes at each launch. */
export const home = isBinder ? new URL("/binder/", location.href).href : PageConfig.getBaseUrl();
