#include "harness/core/support/interrupt.hpp"

namespace crosscheck {
namespace {

volatile std::sig_atomic_t caught = 0;

void on_signal(int signal) {
  if (signal == SIGPIPE || signal == SIGXFSZ) return;
  caught = 1;
  interrupt_pending = 1;
}

}  // namespace

void catch_signals() {
  struct sigaction action {};
  action.sa_handler = on_signal;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) {
    struct sigaction before {};
    sigaction(signal, &action, &before);
    if (signal == SIGHUP && before.sa_handler == SIG_IGN)
      sigaction(signal, &before, nullptr);  // Under nohup.
  }
  std::signal(SIGCHLD, SIG_DFL);
}

bool interrupted() { return caught != 0; }

}  // namespace crosscheck
