// New cases that passed or were discarded, to be run again in the test's own process.
//
// A worker packs them tightly into shared memory, and they are read where they lie. To copy them,
// or even to touch more pages, can cost more than their runs.
#pragma once

#include "harness/library/run/draws.hpp"

namespace crosscheck::library {

// What one worker has kept in one round.
struct KeptBatch {
  std::string_view bytes;  // Shared memory lies at the same address in a fork.
  std::size_t cases = 0;
};

class CasePacker {
 public:
  explicit CasePacker(std::span<char> room) : room_(room), batch_{{room.data(), 0}} {}

  // Does nothing if there is no room for it.
  void add(const DrawnCase& plan);
  KeptBatch batch() const { return batch_; }

 private:
  std::span<char> room_;
  KeptBatch batch_;
  std::uint64_t number_ = 0;  // Of the latest case.
};

// The cases of one search.
class KeptCases {
 public:
  struct Packed {
    std::uint64_t seed;
    std::string_view bytes;
  };

  // For a worker with this seed. They are numbered from 0.
  void add_worker(std::uint64_t seed);
  // For that worker's next batch. It is empty once too much is kept.
  std::span<char> room_for(std::size_t worker) const;
  void add(std::size_t worker, KeptBatch batch);
  void clear();
  std::size_t count() const { return count_; }
  std::span<const Packed> batches() const { return batches_; }

 private:
  struct Shelf {
    std::uint64_t seed;
    std::unique_ptr<Shared<char>> memory;
    std::size_t used = 0;
  };

  std::vector<Shelf> shelves_;  // For each worker.
  std::vector<Packed> batches_;
  std::size_t bytes_ = 0;
  std::size_t count_ = 0;
};

class CaseUnpacker {
 public:
  explicit CaseUnpacker(const KeptCases& kept) : batches_(kept.batches()) {}

  // Takes the first case that is left, if any is. `plan` must be the one that it gave before.
  bool take(DrawnCase& plan);

 private:
  std::span<const KeptCases::Packed> batches_;  // That it has not started.
  std::string_view rest_;                       // Of the one that it has.
};

}  // namespace crosscheck::library
