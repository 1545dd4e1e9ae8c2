// Runs a job's script on MicroPython's WebAssembly build, with a stand-in for the Pico's pins.
// Usage: node names.mjs MICROPYTHON_FOLDER < JOB

import { job, python } from "./wasm.mjs";

python.runPython(`
class Machine:
    def __getattr__(self, name):
        return None
sys.modules["machine"] = Machine()
`);
python.runPython(job.script);
