import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

export const start = () =>
  loadPyodide({
    createPyodideModule,
    indexURL: "./",
    lockFileContents: { info, packages: {} }, // the standard library alone
    jsglobals: {},
  });
