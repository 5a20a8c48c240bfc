// Finds out what a size past the usual does to a generator, which cannot be looked into.
//
// It is run at both sizes, on random numbers that give a plain list the same few items at either.
// One that then gives the same values uses the size only as the bound of its lists. Any other has
// been through gen::scale or gen::withSize, and would leave the range that its author knows.
#pragma once

#include <set>

#include "crosscheck/detail/rapidcheck.hpp"

namespace crosscheck::library {

struct SizeEffect {
  bool only_lengthens = true;  // False too if it has no list.
  bool is_scaled = false;      // A number or a list is drawn at another size than it was.
};

// `text` tells two values apart. `is_past_usual` is set for as long as it runs at the large size,
// for whoever finds that the process has died.
SizeEffect effect_of_size(const rc::Gen<detail::Any>& gen, int usual, int large,
                          std::string (*text)(const detail::Any&), bool& is_past_usual);

// While one exists, the sizes that generators are given in this thread go into the set, if there is
// one.
class NotingSizes {
 public:
  explicit NotingSizes(std::set<int>* into);
  NotingSizes(const NotingSizes&) = delete;
  ~NotingSizes();
};

// Each generator that we can see calls this with its size.
void note_size(int size);

// What one run of a generator asks for.
struct SizeProbe {
  // Null unless a generator is being probed in this thread.
  static SizeProbe*& current();

  // Takes the place of a random number.
  std::uint64_t next(std::uint64_t random);
  int usual;
  std::uint64_t period;     // The product of the two sizes' numbers of lengths.
  std::uint64_t trail = 0;  // A hash of the sizes.
  std::size_t taken = 0;
  std::size_t numbers = 0;  // Of those taken, how many are known to be no list's length.
  std::set<int> sizes = {};
  std::string value = {};
};

}  // namespace crosscheck::library
