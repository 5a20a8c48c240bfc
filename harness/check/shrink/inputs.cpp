#include "crosscheck/inputs.hpp"

#include "harness/check/shrink/shrinker.hpp"

namespace crosscheck {

struct Described {
  explicit Described(std::string_view manifest)
      : problem{parse_manifest(std::string(manifest), "the description")} {}

  LoadedProblem problem;
  Generator generator{problem, problem.manifest.profiles[0].spec};
};

struct Instance::Held {
  std::shared_ptr<Described> source;
  Case input;
};

namespace {

using Holder = std::shared_ptr<const Instance::Held>;

Holder hold(const std::shared_ptr<Described>& source, Input input) {
  return std::make_shared<const Instance::Held>(
      Instance::Held{source, Case(source->problem, std::move(input))});
}

// A stage's candidates are worked out only when those of the stages before have all been tried.
rc::Seq<Holder> smaller_than(const Holder& held) {
  const auto stage = [held](std::size_t index) -> rc::Maybe<rc::Seq<Holder>> {
    auto inputs = shrinks_of(held->source->problem, held->source->generator.builder().spec(),
                             held->input.input(), index);
    if (!inputs) return rc::Nothing;
    return rc::seq::map(rc::seq::fromContainer(std::move(*inputs)),
                        [held](Input input) { return hold(held->source, std::move(input)); });
  };
  const auto stages = rc::seq::takeWhile(rc::seq::map(rc::seq::index(), stage),
                                         [](const auto& one) { return static_cast<bool>(one); });
  return rc::seq::mapcat(stages, [](rc::Maybe<rc::Seq<Holder>>&& one) { return std::move(*one); });
}

}  // namespace

Instance::Instance(std::shared_ptr<const Held> held)
    : Values(held->input.problem().format(), held->input.input()), held_(std::move(held)) {}

const std::string& Instance::text() const { return held_->input.text(); }

std::ostream& operator<<(std::ostream& out, const Instance& instance) {
  return out << instance.text();
}

rc::Gen<Instance> inputs(std::string_view manifest) {
  return [source = std::make_shared<Described>(manifest)](const rc::Random& random, int size) {
    Dice dice(random);
    const Holder made = hold(source, source->generator.fresh(dice, 1 + std::max(size, 0)).input());
    return rc::shrinkable::map(rc::shrinkable::shrinkRecur(made, &smaller_than),
                               [](Holder held) { return Instance(std::move(held)); });
  };
}

}  // namespace crosscheck
