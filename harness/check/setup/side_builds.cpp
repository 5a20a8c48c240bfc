#include "harness/check/setup/side_builds.hpp"

#include <fcntl.h>

#include "harness/core/os/workspace.hpp"
#include "harness/core/support/interrupt.hpp"

namespace crosscheck {

SideBuilds::~SideBuilds() {
  if (builders_.empty()) return;
  // Given a moment, each removes its draft from the cache.
  for (const Child& builder : builders_) kill(builder.pid(), SIGTERM);
  for (const double end = now() + 0.1;
       now() < end && !std::ranges::all_of(builders_, &Child::has_exited);)
    usleep(1000);
  builders_.clear();
  end_strays(Family::Side);
}

void SideBuilds::start(std::vector<Job> jobs, std::uint64_t processes) {
  jobs_ = std::move(jobs);
  const Shared<Outcome>& outcomes = outcomes_.emplace(jobs_.size());
  const Shared<std::atomic<std::size_t>> next;
  const auto build = [&] {
    join_family(Family::Side);
    for (std::size_t job = 0; (job = next[0]++) < jobs_.size(); outcomes[job].has_ended = true) {
      try {
        if (jobs_[job].make) jobs_[job].make();
      } catch (const UserError& error) {
        std::string_view(error.what()).copy(outcomes[job].error.data(), sizeof Outcome::error - 1);
      }
    }
  };
  const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  workspace();
  while (builders_.size() < std::min<std::uint64_t>(processes, jobs_.size()))
    builders_.push_back(Child::fork(build, {nothing.get(), nothing.get(), nothing.get()}));
}

// If the builders have died, whoever needs the build makes it.
bool SideBuilds::await_job(std::size_t job, double until) const {
  while (jobs_[job].make && !outcomes_.value()[job].has_ended &&
         !std::ranges::all_of(builders_, &Child::has_exited)) {
    if (now() >= until) return false;
    check_interrupt();
    usleep(2000);
  }
  return true;
}

bool SideBuilds::await(Kind kind, std::size_t solver, double until) const {
  for (std::size_t job = 0; job < jobs_.size(); ++job) {
    if (jobs_[job].kind != kind || jobs_[job].solver != solver) continue;
    if (!jobs_[job].make || !await_job(job, until)) return false;
    if (const std::string error = outcomes_.value()[job].error.data(); !error.empty())
      throw UserError(error);
  }
  return true;
}

bool SideBuilds::await_all(Kind kind, double until) const {
  for (std::size_t job = 0; job < jobs_.size(); ++job) {
    if (jobs_[job].kind == kind && !await_job(job, until)) return false;
  }
  return true;
}

}  // namespace crosscheck
