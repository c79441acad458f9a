export { scan } from "../../finding/scan.js";
export { searchIn } from "../../finding/search.js";
