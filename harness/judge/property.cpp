#include "harness/judge/property.hpp"

#include <fmt/format.h>
#include <rapidcheck/detail/Results.h>

#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

const detail::Property& named(const Task& task, const std::string& name) {
  std::vector<std::string> names;
  for (const detail::Property& property : task.code.properties) {
    if (property.name == name) return property;
    names.push_back(property.name);
  }
  throw UserError(
      fmt::format("{} has no property {}; {}", task.name(), quote(name), suggest(name, names)));
}

}  // namespace

bool has_property(const Task& task, const std::string& solver, const std::string& property) {
  const std::vector<std::string>& only = named(task, property).solvers;
  return only.empty() || std::count(only.begin(), only.end(), solver) > 0;
}

std::shared_ptr<Solver> property_solver(const Task& task, const detail::Variant& variant,
                                        const std::string& property) {
  if (!has_property(task, variant.name, property))
    throw UserError(fmt::format("the property {} does not apply to {}", property, variant.name));
  return function_solver([&variant, &check = named(task, property).check](const Case& input) {
    try {
      check(input.typed(), variant, hash_input(input.input()));
    } catch (const rc::detail::CaseResult& result) {
      if (result.type == rc::detail::CaseResult::Type::Failure)
        return replace_all(result.description, "\n\n", "\n") + "\n";
    }
    return std::string(kHolds);
  });
}

}  // namespace crosscheck
