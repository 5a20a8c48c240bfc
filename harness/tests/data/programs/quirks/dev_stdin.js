// Opens /dev/stdin by name, which fails when standard input is a socket.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const values = lines[1].split(" ").map(Number);
console.log(values.reduce((sum, value) => sum + value, 0));
