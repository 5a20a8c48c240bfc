// Collects lines from readline, and answers and exits when it closes.
const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const lines = [];
reader.on("line", (line) => {
  lines.push(line);
  if (lines.length === 2) reader.close();
});
reader.on("close", () => {
  console.log(lines[1].split(" ").reduce((sum, word) => sum + Number(word), 0));
  process.exit();
});
