const [n, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let total = 0;
for (let i = 0; i < n; i++) total += values[i];
console.log(total);
