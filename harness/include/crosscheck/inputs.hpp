// Valid inputs of a description, as a generator for any RapidCheck property. See
// docs/typed-problems.md.
#pragma once

#include "crosscheck/detail/stock.hpp"

#include <memory>
#include <ostream>

#include "crosscheck/values.hpp"

namespace crosscheck {

// One input, which owns its values.
class Instance : public Values {
 public:
  struct Held;
  explicit Instance(std::shared_ptr<const Held> held);

  // As a program would read it.
  const std::string& text() const;

 private:
  std::shared_ptr<const Held> held_;
};

std::ostream& operator<<(std::ostream& out, const Instance& instance);

// `manifest` is the text of a problem.toml. Counts grow with RapidCheck's size, and every shrink
// keeps the constraints. Throws a std::runtime_error that names the place of a mistake.
rc::Gen<Instance> inputs(std::string_view manifest);

}  // namespace crosscheck
