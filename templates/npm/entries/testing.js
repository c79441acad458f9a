export { parse, tokenizer } from "acorn";
export { base, full as walkAll, simple as walk } from "acorn-walk";
export { default as chai } from "chai";
