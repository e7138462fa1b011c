/**
 * Stands in for pyodide.mjs in a kernel's worker: it starts Pyodide, and gives it the course and the record.
 * This is no part of the extension. It is built on its own, into prevlib/site/worker.
 */

import { Gradebooks } from "./gradebooks.js";
import { channel, LineStore } from "./line-store.js";

/** From prevlib/site/python.py. The rest is for Pyodide itself. */
interface Options {
  siteURL: string;
  indexURL: string;
  recordVersion: number;
  course: string;
  beside: string;
  bundles: Record<string, string>;
  atOnce: string[];
}

interface Pyodide {
  FS: { writeFile(path: string, contents: Uint8Array): void };
  pyimport(name: string): Record<string, (...given: unknown[]) => unknown>;
  registerJsModule(name: string, module: object): void;
  runPython(code: string): unknown;
  toPy(value: unknown): unknown;
  unpackArchive(contents: ArrayBuffer, format: string, options?: { extractDir: unknown }): void;
}

async function download(address: URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

/** An import cannot wait for a promise. In a worker, a request that blocks holds up nothing else. */
function downloadNow(address: URL): ArrayBuffer | null {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? (request.response as ArrayBuffer) : null;
}

/** Some hosts do not know the types of .mjs and .wasm, so the scripts are named .js and the binary is relabelled. */
async function start(options: { indexURL: string }): Promise<Pyodide> {
  const scripts = await Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(options.indexURL + name)));
  const [loader, runtime] = scripts as [{ loadPyodide(options: object): Promise<Pyodide> }, { default: unknown }];
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  const labelled = (sent: Response) => (sent.headers.get("Content-Type") === headers["Content-Type"] ? sent : new Response(sent.body, { headers }));
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      const instance = instantiate(Promise.resolve(response).then(labelled), imports);
      // Pyodide would only log a failure here, and never return.
      instance.catch(reject);
      return instance;
    };
    loader.loadPyodide({ ...options, packages: [], createPyodideModule: runtime.default }).then(resolve, reject);
  });
}

async function boot({ siteURL, recordVersion, course, beside, bundles, atOnce, ...rest }: Options): Promise<Pyodide> {
  const [store, gradebooks] = [new LineStore(siteURL, recordVersion), new Gradebooks(siteURL)];
  const fetching = [course, beside, ...atOnce].map(async (name) => [name, await download(new URL(name, siteURL))] as const);
  const [pyodide, fetched] = await Promise.all([start(rest), Promise.all(fetching).then((all) => new Map(all)), store.ready, gradebooks.ready]);

  pyodide.unpackArchive(fetched.get(course)!, "zip", { extractDir: pyodide.runPython("__import__('site').getsitepackages()[0]") });
  pyodide.unpackArchive(fetched.get(beside)!, "zip");
  const copy = (name: string) => {
    const contents = fetched.get(name) ?? downloadNow(new URL(name, siteURL));
    const path = `/lib/${name.split("/").at(-1)}`;
    if (contents) pyodide.FS.writeFile(path, new Uint8Array(contents));
    fetched.delete(name);
    return contents ? path : "";
  };
  pyodide.pyimport("prevlib.site.loader").install(pyodide.toPy(bundles), copy);
  pyodide.registerJsModule("prevlib_browser", { store, gradebooks });
  pyodide.pyimport("prevlib.site.kernel");
  return pyodide;
}

export async function loadPyodide(options: Options): Promise<Pyodide> {
  try {
    return await boot(options);
  } catch (error) {
    // JupyterLite would only log this, and leave the lesson waiting for ever.
    channel(options.siteURL, "failure")?.postMessage(null);
    throw error;
  }
}
