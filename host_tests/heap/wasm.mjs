// Starts MicroPython's WebAssembly build with a job's files, for the scripts beside this one.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const { loadMicroPython } = await import(pathToFileURL(join(process.argv[2], "micropython.mjs")));

export const job = JSON.parse(readFileSync(0, "utf8"));
export const python = await loadMicroPython({ pystack: 16 * 1024 });

// Node.js would print the line that threw, and that is the whole of the build.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

for (const [path, data] of Object.entries(job.files)) {
  python.FS.mkdirTree(dirname(path));
  python.FS.writeFile(path, Buffer.from(data, "base64"));
}
python.runPython("import sys; sys.path[:] = ['/']");
