import { mount } from "../../desk/overview.js";
import { connect } from "../../desk/session.js";

mount(document.body, { session: connect() });
