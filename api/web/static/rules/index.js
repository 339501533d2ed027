import { $ } from "../dom.js";
import { games } from "../session.js";
import { remember } from "../ui/forms.js";
import { onSearch, search } from "./search.js";

onSearch((q) => {
  remember({ q });
  $("#games").hidden = Boolean(q);
  return q ? search(games.map(({ id }) => id), q) : null;
});
