// Calls an oracle or a variant of any signature, on arguments of its own, and keeps what it
// answers. Not part of the public interface.
#pragma once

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

// Items that lie side by side.
template <class Item>
struct Items {
  Item* start;
  std::size_t count;

  Items(Item* its_start, std::size_t its_count) : start(its_start), count(its_count) {}
  Item* data() const { return start; }
  std::size_t size() const { return count; }
  Item* begin() const { return start; }
  Item* end() const { return start + count; }
};

// The type of a parameter of a function that has no single signature.
struct Unknown {};

template <class Given, class Parameter>
struct cannot_pass_this_value_as_that_parameter;  // NOLINT

template <class T>
using Traits = typename T::traits_type;

enum class Passing : std::uint8_t { AsItIs, ByAddress, AsView };

template <class Parameter, class Given>
constexpr Passing passing_of() {
  using P = Bare<Parameter>;
  constexpr bool kIsRange =
      kHasForm<Given, Form::String, Form::StringView, Form::Container, Form::Array, Form::Span>;
  if constexpr (std::is_pointer_v<P> && std::is_same_v<Bare<std::remove_pointer_t<P>>, Given>) {
    return Passing::ByAddress;
  } else if constexpr (kIsRange &&
                       (std::is_pointer_v<P> || kHasForm<P, Form::StringView, Form::Span>)) {
    return Passing::AsView;
  } else {
    return Passing::AsItIs;
  }
}

template <class Parameter>
inline constexpr bool kIsOutParameter =
    std::is_lvalue_reference_v<Parameter> && !std::is_const_v<std::remove_reference_t<Parameter>>;

// One argument of one call. `get` is what the function receives, and `left` is what it leaves
// behind.
template <class Parameter, class Given, Passing = passing_of<Parameter, Given>()>
class Passed {
 public:
  using Left = Given;
  static constexpr bool kIsKnown = !std::is_same_v<Parameter, Unknown>;
  static constexpr bool kIsMoved = std::is_rvalue_reference_v<Parameter> ||
                                   (kIsKnown && !std::is_reference_v<Parameter> &&
                                    kHas<Given, kUncopied> && !kIs<std::shared_ptr, Given>);
  static constexpr bool kIsOutput = kIsOutParameter<Parameter>;
  static constexpr bool kMayChange =
      !kIsMoved && !kHas<Given, kIncomparable> && (kHas<Given, kWritable> || !kIsKnown);
  static constexpr bool kHasViews = kHas<Given, kHasView>;
  static_assert(
      sizeof(std::conditional_t < !kIsKnown ||
                 std::is_convertible_v<std::conditional_t<kIsMoved, Given&&, Given&>, Parameter>,
             int, cannot_pass_this_value_as_that_parameter < Given, Parameter >>) > 0);

  Passed(Given& own, Storage& /*storage*/, Placement /*placement*/) : own_(own) {}
  std::conditional_t<
      kIsMoved, Given&&,
      std::conditional_t<std::is_same_v<Parameter, const Given&>, const Given&, Given&>>
  get() {
    return static_cast<decltype(get())>(own_);
  }
  const Left& left() const { return own_; }
  void finish() {}

 private:
  Given& own_;
};

template <class Parameter, class Given>
class Passed<Parameter, Given, Passing::ByAddress>
    : public Passed<std::remove_pointer_t<Bare<Parameter>>&, Given, Passing::AsItIs> {
 public:
  using Base = Passed<std::remove_pointer_t<Bare<Parameter>>&, Given, Passing::AsItIs>;
  using Base::Base;
  Given* get() { return std::addressof(Base::get()); }
};

template <class Parameter, class Given>
class Passed<Parameter, Given, Passing::AsView> {
  using View = Bare<Parameter>;
  using Target = typename std::conditional_t<std::is_pointer_v<View>, std::remove_pointer<View>,
                                             Nth<0, DeclaredParts<View>>>::type;
  // Text may go to a function that takes bytes, and bytes to one that takes text.
  using Item = std::conditional_t<sizeof(Part<Given>) == 1 && !std::is_void_v<Target>, Bare<Target>,
                                  Part<Given>>;
  static_assert(sizeof(std::conditional_t < std::is_convertible_v<Item*, Target*> &&
                           sizeof(Item) == sizeof(Part<Given>),
                       int, cannot_pass_this_value_as_that_parameter < Given, Parameter >>) > 0);
  static constexpr bool kIsTerminated = std::is_pointer_v<View> && kCompiles<Traits, Given>;
  // Such as the `const char*&` that a parser moves along its text.
  static constexpr bool kIsCursor = std::is_pointer_v<View> && kIsOutParameter<Parameter>;

