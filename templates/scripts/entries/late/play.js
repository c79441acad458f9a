export { gridDrawing } from "../../grid/drawing.js";
export { mount } from "../../play/board.js";
