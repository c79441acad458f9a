// It runs before livereload's script.

import * as days from "../../preview/days.js";
import { mount } from "../../preview/overlay.js";
import { find } from "../../shared/dom.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
mount(find(".cocco-preview", HTMLElement, document), { script });
days.mount(find("[data-days]", HTMLElement, document));
