// Asks for an earlier puzzle's answer with the clues that the signed-in player had.

import { myName } from "./model.js";
import { shownPath, visit } from "./pages.js";

const PATH = "/puzzle/answer";

export function draw() {
  const query = new URLSearchParams(location.search);
  if (!shownPath().startsWith(PATH) || (query.get("for") ?? "") === myName()) return;
  query.set("for", myName());
  visit(`${PATH}?${query}`);
}
