#include "harness/library/generators/source.hpp"

#include <unordered_map>
#include <unordered_set>

#include "harness/core/support/hash.hpp"
#include "harness/library/record/size_probe.hpp"

namespace crosscheck::library {

// Without a recorder, each number is known by its key, which depends only on its place in the tree.
struct Source::Session {
  struct Number {
    std::uint64_t key;
    Wide value;
    Wide simplest;
  };

  Recorder* recorder;
  std::uint64_t seed;
  int size;
  std::unordered_map<std::uint64_t, Wide> fixed = {};
  std::unordered_set<std::uint64_t> dropped = {};
  std::vector<Number> numbers = {};
  std::vector<std::uint64_t> items = {};  // That could be dropped.
};

namespace {

constexpr int kProbedOwnSize = 2;

using Make = std::function<detail::Value(Source&)>;
using Shrinkable = rc::Shrinkable<detail::Made>;

// One value that was made without a recorder.
struct Unrecorded {
  std::shared_ptr<const Make> make;
  Source::Session session;
  detail::Made value = {};
};

Shrinkable shrinkable_of(Unrecorded fresh);

// With an item dropped, or else a number moved towards its simplest value.
Shrinkable shrunk(const Unrecorded& from, std::uint64_t key, std::optional<Wide> value) {
  const Source::Session& old = from.session;
  Unrecorded next{from.make, {nullptr, old.seed, old.size, old.fixed, old.dropped}};
  for (const Source::Session::Number& number : old.numbers)
    next.session.fixed[number.key] = number.value;
  if (value) {
    next.session.fixed[key] = *value;
  } else {
    next.session.dropped.insert(key);
  }
  return shrinkable_of(std::move(next));
}

rc::Seq<Shrinkable> shrinks_of(const std::shared_ptr<const Unrecorded>& from) {
  const auto lowered = [from](const Source::Session::Number& number) {
    const Wide away = number.value - number.simplest;
    return rc::seq::map(
        rc::shrink::towards<std::uint64_t>(static_cast<std::uint64_t>(magnitude(away)), 0),
        [=](std::uint64_t nearer) {
          return shrunk(*from, number.key,
                        number.simplest + (away < 0 ? -Wide{nearer} : Wide{nearer}));
        });
  };
  return rc::seq::concat(
      rc::seq::map(rc::seq::fromContainer(from->session.items),
                   [from](std::uint64_t key) { return shrunk(*from, key, std::nullopt); }),
      rc::seq::mapcat(rc::seq::fromContainer(from->session.numbers), lowered));
}

// It is made only when it is asked for, since most shrinks are passed over.
Shrinkable shrinkable_of(Unrecorded fresh) {
  const auto made = [one = std::make_shared<Unrecorded>(std::move(fresh))] {
    if (one->value == nullptr) {
      Source root(one->session, {}, one->session.seed);
      one->value = std::make_shared<const detail::Value>((*one->make)(root));
    }
    return one;
  };
  return rc::shrinkable::lambda([made] { return made()->value; },
                                [made] { return shrinks_of(made()); });
}

}  // namespace

Source::Mark Source::next_mark() {
  return {session_.recorder == nullptr ? 0 : session_.recorder->next_child(cursor_),
          repeated_key_.value_or(mix(key_, children_))};
}

Source::Mark Source::take() {
  const Mark child = next_mark();
  cursor_.last_child = child.node;
  ++children_;
  repeated_key_.reset();
  return child;
}

void Source::repeat(const Mark& earlier) {
  if (session_.recorder == nullptr) {
    repeated_key_ = earlier.key;
  } else {
    session_.recorder->suggest_copy(earlier.node, next_mark().node);
  }
}

Source Source::part() {
  const Mark child = take();
  return {session_, {child.node}, child.key};
}

rc::Random Source::random() {
  const Mark child = take();
  return session_.recorder == nullptr ? rc::Random(child.key)
                                      : session_.recorder->random_at(child.node, child.key);
}

Wide Source::number(Interval all, Interval usual, Choice::Kind kind) {
  const Mark child = take();
  Choice choice{.least = static_cast<std::int64_t>(all.lo),
                .most = static_cast<std::uint64_t>(all.hi),
                .kind = kind};
  if (session_.recorder != nullptr) return session_.recorder->value_at(child.node, choice, usual);
  if (const auto fixed = session_.fixed.find(child.key); fixed != session_.fixed.end()) {
    choice.set(fixed->second);
  } else {
    Filler({Style::Kind::Uniform}, session_.size, Dice::from_bits(child.key)).fill(choice, usual);
  }
  session_.numbers.push_back({child.key, choice.value(), all.clamp(choice.simplest())});
  return choice.value();
}

void Source::note_letter(char letter, std::string_view alphabet) const {
  if (session_.recorder != nullptr)
    session_.recorder->note_letter(cursor_.last_child, letter, hash_text(alphabet));
}

void Source::keep_to(const std::function<std::vector<Wide>()>& values) {
  if (session_.recorder != nullptr && session_.recorder->odometer != nullptr)
    session_.recorder->among = values();
}

void Source::list(std::size_t least, std::size_t more, Interval usual_more,
                  const std::function<void(std::size_t)>& item) {
  const std::size_t count =
      least + static_cast<std::size_t>(number({0, more}, usual_more, Choice::Kind::Length));
  for (std::size_t i = 0; i < count; ++i) {
    if (session_.recorder == nullptr && i >= least) {
      if (session_.dropped.contains(next_mark().key)) {
        take();
        continue;
      }
      session_.items.push_back(next_mark().key);
    }
    item(count);
  }
}

int Source::size() const {
  return SizeProbe::current() == nullptr ? session_.size : std::min(session_.size, kProbedOwnSize);
}

int Source::whole_size() const { return session_.size; }

std::uint64_t Source::mood(Mood topic, std::uint64_t count, std::uint64_t index) const {
  return Dice::from_bits(mix(session_.seed, index << 8 | static_cast<std::uint64_t>(topic)))
      .below(count);
}

rc::Gen<detail::Made> generator(std::function<detail::Value(Source&)> make) {
  return
      [make = std::make_shared<const Make>(std::move(make))](const rc::Random& random, int size) {
        Recorder* recorder = Recorder::owner_of(random);
        note_size(size);
        if (recorder == nullptr)
          return shrinkable_of({make, {nullptr, rc::Random(random).next(), size}});
        Source::Session session{recorder, recorder->seed(), size};
        Source root(session, Recorder::cursor_at(random), Recorder::key_at(random));
        return rc::shrinkable::just(std::make_shared<const detail::Value>((*make)(root)));
      };
}

detail::Value given_as(detail::Drawn drawn, detail::Emplace emplace) {
  static constexpr detail::Shape kUnknown;
  detail::Value value(kUnknown);
  value.kind = detail::Kind::Given;
  value.held = std::make_shared<const detail::Drawn>(std::move(drawn));
  value.emplace = emplace;
  return value;
}

detail::Value given_by(const detail::Supply& supply, const rc::Random& random, int size) {
  const rc::Shrinkable<detail::Any> tree = supply.gen(random, size);
  return given_as({tree.value(), [tree] { return tree.value(); }}, supply.emplace);
}

}  // namespace crosscheck::library
