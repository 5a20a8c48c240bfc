// Answers at the end of a chain of timers. An unreferenced timer must neither delay it nor fire.
const [, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
setTimeout(() => console.log("unreferenced"), 60_000).unref();
let total = 0;
const interval = setInterval(() => {
  for (const value of values.splice(0, 20)) total += value;
  if (values.length > 0) return;
  clearInterval(interval);
  setTimeout(() => setImmediate(() => process.nextTick(() => console.log(total))), 2);
}, 1);
