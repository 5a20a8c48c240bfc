#include "harness/core/os/dialogue.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <optional>

#include "harness/core/os/messages.hpp"
#include "harness/core/os/usage.hpp"
#include "harness/core/os/workspace.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/files.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr double kSampleSeconds = 0.02;
constexpr double kDeadlockSeconds = 0.25;
constexpr std::size_t kMostKeptBytes = std::size_t{64} << 10;  // Of the lines, and of each stderr.

void keep_end(std::string& text) {
  if (text.size() > 2 * kMostKeptBytes)
    text.replace(0, std::min(text.find('\n', text.size() - kMostKeptBytes), text.size() - 1000),
                 "...");
}

// Closes the descriptor at the end of its stream.
std::string read_waiting(Descriptor& from) {
  std::string text;
  if (from && read_more(from.get(), text) == 0) from.close();
  return text;
}

// We keep the read end of its input open, so writing there never breaks.
struct Speaker {
  Speaker(const Command& command, const Limits& its_limits)
      : limits(its_limits),
        child(Child::spawn(command,
                           {in.read.get(), streams.out.write.get(), streams.err.write.get()},
                           limits.megabytes)) {
    streams.out.write.close();
    streams.err.write.close();
    fcntl(in.write.get(), F_SETFL, O_NONBLOCK);
  }

  void end() {
    if (!std::exchange(has_ended, true)) exit = child.end(std::move(exit));
    exit = held_to(std::move(exit), limits);
  }

  void end_for(Overrun overrun) {
    if (!has_ended) exit.overrun = overrun;
    end();
  }

  // Returns whether it has been at work.
  bool sample() {
    if (has_ended) return false;
    const Usage usage = group_usage(child.pid(), true, limits.megabytes);
    const bool works =
        usage.runnable || usage.seconds != std::exchange(exit.seconds, usage.seconds);
    exit.megabytes = std::max(exit.megabytes, usage.megabytes);
    const Exit so_far = held_to({.seconds = usage.seconds, .megabytes = usage.megabytes}, limits);
    if (so_far.overrun != Overrun::None) end_for(so_far.overrun);
    return works;
  }

  const Limits limits;
  Pipe in;
  Streams streams;
  Child child;
  Exit exit;
  std::string unheard;  // What is still to be written to it.
  std::size_t said = 0;
  bool has_ended = false;
};

class Conversation {
 public:
  Conversation(const Command& solver, const Limits& solvers_limits, const Command& interactor,
               const Limits& interactors_limits)
      : interactor_(interactor, interactors_limits),
        solver_(solver, solvers_limits),
        deadlock_mark_(workspace() /
                       ("deadlocked-" + std::to_string(hash_text(join(solver.words, "\n"))))) {}

  Dialogue run(const std::function<bool(const Exit&)>& may_accept) {
    // What the interactor says once the solver has been stopped is no part of the dialogue.
    while (solver_.exit.overrun == Overrun::None && !(solver_.has_ended && interactor_.has_ended) &&
           !(interactor_.has_ended && end_ == Dialogue::End::InteractorFirst &&
             !may_accept(interactor_.exit))) {
      await_news(kSampleSeconds);
      relay(solver_, interactor_);
      if (solver_.exit.overrun != Overrun::None) break;
      relay(interactor_, solver_);
      if (now() >= sampled_ + kSampleSeconds) watch();
    }
    solver_.end();
    interactor_.end();
    dialogue_.solver = std::move(solver_.exit);
    dialogue_.interactor = std::move(interactor_.exit);
    dialogue_.end = end_.value_or(Dialogue::End::SolverFirst);
    return std::move(dialogue_);
  }

 private:
  // Returns whether there is any.
  bool await_news(double seconds) {
    std::vector<pollfd> fds;
    for (const Speaker* one : {&solver_, &interactor_}) {
      if (one->has_ended) continue;
      fds.insert(fds.end(), {{one->streams.out.read.get(), POLLIN, 0},
                             {one->streams.err.read.get(), POLLIN, 0},
                             {one->unheard.empty() ? -1 : one->in.write.get(), POLLOUT, 0},
                             {one->child.ended_descriptor(), POLLIN, 0}});
    }
    const int ready = poll(fds.data(), fds.size(), static_cast<int>(seconds * 1000));
    check_interrupt();
    return ready != 0;
  }

