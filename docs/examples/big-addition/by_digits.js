const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(" ").map((text) => [...text].map(Number));
const digits = [];
for (let carry = 0; a.length || b.length || carry; carry = carry > 9 ? 1 : 0) {
  carry += (a.pop() ?? 0) + (b.pop() ?? 0);
  digits.push(carry % 10);
}
console.log(digits.reverse().join(""));
