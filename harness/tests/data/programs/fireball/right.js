const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M, K] = lines[0].split(" ").map(Number);
const dr = [-1, -1, 0, 1, 1, 1, 0, -1];
const dc = [0, 1, 1, 1, 0, -1, -1, -1];

let balls = lines.slice(1, M + 1).map((line) => {
  const [r, c, m, s, d] = line.split(" ").map(Number);
  return { r: r - 1, c: c - 1, m, s, d };
});

for (let turn = 0; turn < K; turn++) {
  const cells = new Array(N * N).fill(null);
  for (const ball of balls) {
    ball.r = (ball.r + dr[ball.d] * (ball.s % N) + N) % N;
    ball.c = (ball.c + dc[ball.d] * (ball.s % N) + N) % N;
    const cell = ball.r * N + ball.c;
    if (cells[cell]) cells[cell].push(ball);
    else cells[cell] = [ball];
  }
  balls = [];
  for (const group of cells) {
    if (!group) continue;
    if (group.length === 1) {
      balls.push(group[0]);
      continue;
    }
    const { r, c } = group[0];
    const m = Math.floor(group.reduce((sum, ball) => sum + ball.m, 0) / 5);
    const s = Math.floor(group.reduce((sum, ball) => sum + ball.s, 0) / group.length);
    if (m === 0) continue;
    const alike = group.every((ball) => ball.d % 2 === group[0].d % 2);
    for (let d = alike ? 0 : 1; d < 8; d += 2) balls.push({ r, c, m, s, d });
  }
}

console.log(balls.reduce((sum, ball) => sum + ball.m, 0));
