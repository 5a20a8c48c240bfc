// Reads to the end of input. A trailing blank line would make the answer NaN.
const lines = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    const words = lines.slice(1).flatMap((line) => line.split(" "));
    console.log(words.reduce((sum, word) => sum + parseInt(word, 10), 0));
  });
