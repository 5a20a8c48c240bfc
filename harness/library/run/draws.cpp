#include "harness/library/run/draws.hpp"

#include <fmt/format.h>

#include "harness/core/guide/trace.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/generators/recovering.hpp"
#include "harness/library/record/size_probe.hpp"

namespace crosscheck::library {
namespace {

constexpr int kFirstStepPastUsual = 30;

// As far as the path goes. It is cut where the generator, which may have changed, has no such
// shrink.
Tree walk(Tree tree, std::vector<std::size_t>& path) {
  for (std::size_t step = 0; step < path.size(); ++step) {
    if (auto next = rc::seq::at(tree.shrinks(), path[step]))
      tree = std::move(*next);
    else
      path.resize(step);
  }
  return tree;
}

// Ranges of numbers differ only at large sizes, where other generators may be too slow to try.
std::string fingerprint(const rc::Gen<detail::Any>& gen, const detail::Any& value, int size) {
  const std::string json = json_of(value);
  const bool number = !json.empty() && nlohmann::json::parse(json).is_number();
  std::string text = detail::type_of(value);
  for (std::uint64_t seed = 1; seed <= (number ? 4 : 2); ++seed) {
    try {
      const detail::Any sample =
          gen(rc::Random(seed), number ? rc::kNominalSize : std::max(size, 10)).value();
      const std::string shown = steadily_shown(sample);
      // Saved cases hold this hash. If it changes, their draws can be matched only by type.
      text += has_any(shown, {"<?"}) ? json_of(sample) : shown;
    } catch (...) {  // It is no value of the case, so even an RC_PRE is not the case's own.
      text += "none";
    }
  }
  return fmt::format("{:08x}", hash_text(text) >> 32);
}

rc::Random part_for(rc::Random whole, std::size_t draw) {
  for (; draw > 0; --draw) whole.split();
  return whole.split();
}

// For ordinary random numbers. Only recorded ones are kept from running wild at a large size.
int safe_size(const DrawnCase& plan) {
  return plan.choices.empty() ? plan.size : std::min(plan.size, rc::kNominalSize);
}

}  // namespace

Randomness start_case(const DrawnCase& plan, Recorder* recorder) {
  if (plan.choices.empty()) return {nullptr, plan.seeded()};
  return {recorder, recorder->start(plan.choices, plan.style, mix(plan.seed, plan.number))};
}

void Drawer::start(Recorder* recorder) {
  new (&from_) Randomness(start_case(plan, recorder));  // A copy would stall the processor.
  if (plan.saved) beside_saved_ = plan.seeded();
  next_ = waited_ = 0;
  used_.clear();
  stale.clear();
  report.reset();
}

// Each tree leaves the list before it is destroyed, as the report of a crash there reads the list.
void Drawer::finish() {
  latest_.reset();
  trees.clear();
  while (!held_.empty()) {
    const detail::HeldTree last = std::move(held_.back());
    held_.pop_back();
  }
}

DrawnCase Drawer::recorded() const {
  DrawnCase whole = plan;
  whole.style = {};
  if (from_.recorder != nullptr && !plan.saved) whole.choices = from_.recorder->choices();
  return whole;
}

void Drawer::set_tracing(bool on) const {
  if (is_traced) Tracing::pause(!on);
}

void describe(const detail::Any& value, Draw& draw) {
  draw.type = plain_type_of(value);
  draw.shown = steadily_shown(value);
  draw.json = json_of(value);
  draw.text = text_of(value);
  draw.code = code_for(value);
}

std::vector<Draw> Drawer::described() const {
  std::vector<Draw> draws(plan.saved ? 0 : held_.size());
  for (std::size_t i = 0; i < draws.size(); ++i) {
    if (i < arguments_.size()) draws[i].name = arguments_[i].name;
    describe(held_[i].value(), draws[i]);
  }
  return plan.saved ? plan.draws : draws;
}

std::size_t Drawer::choose_saved(const Draw& made) {
  const Matching& matching = plan.matching;
  used_.resize(plan.draws.size());
  const auto take = [&](std::size_t index) {
    if (index == matching.delayed && waited_++ < matching.delay) return kNoDraw;
    used_[index] = true;
    return index;
  };
  for (std::size_t turn = 0; turn < plan.draws.size(); ++turn) {
    const std::size_t i = matching.order.empty() ? turn : matching.order[turn];
    if (!used_[i] && plan.draws[i].identity() == made.identity()) return take(i);
  }
  for (const std::size_t i : matching.by_type) {
    if (!used_[i] &&
        (plan.draws[i].type == made.type || std::ranges::contains(matching.by_order, i)))
      return take(i);
  }
  return kNoDraw;
}

// The least of the large sizes comes first, as a generator may do far too much with a greater one.
int Drawer::size_for(const rc::Gen<detail::Any>& gen) const {
  if (!plan.is_large() || from_.recorder == nullptr) return plan.size;
  const auto only_lengthens = [&](int size) {
    const auto probe = [&] {
      return effect_of_size(gen, plan.usual_size, size, steadily_shown,
                            from_.recorder->is_probing())
          .only_lengthens;
    };
    if (next_ > arguments_.size()) return probe();
    std::map<int, bool>& known = arguments_[next_ - 1].takes_size;
    if (!known.contains(size)) known[size] = probe();
    return known[size];
  };
  const int first = std::min(plan.size, plan.usual_size + kFirstStepPastUsual);
  return only_lengthens(first) && (first == plan.size || only_lengthens(plan.size)) &&
                 !plan.only_probes
             ? plan.size
             : plan.usual_size;
}

// From the choices or the seed of a saved draw, and its shrinks.
Tree Drawer::made_again(const rc::Gen<detail::Any>& gen, std::size_t source) const {
  const Draw& saved = plan.draws[source];
  std::vector<std::size_t> path = saved.path;
  const rc::Random random = part_for(saved.has_choices ? from_.root : plan.seeded(), source);
  const bool may_be_stock = plan.has_stock_arguments && next_ <= arguments_.size();
  const rc::Gen<detail::Any> maker = may_be_stock ? arguments_[next_ - 1].stock.value_or(gen) : gen;
  return walk(maker(random, size_for(maker)), path);
}

bool Drawer::is_legal(const rc::Gen<detail::Any>& gen, const Draw& made) const {
  const Draw& saved = plan.draws[made.source];
  if (made.type != saved.type) return false;
  if (saved.is_placement() || (next_ <= arguments_.size() && arguments_[next_ - 1].takes_any_value))
    return true;
  if (!saved.has_choices || !can_record())
    return !made.generator.empty() && made.generator == saved.generator;
  try {
    const detail::Any own = made_again(gen, made.source).value();
    Loading loading;
    return json_of(own) == json_of(loader_for(own)(parse_json(saved.json), loading));
  } catch (...) {
    return false;
  }
}

detail::Any Drawer::as_saved(const rc::Gen<detail::Any>& gen, const detail::Any& sample,
                             Draw& made) {
  const Draw& saved = plan.draws[made.source];
  const std::string which =
      saved.name.empty() ? fmt::format("draw {}", made.source + 1) : quote(saved.name);
  if (saved.given != nullptr) {
    latest_ = rc::shrinkable::lambda([given = saved.given] { return given->make(); });
    if (saved.type == made.type) return latest_->value();
    stale = fmt::format("{} is a {}, and not a {}", which, saved.type, made.type);
    throw Enough{};
  }
  if (saved.json.empty()) {
    if (saved.has_choices && !can_record()) {
      stale = which + " was saved as its choices, which are off because " + why_not_recorded();
      throw Enough{};
    }
    latest_ = made_again(gen, made.source);
    detail::Any value = latest_->value();
    // Another compiler or system may spell its type otherwise.
    if (made.type == saved.type ? may_show_the_same(steadily_shown(value), saved.shown)
                                : is_readable(saved.shown) && steadily_shown(value) == saved.shown)
      return value;
    stale = fmt::format("{} was {}, and is now {}", which, quote(saved.shown),
                        quote(steadily_shown(value)));
    throw Enough{};
  }
  if (plan.matching.must_be_legal && !is_legal(gen, made)) {
    stale = which + " is no value of its generator";
    throw Enough{};
  }
  try {
    const Loading how{plan.matching.reading, json_of(sample)};
    latest_ = rc::shrinkable::lambda([load = loader_for(sample), json = saved.json, how] {
      Loading own = how;
      return load(parse_json(json), own);
    });
    Loading first = how;
    detail::Any value = loader_for(sample)(parse_json(saved.json), first);
    made.readings = first.readings;
    return value;
  } catch (const std::exception& error) {
    stale = fmt::format("{} is {}, which is no value of {} ({})", which, quote(saved.json),
                        made.type, error.what());
    throw Enough{};
  }
}

// Every draw first makes a value of its own, to learn its type. A picky generator may manage that
// only with the choices that were saved.
Tree Drawer::new_beside_saved(const rc::Gen<detail::Any>& gen, const rc::Random& random) const {
  Tree tree = gen(random, safe_size(plan));
  for (std::size_t i = 0; from_.recorder != nullptr && i < plan.draws.size(); ++i) {
    try {
      tree.value();
      break;
    } catch (...) {
      tree = gen(part_for(from_.root, (next_ - 1 + i) % plan.draws.size()), size_for(gen));
    }
  }
  return tree;
}

// What generators do is recorded, and not traced.
auto Drawer::while_drawing(const auto& work) {
  if (from_.recorder == nullptr) return work();
  set_tracing(false);
  from_.recorder->listen();
  try {
    auto result = work();
    set_tracing(true);
    return result;
  } catch (const Recorder::TooLarge&) {
    throw rc::GenerationFailure("the case grew too large");
  }
}

detail::Any Drawer::draw(const rc::Gen<detail::Any>& gen) {
  return while_drawing([&] {
    if (!plan.is_large() || from_.recorder == nullptr) return make(gen);
    if (!report) report = take_sanitizer_report();
    detail::Any value = make(gen);
    if (std::optional<SanitizerReport> own = take_sanitizer_report()) {
      // Past the usual size, some of RapidCheck's own generators shift by too many bits.
      if (!is_users({"", own->cause.place})) throw Recorder::TooLarge{};
      if (!report) report = std::move(own);
    }
    return value;
  });
}

bool Drawer::draw_unseen(const Make& make) {
  if (keeps_trees || plan.saved || plan.is_large() || inspect != nullptr) return false;
  ++next_;
  held_.push_back(while_drawing([&] { return make(from_.root.split(), plan.size); }));
  return true;
}

std::function<detail::Any()> Drawer::latest() const {
  return [tree = latest_ ? detail::HeldTree(*latest_) : held_.back()] { return tree.value(); };
}

detail::Any Drawer::make(const rc::Gen<detail::Any>& gen) {
  const rc::Random random = (plan.saved ? beside_saved_ : from_.root).split();
  const std::size_t index = next_++;
  if (!keeps_trees) {
    Tree tree = gen(random, size_for(gen));
    detail::Any value = tree.value();
    held_.emplace_back(std::move(tree));
    if (inspect != nullptr) (*inspect)(index, gen, random, value);
    return value;
  }

  Draw made{.name = gen.name().empty() && index < arguments_.size() ? arguments_[index].name
                                                                    : gen.name()};
  std::set<int> sizes;
  const NotingSizes noting(plan.is_large() ? &sizes : nullptr);
  if (!plan.saved && index < plan.draws.size()) made.path = plan.draws[index].path;
  if (index == trees.size())
    trees.push_back(plan.saved ? new_beside_saved(gen, random)
                               : walk(gen(random, size_for(gen)), made.path));
  detail::Any value = latest_.emplace(trees[index]).value();
  made.sizes.assign(sizes.begin(), sizes.end());
  if (made.name.empty() && (identifies || plan.saved))
    made.generator = fingerprint(gen, value, safe_size(plan));
  if (plan.saved) {
    made.type = plain_type_of(value);
    made.source = choose_saved(made);
    if (made.source != kNoDraw) value = as_saved(gen, value, made);
    if (plan.matching.recovers_choices)
      made.recovered = recover_choices(gen, value).value_or(Choices());
  }
  if (inspect != nullptr) (*inspect)(index, gen, random, value);
  if (tell) {
    describe(value, made);
    tell(made);
  }
  if (next_ == most_draws) throw Enough{};
  return value;
}

}  // namespace crosscheck::library
