// Follows a method-style solution, which crosscheckLoad() evaluates, and calls it.
(() => {
  const fs = require("fs");
  const lines = fs.readFileSync(0, "utf8").trim().split("\n");
  const show = (value) => {
    if (value === undefined || value === null) return "";
    if (typeof value !== "object") return String(value);
    const items = [...value];
    return items.map(show).join(typeof items[0] === "object" ? "\n" : " ");
  };
  // Whatever the solution prints is not its answer.
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...all) => process.stderr.write(...all);
  write(`${show(crosscheckLoad()(...lines.map((line) => JSON.parse(line))))}\n`);
})();
