// Assigns names that it never declares, which fails in strict mode and in an ES module.
words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
total = 0;
for (i = 1; i < words.length; i++) total += Number(words[i]);
console.log(total);