 public:
  using Left =
      std::conditional_t<kIsCursor, std::pair<Items<const Item>, std::ptrdiff_t>,
                         std::conditional_t<kIsOutParameter<Parameter>, View, Items<const Item>>>;
  static constexpr bool kIsMoved = std::is_rvalue_reference_v<Parameter>;
  static constexpr bool kIsOutput = !std::is_const_v<Target> || kIsOutParameter<Parameter>;
  static constexpr bool kMayChange = false;
  static constexpr bool kHasViews = true;

  Passed(Given& own, Storage& storage, Placement placement)
      : Passed(place(own, storage, placement)) {}
  std::conditional_t<kIsMoved, View&&, View&> get() { return static_cast<decltype(get())>(view_); }
  const Left& left() const {
    if constexpr (kIsCursor) {
      return items_;
    } else if constexpr (kIsOutParameter<Parameter>) {
      return view_;
    } else {
      return items_.first;
    }
  }
  void finish() {
    if constexpr (kIsCursor) {
      const auto* at = static_cast<const Item*>(view_);
      const std::less<> before;
      items_.second = before(at, items_.first.begin()) || before(items_.first.end(), at)
                          ? -1
                          : at - items_.first.begin();
    }
  }

 private:
  explicit Passed(Items<Item> items)
      : items_({items.start, items.count}, 0),
        view_(detail::view_of<View>(items.start, items.count)) {}

  static Items<Item> place(Given& own, Storage& storage, Placement placement) {
    const auto count = static_cast<std::size_t>(std::distance(own.begin(), own.end()));
    auto next = own.begin();
    storage.placement = placement;
    const auto item = [&](std::size_t i) -> Item {
      if constexpr (kIsTerminated) {
        if (i == count) return Item();
      }
      return static_cast<Item>(std::move(*next++));
    };
    return {detail::place_items<Item>(count + (kIsTerminated ? 1 : 0), storage, item), count};
  }

  std::pair<Items<const Item>, std::ptrdiff_t> items_;  // With where a cursor stands in them.
  View view_;
};

// What is drawn for a parameter that has no generator.
template <class P>
auto owner_of() {
  if constexpr (kForm<P> == Form::StringView) {
    return Types<std::string>();
  } else if constexpr (kForm<P> != Form::Span) {
    return Types<P>();
  } else if constexpr (length_of<P>() == kAnyLength) {
    return Types<std::vector<Part<P>>>();
  } else {
    return Types<std::array<Part<P>, length_of<P>()>>();
  }
}
template <class Parameter>
using Owner = typename Nth<0, decltype(owner_of<Bare<Parameter>>())>::type;

template <class P>
struct
    cannot_tell_what_this_pointer_leads_to__pass_a_generator_of_vectors_or_take_a_span;  // NOLINT

// A pointer may lead to one item or to many, unless it is a C string that is given no length.
template <class Parameter, class Next = void, class... Others>
constexpr void require_no_pointer() {
  using P = Bare<Parameter>;
  if constexpr (std::is_pointer_v<P> && (!std::is_same_v<P, const char*> ||
                                         kIsOneOf<Bare<Next>, std::size_t, std::ptrdiff_t>))
    static_assert(
        sizeof(cannot_tell_what_this_pointer_leads_to__pass_a_generator_of_vectors_or_take_a_span<
               P>) == 0);
  if constexpr (!std::is_void_v<Next>) require_no_pointer<Next, Others...>();
}

template <class... Parameter>
constexpr Types<Owner<Parameter>...> owners_of(Types<Parameter...> /*parameters*/) {
  if constexpr (sizeof...(Parameter) > 0) require_no_pointer<Parameter...>();
  return {};
}

template <class Returned, class... Parameter>
Types<Parameter...> parameters_in(const std::function<Returned(Parameter...)>*);
template <class F>
using Parameters = decltype(detail::parameters_in(
    static_cast<const decltype(std::function(std::declval<F>()))*>(nullptr)));

// One call at a time: prepare, run, and clear.
class Invocation {
 public:
  virtual ~Invocation() = default;

  // There is an input for each draw, and a placement for each argument.
  virtual void prepare(const Value* inputs, const Placement* placements) = 0;
  virtual void run(void* object) = 0;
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
      (std::get<I>(*passed_).finish(), ...);
    }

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
      Argument about{nullptr, One::kIsOutput || One::kMayChange, One::kIsOutput, One::kIsMoved,
                     One::kHasViews};
      if constexpr (One::kIsOutput) require_comparable<Left>();
      if constexpr (One::kIsOutput || One::kMayChange) {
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
