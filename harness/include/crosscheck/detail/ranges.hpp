// RapidCheck picks an element or a length as the remainder of a raw number, and tells no one by
// what it divides. These take the same remainders, and first say what range that has, as
// exhaustive() must know. Not part of the public interface.
#pragma once

#include <rapidcheck.h>

namespace crosscheck::detail {

// The next random number will be cut to this range, from 0.
void announce_range(std::uint64_t most, bool is_length);

template <class Items>
class AnnouncedElement {
 public:
  template <class Given>
  AnnouncedElement(Given&& items)
      : items_(std::forward<Given>(items)) {}  // NOLINT(bugprone-forwarding-reference-overload)

  rc::Shrinkable<typename Items::value_type> operator()(const rc::Random& random,
                                                        int /*size*/) const {
    if (items_.empty()) throw rc::GenerationFailure("there is no element to pick");
    announce_range(items_.size() - 1, false);
    return rc::shrinkable::just(items_[rc::Random(random).next() % items_.size()]);
  }

 private:
  Items items_;
};

// With this in place of its base, a ContainerHelper is RapidCheck's own.
template <class List>
struct StockStrategy : rc::gen::detail::GenericContainerStrategy<List> {};

}  // namespace crosscheck::detail

namespace rc::gen::detail {

template <class... T>
class ElementOfGen<std::vector<T...>>
    : public crosscheck::detail::AnnouncedElement<std::vector<T...>> {
  using crosscheck::detail::AnnouncedElement<std::vector<T...>>::AnnouncedElement;
};
template <class... T>
class ElementOfGen<std::basic_string<T...>>
    : public crosscheck::detail::AnnouncedElement<std::basic_string<T...>> {
  using crosscheck::detail::AnnouncedElement<std::basic_string<T...>>::AnnouncedElement;
};

template <template <class...> class List, class... T>
class ContainerHelper<List<T...>, GenericContainerStrategy<List<T...>>>
    : public ContainerHelper<List<T...>, crosscheck::detail::StockStrategy<List<T...>>> {
  using Stock = ContainerHelper<List<T...>, crosscheck::detail::StockStrategy<List<T...>>>;

 public:
  explicit ContainerHelper(GenericContainerStrategy<List<T...>>&& /*strategy*/)
      : Stock(crosscheck::detail::StockStrategy<List<T...>>()) {}

  using Stock::generate;
  template <class... Items>
  Shrinkable<List<T...>> generate(const Random& random, int size,
                                  const Gen<Items>&... items) const {
    crosscheck::detail::announce_range(static_cast<std::uint64_t>(size), true);
    return Stock::generate(random, size, items...);
  }
};

}  // namespace rc::gen::detail
