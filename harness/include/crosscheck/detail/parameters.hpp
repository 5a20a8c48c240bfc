// What is drawn for a parameter, and how it is passed. Not part of the public interface.
#pragma once

#include "crosscheck/detail/building.hpp"

namespace crosscheck::detail {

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

template <bool kFits, class Given, class Parameter>
constexpr bool require_passing() {
  if constexpr (!kFits)
    return sizeof(cannot_pass_this_value_as_that_parameter<Given, Parameter>) == 0;
  return true;
}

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
  static constexpr bool kMayHoldOutputs = kHasViews && kHas<Given, kWritable>;
  using Kept = std::conditional_t<std::is_same_v<Parameter, const Given&>, const Given&, Given&>;
  using Received = std::conditional_t<kIsMoved, Given&&, Kept>;
  static constexpr bool kFits = !kIsKnown || std::is_convertible_v<Received, Parameter>;
  static_assert(require_passing<kFits, Given, Parameter>());

  Passed(Given& own, Storage& /*storage*/, Placement /*placement*/) : own_(own) {}
  Received get() { return static_cast<Received>(own_); }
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
  static constexpr bool kFits =
      std::is_convertible_v<Item*, Target*> && sizeof(Item) == sizeof(Part<Given>);
  static_assert(require_passing<kFits, Given, Parameter>());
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
  static constexpr bool kMayHoldOutputs = false;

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
    // A terminator that was overwritten has become an item.
    if constexpr (kIsTerminated) items_.first.count += *items_.first.end() == Item() ? 0 : 1;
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

// A pointer may lead to one item or to many, unless it is a C string that is given no length.
template <class Parameter, class Next = void, class... Others>
constexpr void require_no_pointer() {
  using P = Bare<Parameter>;
  if constexpr (std::is_pointer_v<P> && (!std::is_same_v<P, const char*> || kMayBeLength<Next>))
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

}  // namespace crosscheck::detail
