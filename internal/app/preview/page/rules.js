import { byId, make, reconcile } from "./dom.js";

// A table or a long list is for the editor, not for a one-line field.
const longestEditable = 60;

function createRule(rule, actions) {
  const name = make("button", { type: "button", className: "name" }, rule.kind === "function" ? `${rule.name}()` : rule.name);
  name.addEventListener("click", () => actions.choose(rule.name));
  const value = make("input", { name: rule.name, ariaLabel: `Value of ${rule.name}`, spellcheck: false, autocomplete: "off" });
  value.addEventListener("change", () => actions.set(rule.name, value.value.trim()));
  return make("li", {}, name, value, make("small"));
}

export function showRules(game, view, actions) {
  const all = game.rules ?? [];
  const rules = [...all.filter((r) => r.kind === "constant"), ...all.filter((r) => r.kind !== "constant")];
  byId("panel").hidden = rules.length === 0;
  reconcile(byId("rules"), rules, (rule) => rule.name, (rule) => createRule(rule, actions), (item, rule) => {
    const [name, value, about] = item.children;
    const tried = game.set?.[rule.name];
    name.ariaPressed = String(view.rule === rule.name);
    value.hidden = rule.kind !== "constant" || rule.value.length > longestEditable;
    // What is being typed is left alone.
    if (value !== document.activeElement || value.value === value.defaultValue) value.value = value.defaultValue = tried ?? rule.value;
    item.classList.toggle("tried", tried !== undefined);
    item.classList.toggle("long", rule.value.length > 7);
    about.textContent = [rule.description, rule.range && `From ${rule.range.join(" to ")}.`, rule.provisional && "Provisional."].filter(Boolean).join(" ");
    item.hidden = !`${rule.name} ${rule.description}`.toLowerCase().includes(view.ruleSearch);
  });
}
