// The numbered cases that a sweep goes through: saved ones, a search, or a whole scope.
#pragma once

#include "harness/generate/search.hpp"

namespace crosscheck {

// Cases come in units of this many, and a worker does a unit at a time.
constexpr std::uint64_t kUnit = kEpisode;
constexpr std::uint64_t kEndless = std::uint64_t{1} << 62;

struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  // Early cases are dealt one at a time, so that a short run splits evenly. Later ones go by units,
  // so that no shard generates what it will not run.
  bool owns(std::uint64_t number) const {
    return (number < 64 * kUnit ? number : number / kUnit) % count == index;
  }
};

struct Offer {
  bool exists = true;                   // False past the end.
  const Case* input = nullptr;          // Null if this number holds no valid input.
  const std::string* stored = nullptr;  // An answer that was saved with it.
};

struct Source {
  std::uint64_t size;  // Or kEndless.
  // Each worker calls this with rising numbers. The offer lasts until the next call.
  std::function<Offer(std::uint64_t number)> offer;
};

Source search_source(const Task& task, const Spec& scope, SearchSetup setup, std::uint64_t cases);
Source scope_source(const Task& task, const Spec& scope);

}  // namespace crosscheck
