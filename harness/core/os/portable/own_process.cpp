// Standard C++ cannot name its own program or process, or set a variable. Only this file asks the
// system.
#include "harness/core/os/own_process.hpp"

#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "harness/core/support/clock.hpp"

#include <unistd.h>
#ifdef __APPLE__
#include <crt_externs.h>
#endif

namespace crosscheck {
namespace {

// With the program's name first.
Words command_line() {
#if defined(_WIN32)
  if (__argv != nullptr) return {__argv, __argv + __argc};
#elif defined(__APPLE__)
  return {*_NSGetArgv(), *_NSGetArgv() + *_NSGetArgc()};
#endif
  Words words;
  std::ifstream file("/proc/self/cmdline");
  for (std::string word; std::getline(file, word, '\0');) words.push_back(word);
  return words.empty() ? Words{"PROGRAM", "ARGUMENTS"} : words;
}

// Before a test can change the working folder.
const fs::path& program_at_start() {
  static const fs::path& path = *new fs::path([] {
    std::error_code ignored;
    return fs::absolute(command_line()[0], ignored).lexically_normal();
  }());
  return path;
}
[[maybe_unused]] const fs::path& kProgramAtStart = program_at_start();

}  // namespace

bool is_portable_build() { return true; }

fs::path own_executable() { return program_at_start(); }

Words own_arguments() {
  const Words words = command_line();
  return {words.begin() + 1, words.end()};
}

// GoogleTest may fork for a death test.
int own_process_id() { return getpid(); }

double roughly_now() { return now(); }

void set_environment(const char* name, const std::string& value) {
#ifdef _WIN32
  _putenv_s(name, value.c_str());
#else
  setenv(name, value.c_str(), 1);
#endif
}

void write_error(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
  std::fflush(stderr);
}

}  // namespace crosscheck
