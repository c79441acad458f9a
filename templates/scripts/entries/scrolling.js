import { mount } from "../page/scrolling.js";

mount(document.body);
