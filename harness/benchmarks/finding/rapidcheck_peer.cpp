// Stock RapidCheck on one fireball executable, with the generator that its guide leads to.
//
//   rapidcheck_peer SOLVER SEED SEARCH_SECONDS SHRINK_SECONDS
//
// Prints the smallest failing input that it ran and exits 1, or prints nothing and exits 0.
#include <fcntl.h>
#include <rapidcheck.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "total_mass.hpp"

namespace {

using Tokens = std::vector<int>;

// inRange excludes its maximum and grows with the size. That suits N, K and the list, which should
// start small, but a fireball's fields should cover their ranges from the first case.
rc::Gen<int> uniform(int low, int high) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

// Drops fireballs on a taken cell, since uniqueBy gives up when the list outgrows a small grid.
Tokens draw_input() {
  const int n = *rc::gen::inRange(4, 51);
  const auto balls =
      *rc::gen::container<std::vector<std::tuple<int, int, int, int, int>>>(rc::gen::tuple(
          uniform(1, n), uniform(1, n), uniform(1, 1000), uniform(1, 1000), uniform(0, 7)));
  Tokens tokens{n, 0, *rc::gen::inRange(1, 1001)};
  std::set<std::pair<int, int>> taken;
  for (const auto& [r, c, m, s, d] : balls) {
    if (taken.emplace(r, c).second) tokens.insert(tokens.end(), {r, c, m, s, d});
  }
  tokens[1] = static_cast<int>(taken.size());
  return tokens;
}

std::string to_text(const Tokens& tokens) {
  std::string text;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    text += std::to_string(tokens[i]) + (i % 5 == 2 ? '\n' : ' ');
  }
  return text;
}

// Exits, because RapidCheck would take an exception for a counterexample.
void require(bool succeeded, const char* action) {
  if (succeeded) return;
  std::fprintf(stderr, "rapidcheck_peer: cannot %s\n", action);
  std::exit(2);
}

// The input is written before the solver starts. At most 100 fireballs fit any pipe's buffer.
std::string run(char* solver, const std::string& input) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  require(pipe2(in.data(), O_CLOEXEC) == 0 && pipe2(out.data(), O_CLOEXEC) == 0, "open a pipe");
  require(write(in[1], input.data(), input.size()) == std::ssize(input), "write the input");
  close(in[1]);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out[1], STDOUT_FILENO);
  const std::array<char*, 2> arguments{solver, nullptr};
  pid_t child = 0;
  require(posix_spawn(&child, solver, &actions, nullptr, arguments.data(), environ) == 0,
          "start the solver");
  posix_spawn_file_actions_destroy(&actions);
  close(in[0]);
  close(out[1]);

  std::string output;
  std::array<char, 64> buffer{};
  for (ssize_t size = 0; (size = read(out[0], buffer.data(), buffer.size())) > 0;) {
    output.append(buffer.data(), size);
  }
  close(out[0]);
  waitpid(child, nullptr, 0);
  return output;
}

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

[[noreturn]] void finish(const Tokens& best) {
  std::fputs(to_text(best).c_str(), stdout);
  std::exit(best.empty() ? 0 : 1);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 5) {
    std::fputs("usage: rapidcheck_peer SOLVER SEED SEARCH_SECONDS SHRINK_SECONDS\n", stderr);
    return 2;
  }
  setenv("RC_PARAMS", (std::string("max_success=1000 seed=") + argv[2]).c_str(), 1);
  double deadline = now() + std::stod(argv[3]);
  const double shrink_seconds = std::stod(argv[4]);

  Tokens best;
  const bool passed = rc::check([&] {
    if (now() > deadline) finish(best);  // RapidCheck has no budget of its own.
    const Tokens tokens = draw_input();
    if (run(argv[1], to_text(tokens)) == std::to_string(total_mass(tokens.data())) + '\n') return;
    if (best.empty()) deadline = now() + shrink_seconds;
    if (best.empty() || std::pair(tokens.size(), tokens) < std::pair(best.size(), best)) {
      best = tokens;
    }
    RC_FAIL("wrong answer");
  });
  require(passed || !best.empty(), "generate inputs");
  finish(best);
}
