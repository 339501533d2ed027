// The table as the server last gave it. Its text is the whole of it, so undoing is sending an earlier text again.

import { post } from "../api.js";
import { complain } from "../ui/loading.js";

export class Table {
  view = null;
  /** The event that the board is wound back to, with its board and its causes. */
  moment = null;
  busy = false;
  #earlier = [];
  #listeners = [];

  watch(listener) {
    this.#listeners.push(listener);
  }

  #changed(changes) {
    Object.assign(this, changes);
    for (const listener of this.#listeners) listener();
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** A refusal leaves the table as it was. */
  async open(request, { undoable = true } = {}) {
    this.#changed({ busy: true });
    try {
      const view = await post("/v1/tables", request);
      if (undoable && this.view && view.text !== this.view.text) this.#earlier.push(this.view.text);
      history.replaceState(null, "", view.address);
      Object.assign(this, { view, moment: null });
    } finally {
      this.#changed({ busy: false });
    }
  }

  /** Says whether the change was made. A tap that comes before the last one's answer was aimed at an older table. */
  async change(change, refused = complain) {
    if (this.busy) return false;
    return this.open({ text: this.view.text, change }).then(() => true, (problem) => (refused(problem), false));
  }

  async undo() {
    if (this.busy || !this.canUndo) return;
    await this.open({ text: this.#earlier.at(-1) }, { undoable: false }).then(() => this.#earlier.pop(), complain);
    this.#changed({});
  }

  /** With null, the board goes back to how it now stands. */
  async windTo(position) {
    const { text } = this.view;
    const moment = position && { position, ...(await post("/v1/tables/moments", { text, position })) };
    if (text === this.view.text) this.#changed({ moment });
  }
}
