// Asks for an earlier puzzle's answer in the reader's own digits. The station holds it back for as
// long as they can still try that puzzle.

import { myName } from "./model.js";
import { shownPath, visit } from "./pages.js";

const PATH = "/puzzle/answer";

export function draw() {
  const query = myName() ? `?for=${myName()}` : "";
  if (shownPath().startsWith(PATH) && location.search !== query) visit(PATH + query);
}
