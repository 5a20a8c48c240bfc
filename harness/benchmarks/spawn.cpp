// The baseline for running executables: bench_spawn PROGRAM INPUT_FILE COUNT starts the program
// that many times, and reads its output. It generates and judges nothing.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const std::array<char*, 2> words{argv[1], nullptr};
  for (int left = std::atoi(argv[3]); left > 0; --left) {
    std::array<int, 2> out{};
    if (pipe2(out.data(), O_CLOEXEC) != 0) return 1;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, argv[2], O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, out[1], 1);
    pid_t child = 0;
    if (posix_spawn(&child, argv[1], &actions, nullptr, words.data(), environ) != 0) return 1;
    posix_spawn_file_actions_destroy(&actions);
    close(out[1]);
    std::array<char, 4096> buffer{};
    while (read(out[0], buffer.data(), buffer.size()) > 0) continue;
    close(out[0]);
    int status = 0;
    if (waitpid(child, &status, 0) < 0 || status != 0) return 1;
  }
}
