export { respellProse } from "../../coding/spelling.js";
