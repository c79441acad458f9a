export { adviceOn } from "../../questions/judge/advice.js";
export { formulaOf } from "../../questions/judge/formula.js";
export { judge, mistakesIn, readingOf } from "../../questions/judge/judge.js";
