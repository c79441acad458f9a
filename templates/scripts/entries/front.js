import { mount } from "../finding/languages.js";

mount(document.body);
