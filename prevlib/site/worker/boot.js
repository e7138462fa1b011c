import { Gradebooks } from "./gradebooks.js";
import { channel, LineStore } from "./line-store.js";
async function download(address) {
    const response = await fetch(address);
    if (!response.ok)
        throw new Error(`${address}: ${response.status}`);
    return response.arrayBuffer();
}
function downloadNow(address) {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.responseType = "arraybuffer";
    try {
        request.send();
    }
    catch {
        return null;
    }
    return request.status === 200 ? request.response : null;
}
async function start(options) {
    const scripts = await Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(options.indexURL + name)));
    const [loader, runtime] = scripts;
    const instantiate = WebAssembly.instantiateStreaming;
    const headers = { "Content-Type": "application/wasm" };
    const labelled = (sent) => (sent.headers.get("Content-Type") === headers["Content-Type"] ? sent : new Response(sent.body, { headers }));
    return new Promise((resolve, reject) => {
        WebAssembly.instantiateStreaming = (response, imports) => {
            const instance = instantiate(Promise.resolve(response).then(labelled), imports);
            instance.catch(reject);
            return instance;
        };
        loader.loadPyodide({ ...options, packages: [], createPyodideModule: runtime.default }).then(resolve, reject);
    });
}
async function boot({ siteURL, recordVersion, course, beside, bundles, atOnce, ...rest }) {
    const [store, gradebooks] = [new LineStore(siteURL, recordVersion), new Gradebooks(siteURL)];
    const fetching = [course, beside, ...atOnce].map(async (name) => [name, await download(new URL(name, siteURL))]);
    const [pyodide, fetched] = await Promise.all([start(rest), Promise.all(fetching).then((all) => new Map(all)), store.ready, gradebooks.ready]);
    pyodide.unpackArchive(fetched.get(course), "zip", { extractDir: pyodide.runPython("__import__('site').getsitepackages()[0]") });
    pyodide.unpackArchive(fetched.get(beside), "zip");
    const copy = (name) => {
        const contents = fetched.get(name) ?? downloadNow(new URL(name, siteURL));
        const path = `/lib/${name.split("/").at(-1)}`;
        if (contents)
            pyodide.FS.writeFile(path, new Uint8Array(contents));
        fetched.delete(name);
        return contents ? path : "";
    };
    pyodide.pyimport("prevlib.site.loader").install(pyodide.toPy(bundles), copy);
    pyodide.registerJsModule("prevlib_browser", { store, gradebooks });
    pyodide.pyimport("prevlib.site.kernel");
    return pyodide;
}
export async function loadPyodide(options) {
    try {
        return await boot(options);
    }
    catch (error) {
        channel(options.siteURL, "failure")?.postMessage(null);
        throw error;
    }
}
