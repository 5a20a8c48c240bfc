// RapidCheck's verbose output: a line on standard error with a character for each run.
#pragma once

#include <optional>

#include "harness/core/os/open_files.hpp"

namespace crosscheck::library {

class Marks {
 public:
  explicit Marks(bool wanted) {
    if (wanted) out_.emplace();
  }
  Marks(const Marks&) = delete;
  ~Marks() { add('\n'); }

  void add(char mark) const {
    if (out_) out_->write({&mark, 1});
  }

 private:
  std::optional<ErrorStream> out_;
};

}  // namespace crosscheck::library
