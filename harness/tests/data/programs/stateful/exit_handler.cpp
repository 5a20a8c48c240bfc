// Prints from an atexit handler, then closes stdout.
#include <cstdio>
#include <cstdlib>

int total;

void print_and_close() {
  std::printf("%d\n", total);
  std::fclose(stdout);
}

int main() {
  std::atexit(print_and_close);
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  for (int value = 0; n > 0 && std::scanf("%d", &value) == 1; --n) total += value;
}
