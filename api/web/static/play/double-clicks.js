// A bot can answer between the two halves of a double click, and the second half must not answer the next decision.

// The usual longest gap in a double click. Some touch screens do not count taps, so the count alone will not do.
const SETTLING = 500;

export function guardDoubleClicks(root, choice) {
  let wasSending = false;
  let lastClickAnswered = false;

  function before(event) {
    wasSending = choice.sending;
    if (lastClickAnswered && event.detail > 1) {
      event.stopPropagation();
      event.preventDefault();
    }
  }

  function after(event) {
    // A key's press is a click with a count of 0.
    lastClickAnswered = event.detail > 0 && choice.sending && !wasSending;
    if (!lastClickAnswered) return;
    root.classList.add("settling");
    setTimeout(() => root.classList.remove("settling"), SETTLING);
  }

  root.addEventListener("click", before, { capture: true });
  root.addEventListener("click", after);
}
