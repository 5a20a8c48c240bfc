// process.exit neither throws nor returns, so nothing prints after the answer.
const [, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
setTimeout(() => console.log("timer"), 0);
try {
  console.log(values.reduce((sum, value) => sum + value, 0));
  process.exit(0);
} catch {
  console.log("caught");
} finally {
  console.log("finally");
}
console.log("returned");
