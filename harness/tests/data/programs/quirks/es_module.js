// An ES module in a .js file, with no package.json to say so.
import { readFileSync } from "fs";

const [, ...values] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
console.log(values.reduce((sum, value) => sum + value, 0));
