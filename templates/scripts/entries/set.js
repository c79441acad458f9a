import * as activities from "../finding/activities.js";
import * as marks from "../finding/marks.js";
import * as tally from "../finding/tally.js";
import { mountAll } from "../shared/dom.js";

mountAll("[data-groups]", marks.mount);
mountAll("[data-groups]:has([data-activity])", activities.mount);
mountAll("[data-tally]", (line) => tally.mount(line, { page: document.body }));
