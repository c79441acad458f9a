import * as activities from "../finding/activities.js";
import * as easyStart from "../finding/easy-start.js";
import * as finder from "../finding/finder.js";
import * as marks from "../finding/marks.js";
import { around, mountAll } from "../shared/dom.js";

mountAll("[data-groups]", marks.mount);
mountAll("[data-groups]:has([data-activity])", activities.mount);
mountAll("[data-easy-start]", (button) => easyStart.mount(button, { page: document.body }));
mountAll("form[data-finder]", (form) => finder.mount(around(form, "[data-groups]")));
