#include <iostream>
#include <vector>
using namespace std;

struct Ball {
  int r, c, m, s, d;
};

const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};
int N, M, K;
vector<Ball> balls;
vector<Ball> board[50][50];

void settle(int r, int c) {
  const vector<Ball>& here = board[r][c];
  int count = here.size();
  if (count == 1) balls.push_back(here[0]);
  if (count < 2) return;
  int mass = 0, speed = 0, odd = 0;
  for (const Ball& b : here) {
    mass += b.m;
    speed += b.s;
    odd += b.d % 2;
  }
  if (mass < 5) return;
  for (int d = (odd == 0 || odd == count) ? 0 : 1; d < 8; d += 2) {
    balls.push_back({r, c, mass / 5, speed / count, d});
  }
}

int main() {
  cin >> N >> M >> K;
  balls.resize(M);
  for (Ball& b : balls) cin >> b.r >> b.c >> b.m >> b.s >> b.d;
  while (K--) {
    for (Ball b : balls) {
      b.r = (b.r + dr[b.d] * (b.s % N) + N) % N;
      b.c = (b.c + dc[b.d] * (b.s % N) + N) % N;
      board[b.r][b.c].push_back(b);
    }
    balls.clear();
    for (int r = 0; r < N; r++) {
      for (int c = 0; c < N; c++) {
        settle(r, c);
        board[r][c].clear();
      }
    }
  }
  int answer = 0;
  for (const Ball& b : balls) answer += b.m;
  cout << answer << '\n';
}
