// Calls an oracle or a variant of any signature, on arguments of its own, and keeps what it
// answers. Not part of the public interface.
#pragma once

#include "crosscheck/detail/parameters.hpp"
#include "crosscheck/detail/property.hpp"

namespace crosscheck::detail {

// How to compare the objects of one type.
struct Access {
  ShapeOf shape;
  Read read;
  bool (*equal)(const void*, const void*);  // If there is one and it says yes, they agree.
  unsigned facts;
};

template <class T, bool kCompares>
constexpr Access make_access() {
  Access access{&shape_of<T>, &read_at<kCompares, T>, nullptr, kFacts<T>};
  if constexpr (kCompares && !kHas<T, kLacksEquality | kBorrowed>) access.equal = &equal<T>;
  return access;
}

template <class T, bool kCompares = true>
inline constexpr Access kAccess = make_access<T, kCompares>();

template <class Returned, class... Parameter>
Types<Parameter...> parameters_in(const std::function<Returned(Parameter...)>*);
template <class F>
using Parameters = decltype(detail::parameters_in(
    static_cast<const decltype(std::function(std::declval<F>()))*>(nullptr)));

// One call at a time: prepare, run, finish, and clear.
class Invocation {
 public:
  virtual ~Invocation() = default;

  // There is an input for each draw, and a placement for each argument.
  virtual void prepare(const Value* inputs, const Placement* placements) = 0;
  virtual void run(void* object) = 0;
  // Brings `arguments` up to date, whether the call returned or threw.
  virtual void finish() {}
  virtual void clear() = 0;

  Storage storage;
  const void* const* arguments = nullptr;  // As they are left.
  const void* answer = nullptr;
};

struct Argument {
  const Access*
      access;  // Null unless the function may change it, or answer with a pointer into it.
  bool may_change;
  bool is_output;  // Its type says that it is there to be changed.

  bool is_moved;
  bool has_views;
  bool may_hold_outputs;  // In views, which outlast it if it is moved.
};

struct Function {
  std::shared_ptr<void> callable;
  std::unique_ptr<Invocation> (*start)(void* callable) = nullptr;
  const Access* answer = nullptr;  // Null for void.
  std::vector<Argument> arguments = {};
  // Calls the user's predicate, if there is one.
  bool (*judge)(void* predicate, const void* expected, const void* actual) = nullptr;
};

template <class T>
std::shared_ptr<void> kept(T value) {
  void (*destroy)(void*) = [](void* object) { delete static_cast<T*>(object); };
  return {static_cast<void*>(new T(std::move(value))), destroy};
}

template <class From, class To>
using Braced = decltype(To{std::declval<From>()});

// A variant's answer keeps its own type, unless it is only on its way to becoming the oracle's
// class.
template <class Expected, class Actual>
constexpr bool is_converted() {
  if constexpr (std::is_same_v<Expected, Actual> || !std::is_class_v<Expected> ||
                std::is_void_v<Actual> || std::is_floating_point_v<Actual>) {
    return false;
  } else {
    return !can_compare(OutlineOf<Expected>::kOutline, OutlineOf<Actual>::kOutline) &&
           std::is_convertible_v<Actual, Expected> && kCompiles<Braced, Actual, Expected>;
  }
}

template <class Returned, class Expected>
auto kept_answer() {
  using T = std::decay_t<Returned>;
  if constexpr (std::is_void_v<T>) {
    return Types<void>();
  } else if constexpr (kForm<T> == Form::Bool) {
    return Types<bool>();
  } else if constexpr (is_converted<Expected, T>()) {
    return Types<Expected>();
  } else {
    return Types<std::conditional_t<std::is_lvalue_reference_v<Returned> && kHas<T, kMoveOnly>,
                                    const T&, T>>();
  }
}

template <class T>
T build_at(const Value& value, Storage& storage, Placement placement) {
  storage.placement = placement;
  return build<T>(value, storage);
}

// How a function is called. `Draws` are the types that are drawn for it. With kSpreads that is one
// tuple, whose parts are its arguments. `Object` is void, or the class that it takes before those.
template <class Object, class Draws, bool kSpreads, class Parameters>
struct Signature;

template <class Object, class... Draw, bool kSpreads, class... Parameter>
struct Signature<Object, Types<Draw...>, kSpreads, Types<Parameter...>> {
  using Own = std::tuple<Draw...>;

  static auto& arguments_in(Own& own) {
    if constexpr (kSpreads) {
      return std::get<0>(own);
    } else {
      return own;
    }
  }
  template <std::size_t I>
  using Given = Bare<decltype(std::get<I>(arguments_in(std::declval<Own&>())))>;

  template <class F, class Expected, class = std::index_sequence_for<Parameter...>,
            class = std::index_sequence_for<Draw...>>
  class Call;

