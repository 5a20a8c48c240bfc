// Listens on process.stdin, and prints from an exit handler. Listeners left over would print again.
let text = "";
let total = 0;
process.stdin.resume();
process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => {
  for (const word of text.trim().split(/\s+/).slice(1)) total += Number(word);
});
process.on("exit", () => console.log(total));
