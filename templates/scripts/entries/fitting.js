import { mount } from "../page/fitting.js";

mount(document.body);
