// What Pyodide asks of a JavaScript shell. As one, it needs no network, in a worker or in bare V8.
import { fromByteArray as toBase64, toByteArray as fromBase64 } from "base64-js";
import { gunzipSync } from "fflate";
import library from "../library.zip";
import gzippedWasm from "../pyodide.asm.wasm.gz";

export const read = () => "";
export const load = () => {};

export const readbuffer = (name) =>
  name.endsWith(".wasm") ? gunzipSync(fromBase64(gzippedWasm)) : fromBase64(library);

export const os = {
  // Pyodide runs one command, `head -c<length> /dev/urandom | base64`.
  system(_shell, [, command]) {
    const length = Number(command.match(/\d+/)[0]);
    return toBase64(Uint8Array.from({ length }, () => Math.random() * 256));
  },
};
