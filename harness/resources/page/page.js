"use strict";

for (const button of document.querySelectorAll("button.copy")) {
  button.addEventListener("click", async () => {
    const code = button.closest(".block").querySelector("code");
    let copied = true;
    try {
      await navigator.clipboard.writeText(code.textContent);
    } catch {
      // A selection alone would lose the final newline.
      const exactly = (event) => {
        event.clipboardData.setData("text/plain", code.textContent);
        event.preventDefault();
      };
      document.addEventListener("copy", exactly);
      getSelection().selectAllChildren(code);
      copied = document.execCommand("copy");
      document.removeEventListener("copy", exactly);
    }
    button.textContent = copied ? "Copied" : "Press Ctrl+C";
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
}

let moveCurrent = null;

for (const holder of document.querySelectorAll(".steps")) {
  const steps = [...holder.querySelectorAll(".step")];
  if (steps.length < 2) continue;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const back = make("button", { type: "button", textContent: "←", ariaLabel: "Previous step" });
  const next = make("button", { type: "button", textContent: "→", ariaLabel: "Next step" });
  const slider = make("input", { type: "range", min: 0, max: steps.length - 1, ariaLabel: "Step" });
  const place = make("span", { className: "quiet" });
  const controls = make("div", { className: "controls" });
  controls.append(back, slider, next, place);
  holder.prepend(controls);

  const show = (wanted) => {
    const index = Math.max(0, Math.min(steps.length - 1, wanted));
    steps.forEach((step, i) => (step.hidden = i !== index));
    slider.value = index;
    place.textContent = `${index + 1} of ${steps.length}`;
  };
  const move = (by) => show(Number(slider.value) + by);
  back.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  slider.addEventListener("input", () => move(0));
  holder.addEventListener("focusin", () => (moveCurrent = move));
  moveCurrent ??= move;
  show(steps.findIndex((step) => step.classList.contains("departs")));
}

// The arrow keys step the board that was last used. A slider handles them itself.
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || !moveCurrent || event.altKey || event.target.type === "range") return;
  event.preventDefault();
  moveCurrent(by);
});
