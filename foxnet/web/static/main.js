// Every page is complete as it is served. These modules keep it live, and let its reader play.
//
// The station's lines reach the model through link.js, sync.js and mail.js. The views draw from the
// model alone: table.js, inbox.js, alerts.js and account.js. session.js keeps the link.

import "./offers.js";
import "./table.js";
import "./tournaments.js";
import { acceptCarriedName } from "./account.js";
import { redraw } from "./dom.js";
import { startPages } from "./pages.js";
import { startSession } from "./session.js";

startPages();
startSession();
acceptCarriedName();
redraw();
