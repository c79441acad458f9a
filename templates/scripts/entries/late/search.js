export { searchIn } from "../../finding/search.js";
