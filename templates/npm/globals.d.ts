// A page's only globals. The script with a language's words starts `Cocco`, and core.js adds the rest.
declare const Cocco: typeof import("../scripts/core/index.js") & {
  words: Record<string, string>;
  symbols: { marks: Record<string, string>; groups: number[]; negative: string };
  renamed: Record<string, string>;
};
declare const CoccoStage: typeof import("../scripts/cases/shapes.js") & { figure: Figure };
declare const CoccoCases: Cases;

// What the build puts before the runner's scripts.
declare const VendorTesting: {
  chai: Chai.ChaiStatic;
  parse: typeof import("acorn").parse;
  tokenizer: typeof import("acorn").tokenizer;
  base: typeof import("acorn-walk").base;
  walk: typeof import("acorn-walk").simple;
  walkAll: typeof import("acorn-walk").full;
};
declare const WORKER_SOURCE: string;
declare const HARNESS_MODULES: Record<string, string>;
declare const GLOBALS_SOURCE: string;

// The runner's scripts are no modules, so they can't name its packages themselves.
type Pyodide = import("pyodide").PyodideAPI;
type AcornOptions = import("acorn").Options;
type AcornComment = import("acorn").Comment;
type AcornFunction = import("acorn").Function;
