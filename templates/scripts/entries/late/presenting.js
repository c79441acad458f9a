export { togglePresenting } from "../../page/presenting.js";
