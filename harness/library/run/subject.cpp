#include "harness/library/run/subject.hpp"

#include <climits>

#include "harness/library/run/argument_names.hpp"

namespace crosscheck::library {
namespace {

double shrink_seconds_of(const detail::Options& options) {
  const bool is_outranked = options.shrink_time == 0.0 && is_in_rc_params("noshrink");
  return asked_shrink_seconds(is_outranked ? kShrinkSeconds
                                           : options.shrink_time.value_or(kShrinkSeconds));
}

std::vector<Argument> arguments_of(const detail::DrawnProperty& property) {
  const std::vector<std::string> names = argument_names(property.source);
  std::vector<Argument> arguments(std::max(names.size(), property.fixed_draws));
  for (Argument& argument : arguments) argument.takes_any_value = property.takes_any_values;
  for (std::size_t i = 0; i < names.size(); ++i) arguments[i].name = names[i];
  for (std::size_t i = 0; i < property.stock.size(); ++i) arguments[i].stock = property.stock[i];
  return arguments;
}

detail::Params params_of(const detail::DrawnProperty& property) {
  const detail::Options& options = property.options;
  detail::Params params = detail::process_params();
  if (options.cases && !is_in_rc_params("max_success"))
    params.maxSuccess = static_cast<int>(std::min<std::int64_t>(*options.cases, INT_MAX));
  if (!is_in_rc_params("max_size")) params.maxSize = options.max_size.value_or(property.usual_size);
  if (shrink_seconds_of(options) == 0) params.disableShrinking = true;
  return params;
}

}  // namespace

Subject::Subject(const detail::DrawnProperty& its_property, const fs::path& its_folder)
    : property(&its_property),
      arguments(arguments_of(its_property)),
      folder(its_folder.filename().string()),
      seed(seed_for_run(its_folder.string(), detail::process_params().seed)),
      params(params_of(its_property)),
      has_max_size(is_in_rc_params("max_size") || its_property.options.max_size),
      limits(case_limits(its_property.options.time_limit)),
      shrink_seconds(shrink_seconds_of(its_property.options)),
      framework(watched_framework()),
      active(its_property.variants.size(), true) {}

Subject Subject::only(std::size_t variant) const {
  Subject narrower = *this;
  for (std::size_t i = 0; i < active.size(); ++i) narrower.active[i] = i == variant;
  return narrower;
}

std::size_t Subject::variant_named(const std::string& name) const {
  const auto found = std::ranges::find(property->variants, name);
  return found == property->variants.end() ? kWhole : found - property->variants.begin();
}

}  // namespace crosscheck::library
