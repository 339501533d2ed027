// The header's behaviour, on every page.

import { post } from "./api.js";
import { signInAddress } from "./session.js";
import { complain } from "./ui/loading.js";

document.addEventListener("click", async (event) => {
  const target = /** @type {Element} */ (event.target);
  // Pages rewrite their address as they go, so the way back is worked out at the last moment.
  target.closest("[data-sign-in]")?.setAttribute("href", signInAddress());

  const name = target.closest("[data-demo-account]")?.getAttribute("data-demo-account");
  if (!name) return;
  try {
    await post("/demo/sessions", { name });
    location.reload();
  } catch (problem) {
    complain(problem);
  }
});
