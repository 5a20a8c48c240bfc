// Keeps its state on the global object, a prototype, process and a required module.
const fs = require("fs");

const [, ...values] = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const holders = [globalThis, Array.prototype, process, fs];
values.forEach((value, i) => {
  const holder = holders[i % holders.length];
  holder.subtotal = (holder.subtotal ?? 0) + value;
});
console.log(holders.reduce((sum, holder) => sum + (holder.subtotal ?? 0), 0));
