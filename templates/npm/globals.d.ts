// The globals that the bundles and the build's generated scripts define.
declare const VendorEditor: typeof import("./entries/editor.js");
declare const VendorSearch: typeof import("./entries/search.js");
declare const VendorTesting: {
  chai: Chai.ChaiStatic;
  parse: typeof import("acorn").parse;
  tokenizer: typeof import("acorn").tokenizer;
  base: typeof import("acorn-walk").base;
  walk: typeof import("acorn-walk").simple;
  walkAll: typeof import("acorn-walk").full;
};
declare const VendorPython: string;
declare const CoccoWords: Record<string, string>;
declare const CoccoSymbols: { marks: Record<string, string>; groups: number[]; negative: string };
declare const CoccoTexts: [slug: string, title: string, text: string, labels: string][];
declare const VendorStemmer: { stemmer(word: string): string } | undefined;
declare const WORKER_SOURCE: string;
declare const HARNESS_MODULES: Record<string, string>;
declare const GLOBALS_SOURCE: string;

// The scripts are outside this folder, so they can't name its packages themselves.
type SearchQuery = import("minisearch").Query;
type Pyodide = import("pyodide").PyodideAPI;
type AcornOptions = import("acorn").Options;
type AcornComment = import("acorn").Comment;
type AcornFunction = import("acorn").Function;
