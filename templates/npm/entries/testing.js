export { parse } from "acorn";
export { simple as walk } from "acorn-walk";
export { default as chai } from "chai";
