import { path, post } from "../api.js";
import { h } from "../dom.js";
import { copyable } from "../ui/forms.js";

export const secret = (name, text) =>
  h("div", { class: "notice good stack tight" }, h("p", {}, `${name}. It is shown only now.`), copyable(text, name));

export async function linkFor(account, name) {
  const { link } = await post(path`/v1/accounts/${account}/links`);
  return secret(`A sign-in link for ${name}`, link);
}
