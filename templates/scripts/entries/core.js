// Every page loads this, after the script with its language's words.

import * as core from "../core/index.js";
import { mountAll } from "../shared/dom.js";
import * as workButton from "../work/button.js";
import { followRenames } from "../work/renames.js";

Object.assign(Cocco, core);
document.documentElement.classList.add("scripted");
followRenames(Cocco.renamed);
mountAll("[data-work]", workButton.mount);