  template <class F, class Expected, std::size_t... I, std::size_t... D>
  class Call<F, Expected, std::index_sequence<I...>, std::index_sequence<D...>> final
      : public Invocation {
    using AllPassed = std::tuple<Passed<Parameter, Given<I>>...>;

    static decltype(auto) invoke(F& function, [[maybe_unused]] void* object,
                                 [[maybe_unused]] AllPassed& passed) {
      if constexpr (std::is_void_v<Object>) {
        return std::invoke(function, std::get<I>(passed).get()...);
      } else {
        return function(*static_cast<Object*>(object), std::get<I>(passed).get()...);
      }
    }

    using Kept = typename Nth<0, decltype(kept_answer<decltype(invoke(std::declval<F&>(), nullptr,
                                                                      std::declval<AllPassed&>())),
                                                      Expected>())>::type;

   public:
    using Answer = Bare<Kept>;

    explicit Call(F& function) : function_(function) { arguments = left_.data(); }
    ~Call() override { clear(); }

    void prepare([[maybe_unused]] const Value* inputs,
                 [[maybe_unused]] const Placement* placements) override {
      own_.emplace(Own{build_at<Draw>(inputs[D], storage, placements[D])...});
      passed_.emplace(AllPassed{Passed<Parameter, Given<I>>(std::get<I>(arguments_in(*own_)),
                                                            storage, placements[I])...});
      left_ = {std::addressof(std::get<I>(*passed_).left())...};
    }

    void run(void* object) override {
      if constexpr (std::is_void_v<Kept>) {
        invoke(function_, object, *passed_);
      } else {
        answer = std::addressof(answer_.emplace(function_, object, *passed_).value);
      }
    }

    void finish() override { (std::get<I>(*passed_).finish(), ...); }

    void clear() final {
      answer_.reset();
      passed_.reset();
      own_.reset();
      storage.clear();
    }

    // With kCompares, the answer is compared by the walk.
    template <bool kCompares>
    static Function erased(std::shared_ptr<void> callable) {
      Function function{std::move(callable), &start};
      if constexpr (!std::is_void_v<Answer>) function.answer = &kAccess<Answer, kCompares>;
      function.arguments = {argument<Passed<Parameter, Given<I>>>()...};
      return function;
    }

   private:
    struct Returned {
      Returned(F& function, void* object, AllPassed& passed)
          : value(invoke(function, object, passed)) {}
      std::conditional_t<std::is_void_v<Kept>, int, Kept> value;
    };

    static std::unique_ptr<Invocation> start(void* callable) {
      return std::unique_ptr<Invocation>(new Call(*static_cast<F*>(callable)));
    }

    template <class One>
    static constexpr Argument argument() {
      using Left = typename One::Left;
      Argument about{nullptr,        One::kIsOutput || One::kMayChange,
                     One::kIsOutput, One::kIsMoved,
                     One::kHasViews, One::kMayHoldOutputs};
      if constexpr (One::kIsOutput) require_comparable<Left>();
      if constexpr (One::kIsOutput || One::kMayChange || One::kMayHoldOutputs) {
        about.access = &kAccess<Left>;
      } else if constexpr (!std::is_void_v<Answer>) {
        if constexpr (kHas<Answer, kHasRawPointer>) about.access = &kAccess<Left, false>;
      }
      return about;
    }

    F& function_;
    std::optional<Own> own_;
    std::optional<AllPassed> passed_;
    std::optional<Returned> answer_;
    std::array<const void*, sizeof...(I)> left_{};
  };
};

template <class From, class To>
constexpr bool is_narrowed() {
  if constexpr (std::is_arithmetic_v<From> && std::is_arithmetic_v<To>) {
    using A = std::numeric_limits<From>;
    using B = std::numeric_limits<To>;
    return A::digits > B::digits || (B::is_integer && !A::is_integer) ||
           (A::is_signed && !B::is_signed);
  }
  return false;
}

template <class Predicate, class Expected, class Actual>
bool judge(void* predicate, const void* expected, const void* actual) {
  if constexpr (kCompiles<Parameters, Predicate> && !std::is_same_v<Expected, Actual>)
    static_assert(!is_narrowed<Actual, Bare<typename Nth<1, Parameters<Predicate>>::type>>(),
                  "the predicate would narrow this variant's answer; give it a wider second "
                  "parameter, or auto");
  return (*static_cast<Predicate*>(predicate))(*static_cast<const Expected*>(expected),
                                               *static_cast<const Actual*>(actual));
}

template <class Expected, class Actual>
constexpr void require_like_answers() {
  if constexpr (std::is_void_v<Expected> && std::is_void_v<Actual>) {
  } else if constexpr (std::is_same_v<Expected, Actual>) {
    require_comparable<Expected>();
  } else {
    if constexpr (!std::is_void_v<Expected>) require_comparable<Expected>();
    if constexpr (!can_compare(OutlineOf<Expected>::kOutline, OutlineOf<Actual>::kOutline)) {
      static_assert(sizeof(cannot_compare_these_two_types__return_the_same_type_or_pass_a_predicate<
                           Expected, Actual>) == 0);
      static_assert(kNever<Actual>,
                    "the oracle's answer and the variant's have no parts in common");
    }
  }
}

// `Call` is of a Signature. `Expected` is the oracle's answer, and `Predicate` is void if there is
// none.
template <class Call, class Expected, class Predicate>
Function function_of(std::shared_ptr<void> callable) {
  Function function = Call::template erased<std::is_void_v<Predicate>>(std::move(callable));
  if constexpr (std::is_void_v<Predicate>) {
    require_like_answers<Expected, typename Call::Answer>();
  } else {
    static_assert(!std::is_void_v<Expected>,
                  "a predicate judges what is returned, and this returns nothing");
    function.judge = &judge<Predicate, Expected, typename Call::Answer>;
  }
  return function;
}

// A place in the user's source.
struct Line {
  const char* file;
  int number;
};

}  // namespace crosscheck::detail
