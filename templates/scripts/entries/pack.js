// A pack of worksheets. The figures' scripts stand before this one, each as a function.

import * as words from "../core/words.js";
import * as fitting from "../page/fitting.js";
import * as figure from "../page/pack-figure.js";
import { mountAll } from "../shared/dom.js";

const scripts = Reflect.get(document.currentScript ?? {}, "exported");

Object.assign(Cocco, words);
fitting.mount(document.body);
mountAll("[data-figure][data-case]", (holder) => figure.mount(holder, { scripts }));
