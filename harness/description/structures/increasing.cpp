// increasing(x, ...): sorted and distinct.
#include "harness/description/structures/structures.hpp"

namespace crosscheck {
namespace {

std::optional<Flaw> check_increasing(const Group& group) {
  Cursor previous{};
  return group.first_where("is out of order", [&](const Cursor& cursor, Row row) {
    const bool stalls = row != group.rows.begin && group.compare(previous, cursor) >= 0;
    previous = cursor;
    return stalls;
  });
}

void plan_increasing(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  kSorted.plan(spec, rule, plan);
  kDistinct.plan(spec, rule, plan);
}

void imply_increasing(Implied& implied) { kDistinct.imply(implied); }

}  // namespace

const Structure kIncreasing{"increasing", Arguments::Tuple, check_increasing, plan_increasing,
                            imply_increasing};

}  // namespace crosscheck
