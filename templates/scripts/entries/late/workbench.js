export { Workbench } from "../../coding/workbench.js";

Cocco.addStyles("results");
