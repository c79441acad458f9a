export { warn } from "../../work/alarm.js";
export { download, load } from "../../work/file.js";

Cocco.addStyles("alarm");
