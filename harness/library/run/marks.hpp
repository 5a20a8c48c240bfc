// RapidCheck's verbose output: a line on standard error with a character for each run.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include "harness/core/support/files.hpp"

namespace crosscheck::library {

// Workers have no standard error of their own, so it keeps a copy for them to inherit.
class Marks {
 public:
  explicit Marks(bool wanted) : out_(wanted ? fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3) : -1) {}
  Marks(const Marks&) = delete;
  ~Marks() { add('\n'); }

  void add(char mark) const {
    if (out_) write_all(out_.get(), {&mark, 1});
  }

 private:
  Descriptor out_;
};

}  // namespace crosscheck::library
