// For each feature of a program, short texts that have it and as much else as they can.
//
// The frontier has the cheapest case for a feature, which a parser most often refuses just after
// it. A *showcase* holds a feature by reaching the most edges in its order of length. So it is most
// often well formed, and one more edit puts a second feature beside the first.
#pragma once

#include <array>
#include <functional>
#include <span>

#include "crosscheck/dice.hpp"
#include "harness/core/choices/choices.hpp"
#include "harness/core/guide/trace.hpp"

namespace crosscheck {

class Showcases {
 public:
  struct Showcase {
    Choices choices;
    std::string bytes;
    std::size_t features = 0;  // That it holds. With none, its place is free.
  };

  // Null if it has none, or now and then while it has few. It lasts until the next offer.
  const Showcase* pick(Dice& dice) const;
  // A run with these bytes reached these sites, of which so many are edges. `make` is called only
  // if its case is to be kept.
  void offer(std::string_view bytes, std::span<const Site> sites, std::size_t edges, Dice& dice,
             const std::function<Choices()>& make);

 private:
  static constexpr std::array<std::size_t, 8> kLengths{6, 9, 13, 18, 26, 38, 60, 100};

  // Features that share one only get each other's showcase.
  struct Record {
    std::uint16_t merit;  // 0 if no case has had the feature.
    std::uint16_t holder;
  };

  struct Order {
    std::vector<Record> records;
    std::vector<Showcase> cases;

    // Returns its place.
    std::uint16_t add(Choices choices, std::string_view bytes);
  };

  std::array<Order, kLengths.size()> orders_;
};

}  // namespace crosscheck
