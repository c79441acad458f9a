export { printAs } from "../../page/printing.js";
