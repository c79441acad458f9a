import * as finder from "../finding/finder.js";
import * as marks from "../finding/marks.js";
import { around, mountAll } from "../shared/dom.js";

mountAll("[data-groups]", marks.mount);
mountAll("form[data-finder]", (form) => finder.mount(around(form, "[data-groups]")));
