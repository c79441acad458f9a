export { mount } from "../../play/board.js";
