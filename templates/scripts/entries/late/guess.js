export { judge, wholeNumber } from "../../questions/guess.js";
