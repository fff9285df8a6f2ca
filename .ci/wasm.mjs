// Runs a wasm32-unknown-unknown program, and exits with its status. A panic traps, and the status is then 101.
//
// That target has no arguments, files or output. A program prints through this import:
//
//     #[link(wasm_import_module = "host")]
//     unsafe extern "C" {
//         fn print(text: *const u8, length: usize);
//     }
import { readFileSync } from "node:fs";

Error.stackTraceLimit = 40;

const [path, ...ignored] = process.argv.slice(2);
if (ignored.length > 0) {
  console.error(`wasm.mjs: this target cannot be given arguments: ${ignored.join(" ")}`);
  process.exit(2);
}

const print = (text, length) =>
  void process.stdout.write(new Uint8Array(instance.exports.memory.buffer, text >>> 0, length >>> 0).slice());
const { instance } = await WebAssembly.instantiate(readFileSync(path), { host: { print } });

try {
  process.exitCode = instance.exports.main(0, 0);
} catch (trap) {
  // The stack names the function that panicked.
  console.error(trap.stack);
  process.exitCode = 101;
}
