// Logs a number, not a string, so FORCE_COLOR would wrap the answer in escape codes.
const [, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
console.log(values.reduce((sum, value) => sum + value, 0));
