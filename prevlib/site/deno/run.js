// run.js SCRIPT FOLDER runs a Python script in Pyodide, on a copy of the folder's files, and brings back its out/.
import { loadPyodide } from "pyodide";

const [script, folder] = Deno.args;
const { FS, runPython } = await loadPyodide();
for (const { name } of Deno.readDirSync(folder)) FS.writeFile(name, Deno.readFileSync(`${folder}/${name}`));
FS.mkdir("out");
try {
  runPython(Deno.readTextFileSync(script));
} catch (error) {
  console.error(error.message);
  Deno.exit(1);
}
Deno.mkdirSync(`${folder}/out`);
for (const name of FS.readdir("out")) {
  if (!name.startsWith(".")) Deno.writeFileSync(`${folder}/out/${name}`, FS.readFile(`out/${name}`));
}
