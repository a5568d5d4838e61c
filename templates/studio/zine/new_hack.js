// The form that starts a hack, on the first screen.
import { fill, h, icon } from "../shell/dom.js";
import { addressOf, go } from "../shell/router.js";
import { Refused, post } from "../shell/server.js";
import { button, field, problemList, say } from "../shell/widgets.js";

const nameOf = ({ key, name }) => (key === "core" ? "Only the rules, with no setting" : name);

// An item for a list of links. `hacks` are the games that it may be built on.
export function startAHack(hacks) {
  return h(
    "li",
    h("button", { type: "button", onclick: () => openForm(hacks) }, h("span", "Start a hack"), icon("next")),
  );
}

function openForm(hacks) {
  const name = h("input", { type: "text", maxlength: 60, placeholder: "such as Slack Water", autofocus: "" });
  const base = h(
    "select",
    { value: "breathless" },
    hacks.map((hack) => h("option", { value: hack.key }, nameOf(hack))),
  );
  const problems = h("div", { role: "alert" });
  let isStarting = false;

  async function start() {
    if (isStarting) return;
    isStarting = true;
    try {
      const hack = await post("/api/zine/new", { name: name.value, base: base.value });
      dialog.close();
      go(addressOf("/zine", { hack }));
      say(`Open ${hack.replace("./", "")}/hack.yaml in any text editor. These pages follow each save.`);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(problems, problemList(error.problems));
    }
    isStarting = false;
  }

  const dialog = h(
    "dialog.new-hack",
    { "aria-label": "Start a hack", onclose: () => dialog.remove() },
    h("h2", "Start a hack"),
    h("p.note", "It gets a folder of its own here, and prints at once. You write only what differs."),
    field("Name", name),
    field("Built on", base),
    problems,
    h(
      "div.row.end",
      button("Cancel", () => dialog.close(), { local: true }),
      button("Start it", start, { look: "primary" }),
    ),
  );
  name.addEventListener("keydown", (event) => event.key === "Enter" && start());
  document.body.append(dialog);
  dialog.showModal();
}
