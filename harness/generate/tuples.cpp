#include "harness/generate/tuples.hpp"

#include <bit>

#include "harness/format/interval_ops.hpp"
#include "harness/support/hash.hpp"

namespace crosscheck {

Tuples::Tuples(const Spec& spec, const Input& input, Narrower& narrower, const Expr& rule,
               Id variable)
    : spec_(spec),
      input_(input),
      narrower_(narrower),
      rule_(rule),
      variable_(variable),
      slots_(std::bit_ceil(2 * std::size_t{input.rows(rule.over)} + 1)) {
  for (const Expr& arg : rule.args) {
    const Id varies = spec.domain(arg.variable).varies;
    if (arg.variable > variable && spec.format().depth(varies) > spec.format().depth(varies_))
      varies_ = varies;
  }
}

std::uint64_t Tuples::prefix(const Cursor& cursor) const {
  const Format& format = spec_.format();
  std::uint64_t hash = cursor[format.depth(rule_.axis)];
  for (const Expr& arg : rule_.args) {
    if (arg.variable < variable_)
      hash = hash_value(input_.columns[arg.variable][cursor[format.depth(arg.axis)]], hash);
  }
  return hash;
}

Tuples::Slot& Tuples::slot(std::uint64_t prefix, Wide value) {
  const std::uint64_t key = hash_value(static_cast<std::int64_t>(value), prefix);
  for (std::size_t at = key;; ++at) {
    Slot& found = slots_[at & (slots_.size() - 1)];
    if (found.uses == 0) found.key = key;
    if (found.key == key) return found;
  }
}

Wide Tuples::next_free(const Cursor& cursor, Wide from) {
  const std::uint64_t before = prefix(cursor);
  Wide free = from;
  while (const Row skip = slot(before, free).skip) free += skip;
  // Shortening the way for next time keeps a column of equal wishes linear.
  while (from < free) {
    Slot& full = slot(before, from);
    from += std::exchange(full.skip, static_cast<Row>(free - from));
  }
  return free;
}

Wide Tuples::capacity(const Cursor& cursor) {
  const Row scope = cursor[spec_.format().depth(varies_)];
  if (capacity_ && capacity_->first == scope) return capacity_->second;
  Wide room = 1;
  for (const Expr& arg : rule_.args) {
    if (arg.variable <= variable_) continue;
    const Domain& domain = spec_.domain(arg.variable);
    const Interval range = narrower_.foresee(arg.variable, variable_ + 1, rule_.over, cursor);
    const Wide values =
        domain.choices.empty() ? range.width() : members_within(domain.choices, range);
    room = times(room, values - (domain.gaps && values > 2 ? 1 : 0));
  }
  capacity_ = {scope, room};
  return room;
}

void Tuples::take(const Cursor& cursor) {
  Slot& used =
      slot(prefix(cursor), input_.columns[variable_][cursor[spec_.format().depth(rule_.over)]]);
  if (++used.uses >= capacity(cursor) && used.skip == 0) used.skip = 1;
}

}  // namespace crosscheck
