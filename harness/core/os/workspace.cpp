#include "harness/core/os/workspace.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "harness/core/os/process.hpp"
#include "harness/core/os/usage.hpp"

namespace crosscheck {
namespace {

struct Open {
  fs::path folder;
  Descriptor alive;  // The janitor acts when every copy of this is closed.
  pid_t janitor = 0;
  Family family = Family::Search;
} current;

std::string mark_of(Family family) {
  return (family == Family::Side ? "CROSSCHECK_SIDE_RUN=" : "CROSSCHECK_RUN=") +
         current.folder.string();
}

bool is_marked(pid_t pid, const std::string& mark) {
  std::ifstream entries("/proc/" + std::to_string(pid) + "/environ");
  for (std::string entry; std::getline(entries, entry, '\0');) {
    if (entry == mark) return true;
  }
  return false;
}

[[noreturn]] void be_janitor(Pipe& alive) {
  setsid();
  prctl(PR_SET_NAME, "janitor");
  alive.write.close();
  for (const int fd : {0, 1, 2}) close(fd);
  char byte = 0;
  while (read(alive.read.get(), &byte, 1) < 0 && errno == EINTR) continue;
  for (const Family family : {Family::Search, Family::Side}) end_strays(family);
  remove_tree(current.folder);
  _exit(0);
}

}  // namespace

const fs::path& workspace() {
  if (current.janitor != 0) return current.folder;
  const std::string named = environment("TMPDIR");
  // A login may inherit a TMPDIR that is gone, or is another user's.
  const bool is_usable = access(named.c_str(), W_OK) == 0 && fs::space(named).available > 0;
  current.folder = make_temporary_folder(fs::absolute(is_usable ? named : "/tmp"), "crosscheck-");
  Pipe alive;
  const pid_t pid = fork();
  if (pid < 0) fail_system("start a process");
  if (pid == 0) be_janitor(alive);
  current.janitor = pid;
  current.alive = std::move(alive.write);
  return current.folder;
}

void join_family(Family family) { current.family = family; }

std::string workspace_mark() {
  workspace();
  return mark_of(current.family);
}

void end_strays(Family family) {
  if (current.folder.empty()) return;
  const std::string mark = mark_of(family);
  // A process may fork while the list is read, so look until none is found.
  bool found = true;
  for (int round = 0; found && round < 100; ++round) {
    found = false;
    for (const pid_t pid : all_processes())
      found |= is_marked(pid, mark) && kill(pid, SIGKILL) == 0;
    if (found) usleep(1000);
  }
}

void close_workspace() {
  if (current.janitor == 0) return;
  current.alive.close();
  while (waitpid(current.janitor, nullptr, 0) < 0 && errno == EINTR) continue;
  current = Open();
}

const fs::path& Scratch::emptied() {
  std::error_code error;
  if (owner_ == getpid()) {
    for (const auto& entry : fs::directory_iterator(path_, error)) remove_tree(entry.path());
  }
  if (owner_ != getpid() || error) path_ = make_temporary_folder(workspace(), "run-");
  owner_ = getpid();
  return path_;
}

}  // namespace crosscheck
