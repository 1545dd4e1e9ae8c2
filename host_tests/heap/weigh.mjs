// Plays one sitting on MicroPython's WebAssembly build, and prints the heap in use after each press.
// Usage: node weigh.mjs MICROPYTHON_FOLDER < JOB

import { job, python } from "./wasm.mjs";

// The firmware asks how much is free, and must get the Pico's answer: this build's own heap grows.
python.runPython(`
import gc
class PicoHeap:
    collect, threshold, mem_alloc = gc.collect, lambda amount: None, gc.mem_alloc
    mem_free = lambda: ${job.room} - weighed[0]
weighed = [0]
sys.modules["gc"] = PicoHeap
`);
const scales = python.pyimport("on_device.scales");

// This build collects only between calls from JavaScript, so collecting and weighing are two calls.
function weigh() {
  scales.collect();
  return scales.in_use();
}

const frames = [];
const used = [];
scales.switch_on();
for (const key of job.keys) {
  frames.push(scales.press(key));
  python.runPython(`weighed[0] = ${weigh()}`);
  scales.tidy_up();
  used.push(weigh());
}
console.log(JSON.stringify({ frames, used }));
