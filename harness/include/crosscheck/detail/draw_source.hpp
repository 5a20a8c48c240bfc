// Where a `*gen` draw gets its value. Not part of the public interface.
#pragma once

#include "crosscheck/detail/stock.hpp"

#include <any>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace crosscheck::detail {

// A value of any type, as a `*gen` draw passes it.
using Any = rc::detail::Any;

// The tree of a draw of any type. It allocates nothing, unlike an rc::Shrinkable<Any> around it.
class HeldTree {
 public:
  template <class T>
  explicit HeldTree(rc::Shrinkable<T> tree) : tree_(std::move(tree)), value_(&value_of<T>) {}

  Any value() const { return value_(tree_); }

 private:
  template <class T>
  static Any value_of(const std::any& tree) {
    const auto& own = std::any_cast<const rc::Shrinkable<T>&>(tree);
    if constexpr (std::is_same_v<T, Any>) {
      return own.value();
    } else {
      return Any::of(own.value());
    }
  }

  std::any tree_;
  Any (*value_)(const std::any&);
};

using Handler = rc::gen::detail::GenerationHandler;
using CurrentHandler = rc::detail::ImplicitParam<rc::gen::detail::param::CurrentHandler>;

// Gives each `*gen` draw its value.
class DrawSource : public Handler {
 public:
  // While one exists, draws come from that source.
  class InUse {
   public:
    explicit InUse(DrawSource& source)
        : handler_(&source), outer_(std::exchange(innermost_, &source)) {}
    InUse(const InUse&) = delete;
    ~InUse() { innermost_ = outer_; }

   private:
    CurrentHandler handler_;
    DrawSource* outer_;
  };

  // Null if draws now come from one of RapidCheck's own, as inside gen::exec.
  static DrawSource* current() {
    return CurrentHandler::value() == innermost_ ? innermost_ : nullptr;
  }

  virtual Any draw(const rc::Gen<Any>& gen) = 0;

  // Runs a generator at a size, and keeps the value for whoever is drawing.
  using Make = std::function<HeldTree(const rc::Random&, int)>;
  // In place of `draw`. False, with nothing drawn, if this source must see the generator.
  virtual bool draw_unseen(const Make& /*make*/) { return false; }

 private:
  Any onGenerate(const rc::Gen<Any>& gen) final {
    const rc::detail::ImplicitScope scope;
    return draw(gen);
  }

  static inline DrawSource* innermost_ = nullptr;
};

// As `*gen`. RapidCheck's own hides the type of the generator, of the tree and of the value, which
// costs more than most draws do. Few cases need that.
template <class T>
T draw_from(const rc::Gen<T>& gen) {
  struct Made {  // An optional cannot hold every type.
    T value;
  };
  std::optional<Made> made;
  const auto make = [&](const rc::Random& random, int size) {
    const rc::detail::ImplicitScope scope;
    rc::Shrinkable<T> tree = gen(random, size);
    made.emplace(Made{tree.value()});
    return HeldTree(std::move(tree));
  };
  DrawSource* const source = DrawSource::current();
  if (source == nullptr || !source->draw_unseen(make)) return gen.operator*();
  return std::move(made->value);
}

// Gives draws their values as gen::exec does, but keeps nothing to shrink.
class SplitDraws : public DrawSource {
 public:
  SplitDraws(const rc::Random& start, int size) : random(start), size_(size) {}

  template <class Work>
  auto during(const Work& work) {
    const InUse in_use(*this);
    return work();
  }

  bool has_drawn() const { return has_drawn_; }

  rc::Random random;

 private:
  Any draw(const rc::Gen<Any>& gen) override {
    has_drawn_ = true;
    return held_.emplace_back(gen(random.split(), size_)).value();
  }
  bool draw_unseen(const Make& make) override {
    has_drawn_ = true;
    held_.push_back(make(random.split(), size_));
    return true;
  }

  int size_;
  bool has_drawn_ = false;      // Even if the generator threw.
  std::vector<HeldTree> held_;  // A value may point into its tree.
};

// Runs `make` with `draws` as the source of its `*gen` draws. That is told of the source before it.
inline void with_draws(const std::function<Any(const rc::Gen<Any>&, Handler& outer)>& draws,
                       const std::function<void()>& make) {
  struct Inner : Handler {
    std::function<Any(const rc::Gen<Any>&)> draw;
    Any onGenerate(const rc::Gen<Any>& gen) override { return draw(gen); }
  } inner;
  inner.draw = [&, outer = CurrentHandler::value()](const rc::Gen<Any>& gen) {
    return draws(gen, *outer);
  };
  const CurrentHandler current(&inner);
  make();
}

}  // namespace crosscheck::detail

// `*gen` prefers these to RapidCheck's own operator, unless the generator is const. In namespace rc
// they would hide the user's global operators from each Arbitrary.
template <class T>
T operator*(rc::Gen<T>& gen) {
  return crosscheck::detail::draw_from(gen);
}
template <class T>
T operator*(rc::Gen<T>&& gen) {
  return crosscheck::detail::draw_from(gen);
}
