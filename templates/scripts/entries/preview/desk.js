import { mount } from "../../desk/desk.js";
import { connect } from "../../desk/session.js";

mount(document.body, { session: connect() });
