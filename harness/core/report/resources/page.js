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

const movers = new Map();

// Scrolls a wide board sideways only, so that the page stays where it is.
function revealDifference(step) {
  for (const box of step.querySelectorAll(".scroll")) {
    const cell = box.querySelector(".differs")?.getBoundingClientRect();
    const frame = box.getBoundingClientRect();
    if (cell) box.scrollLeft += cell.left + cell.width / 2 - (frame.left + frame.width / 2);
  }
}

for (const holder of document.querySelectorAll(".steps")) {
  const steps = [...holder.querySelectorAll(".step")];
  if (steps.length === 1) revealDifference(steps[0]);
  if (steps.length < 2) continue;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const back = make("button", { type: "button", textContent: "←", ariaLabel: "Previous step" });
  const next = make("button", { type: "button", textContent: "→", ariaLabel: "Next step" });
  const slider = make("input", { type: "range", min: 0, max: steps.length - 1, ariaLabel: "Step" });
  const place = make("span", { className: "quiet" });
  place.style.minWidth = `${2 * String(steps.length).length + 4}ch`;
  const controls = make("div", { className: "controls" });
  controls.append(back, slider, next, place);
  holder.prepend(controls);

  const show = (wanted) => {
    const index = Math.max(0, Math.min(steps.length - 1, wanted));
    // If the page became shorter it would scroll, and the buttons would move under the pointer.
    if (steps.some((step) => step.hidden)) holder.style.minHeight = `${holder.getBoundingClientRect().height}px`;
    steps.forEach((step, i) => (step.hidden = i !== index));
    slider.value = index;
    place.textContent = `${index + 1} of ${steps.length}`;
    revealDifference(steps[index]);
  };
  const move = (by) => show(Number(slider.value) + by);
  back.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  slider.addEventListener("input", () => move(0));
  movers.set(holder, move);
  show(steps.findIndex((step) => step.classList.contains("departs")));
}

function heightInView(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

// The arrow keys step a board that is in view, the focused one first. A slider handles them itself,
// and a focused line or board that is too wide scrolls.
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const target = event.target;
  const scrolls = target.matches("pre, .scroll") && target.scrollWidth > target.clientWidth;
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!by || scrolls || isModified || (target.type === "range" && heightInView(target) > 0)) return;
  const inView = [...movers.keys()].filter((holder) => heightInView(holder) > 0);
  inView.sort((a, b) => b.contains(target) - a.contains(target) || heightInView(b) - heightInView(a));
  if (inView.length === 0) return;
  event.preventDefault();
  // The focused board is about to be hidden.
  if (target.closest(".step")) inView[0].focus({ preventScroll: true });
  movers.get(inView[0])(by);
});
