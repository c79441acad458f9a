export { base, full as walkAll, simple as walk } from "acorn-walk";
export { default as chai } from "chai";

// acorn is slow to set up, and in `cocco verify` a test's own engine seldom needs it.
export const parse = (...given) => require("acorn").parse(...given);
export const tokenizer = (...given) => require("acorn").tokenizer(...given);