  void note(bool is_solvers, std::string_view text) {
    if (dialogue_.is_mid_line && dialogue_.is_solvers_turn == is_solvers) dialogue_.lines += '\n';
    for (const char letter : text) {
      if (dialogue_.lines.empty() || dialogue_.lines.ends_with('\n'))
        dialogue_.lines += is_solvers ? "> " : "< ";
      dialogue_.lines += letter;
    }
    keep_end(dialogue_.lines);
    dialogue_.is_solvers_turn = !is_solvers;
    dialogue_.is_mid_line = !text.ends_with('\n');
    active_ = now();
  }

  void relay(Speaker& from, Speaker& to) {
    const bool has_exited = !from.has_ended && from.child.has_exited();
    for (int reads = from.has_ended ? 0 : has_exited ? kReadsToEmptyPipe : 1; reads > 0; --reads) {
      const std::string text = read_waiting(from.streams.out.read);
      const std::string errors = read_waiting(from.streams.err.read);
      if (text.empty() && errors.empty()) break;
      if (!text.empty()) note(&from == &solver_, text);
      to.unheard += text;
      keep_end(from.exit.err += errors);
      if ((from.said += text.size()) > from.limits.output) from.end_for(Overrun::Output);
    }
    if (has_exited) from.end();
    const ssize_t sent =
        to.unheard.empty() ? 0 : write(to.in.write.get(), to.unheard.data(), to.unheard.size());
    to.unheard.erase(0, static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    if (!from.has_ended && from.streams.out.read) return;
    if (!end_)
      end_ = &from == &solver_ ? Dialogue::End::SolverFirst : Dialogue::End::InteractorFirst;
    // The solver is left waiting until the verdict is known, so that it adds no noise to a
    // rejection.
    if (to.unheard.empty() && (&from == &solver_ || from.has_ended)) to.in.write.close();
  }

  // Where a pause would look the same, a solver's first deadlock is waited out.
  bool is_deadlock(bool is_over) {
    const Wait wait = std::max(wait_of(solver_.child.pid()), wait_of(interactor_.child.pid()));
    const bool both_wait =
        wait == Wait::ForInput || (wait == Wait::Unknown && (is_over || is_file(deadlock_mark_)));
    // One may have woken since it was sampled, and now be at work or await a reply to a new line.
    return both_wait && !solver_.sample() && !interactor_.sample() && !await_news(0);
  }

  void watch() {
    // If we were held up ourselves, so may they have been.
    if (now() > sampled_ + 5 * kSampleSeconds) active_ = now();
    sampled_ = now();
    const bool solver_works = solver_.sample();
    if (interactor_.sample() || solver_works) active_ = now();
    const double idle = now() - active_;
    const bool is_over = idle > solver_.limits.seconds + 1;
    if (idle > kDeadlockSeconds && !end_ && is_deadlock(is_over)) {
      end_ = Dialogue::End::Deadlock;
      write_file(deadlock_mark_, "");
      if (dialogue_.is_solvers_turn) look_for_unflushed();
      solver_.end_for(Overrun::Idle);
    } else if (is_over) {
      (solver_.has_ended ? interactor_ : solver_).end_for(Overrun::Idle);
    }
  }

  // At the end of its input it most often exits, or writes on until its buffer is full.
  void look_for_unflushed() {
    solver_.in.write.close();
    pollfd out{solver_.streams.out.read.get(), POLLIN, 0};
    poll(&out, 1, static_cast<int>(kDeadlockSeconds * 1000));
    dialogue_.held_back = read_waiting(solver_.streams.out.read);
    if (!dialogue_.held_back.empty()) end_ = Dialogue::End::Unflushed;
  }

  Speaker interactor_;
  Speaker solver_;
  fs::path deadlock_mark_;  // It tells every worker that this solver has had one.
  Dialogue dialogue_;
  std::optional<Dialogue::End> end_;
  double sampled_ = now();
  double active_ = now();
};

}  // namespace

Dialogue converse(const Command& solver, const Limits& solvers_limits, const Command& interactor,
                  const Limits& interactors_limits,
                  const std::function<bool(const Exit&)>& may_accept) {
  return Conversation(solver, solvers_limits, interactor, interactors_limits).run(may_accept);
}

}  // namespace crosscheck
