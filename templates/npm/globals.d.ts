// The globals that the bundles and the build's generated scripts define.
declare const VendorEditor: typeof import("./entries/editor.js");
declare const VendorSearch: typeof import("./entries/search.js");
declare const VendorTesting: {
  chai: Chai.ChaiStatic;
  parse: typeof import("acorn").parse;
  walk: typeof import("acorn-walk").simple;
};
declare const CoccoWords: Record<string, string>;
declare const CoccoTexts: [slug: string, title: string, text: string][];
declare const WORKER_SOURCE: string;
