// RapidCheck picks an element or a length as the remainder of a raw number, and tells no one by
// what it divides. These take the same remainders, and first say what range that has, as
// exhaustive() must know. A list of plain integers or of characters also puts off making its
// shrinks. Not part of the public interface.
#pragma once

#include "crosscheck/detail/stock.hpp"

#include <cstddef>
#include <cstring>
#include <string>
#include <vector>

namespace crosscheck::detail {

// The next random number will be cut to this range, from 0.
void announce_range(std::uint64_t most, bool is_length);

template <class T, bool = std::is_integral_v<T> && !std::is_same_v<T, bool>>
inline constexpr bool kIsRecordedInteger = false;
// The integers whose generator RapidCheck's library has, and crosscheck's stands in for.
template <class T>
inline constexpr bool kIsRecordedInteger<T, true> = sizeof(T) <= 8 &&
                                                    (std::is_same_v<T, char> ||
                                                     std::is_same_v<T, std::make_signed_t<T>> ||
                                                     std::is_same_v<T, std::make_unsigned_t<T>>);

bool is_recorded(const rc::Random& random);
// As RapidCheck's integers are drawn, each from a split. Returns how many of them it could fill.
std::size_t draw_integers(rc::Random& random, int size, int bits, bool is_signed,
                          std::vector<std::uint64_t>& numbers);

// The choices at `item` have made this byte.
void note_letter(const rc::Random& item, char letter);

template <class T>
inline constexpr bool kIsByte = std::is_same_v<T, std::byte> ||
                                (std::is_integral_v<T> && sizeof(T) == 1 &&
                                 !std::is_same_v<T, bool>);
template <class List>
inline constexpr bool kIsText = false;
template <class T>
inline constexpr bool kIsText<std::vector<T>> = kIsByte<T>;
template <class T>
inline constexpr bool kIsText<std::basic_string<T>> = kIsByte<T>;

// As RapidCheck draws the items of a list. The search learns which choices make each byte, and so
// can edit the list as a text.
template <class Text, class Item>
Text draw_text(std::size_t count, rc::Random rest, int size, const rc::Gen<Item>& item) {
  Text text(count, typename Text::value_type());
  for (auto& letter : text) {
    const rc::Random own = rest.split();
    letter = static_cast<typename Text::value_type>(item(own, size).value());
    note_letter(own, static_cast<char>(letter));
  }
  return text;
}

// Whether it is RapidCheck's own generator of that integer. A Gen starts with a pointer to an
// object that starts with its virtual table and then holds the function.
template <class T>
bool is_stock_integer(const rc::Gen<T>& gen) {
  static const rc::Gen<T> stock(&rc::gen::detail::integral<T>);
  const auto word = [](const rc::Gen<T>& of, std::size_t index) {
    const char* object = nullptr;
    std::uintptr_t found = 0;
    std::memcpy(static_cast<void*>(&object), static_cast<const void*>(&of), sizeof object);
    std::memcpy(&found, object + index * sizeof found, sizeof found);
    return found;
  };
  return word(gen, 0) == word(stock, 0) && word(gen, 1) == word(stock, 1);
}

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

  template <class... Items>
  Shrinkable<List<T...>> generate(const Random& random, int size,
                                  const Gen<Items>&... items) const {
    crosscheck::detail::announce_range(static_cast<std::uint64_t>(size), true);
    if constexpr (sizeof...(Items) == 1 && (kIsPlainInteger<Items> && ...)) {
      if (crosscheck::detail::is_recorded(random) && crosscheck::detail::is_stock_integer(items...))
        return integers(random, size, items...);
    }
    if constexpr (kMakeText<Items...>) {
      if (needs_letters(random, items...)) {
        Random rest = random;
        const std::size_t count = rest.split().next() % (static_cast<std::size_t>(size) + 1);
        return text(count, rest, size, items..., [stock = Stock(*this), random, size, items...] {
          return stock.generate(random, size, items...).shrinks();
        });
      }
    }
    return Stock::generate(random, size, items...);
  }

  template <class... Items>
  Shrinkable<List<T...>> generate(std::size_t count, const Random& random, int size,
                                  const Gen<Items>&... items) const {
    if constexpr (kMakeText<Items...>) {
      if (needs_letters(random, items...))
        return text(count, random, size, items...,
                    [stock = Stock(*this), count, random, size, items...] {
                      return stock.generate(count, random, size, items...).shrinks();
                    });
    }
    return Stock::generate(count, random, size, items...);
  }

 private:
  template <class... Items>
  static constexpr bool kMakeText = crosscheck::detail::kIsText<List<T...>> &&
                                    sizeof...(Items) == 1 &&
                                    ((std::is_integral_v<Items> ||
                                      std::is_same_v<Items, std::byte>)&&...);

  // The choices of RapidCheck's own bytes are those bytes already.
  template <class Item>
  static bool needs_letters(const Random& random, [[maybe_unused]] const Gen<Item>& item) {
    if constexpr (sizeof(Item) == 1 && crosscheck::detail::kIsRecordedInteger<Item>) {
      if (crosscheck::detail::is_stock_integer(item)) return false;
    }
    return crosscheck::detail::is_recorded(random);
  }

  template <class Item, class Shrinks>
  static Shrinkable<List<T...>> text(std::size_t count, const Random& rest, int size,
                                     const Gen<Item>& item, Shrinks shrinks) {
    return shrinkable::lambda(
        fn::constant(crosscheck::detail::draw_text<List<T...>>(count, rest, size, item)),
        std::move(shrinks));
  }

  template <class Item>
  static constexpr bool kIsPlainInteger =
      std::is_same_v<List<T...>, std::vector<Item>>&& crosscheck::detail::kIsRecordedInteger<Item>;

  // Most cases are never shrunk, and a shrinkable for each item costs far more than its number.
  // Recorded numbers can be read again, so RapidCheck makes those when they are wanted.
  template <class Item>
  Shrinkable<List<T...>> integers(const Random& random, int size, const Gen<Item>& item) const {
    Random rest = random;
    std::vector<std::uint64_t> numbers(rest.split().next() %
                                       (static_cast<std::uint64_t>(size) + 1));
    if (crosscheck::detail::draw_integers(rest, size, 8 * sizeof(Item), std::is_signed_v<Item>,
                                          numbers) < numbers.size()) {
      crosscheck::detail::announce_range(static_cast<std::uint64_t>(size), true);
      return Stock::generate(random, size, item);
    }
    return shrinkable::lambda(
        [all = std::move(numbers)] {
          List<T...> list(all.size());
          for (std::size_t i = 0; i < all.size(); ++i) list[i] = static_cast<Item>(all[i]);
          return list;
        },
        [stock = Stock(*this), random, size, item] {
          return stock.generate(random, size, item).shrinks();
        });
  }
};

}  // namespace rc::gen::detail
