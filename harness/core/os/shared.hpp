#pragma once

#include <algorithm>
#include <atomic>
#include <memory>

#include "harness/core/os/memory.hpp"

namespace crosscheck {

// Values that stay shared with processes forked later.
template <class Value>
class Shared {
 public:
  explicit Shared(std::size_t count = 1)
      : bytes_(std::max<std::size_t>(count, 1) * sizeof(Value)),
        values_(static_cast<Value*>(map_shared(bytes_))) {
    // New pages are zero already, and cost nothing until they are touched.
    std::uninitialized_default_construct_n(values_, count);
  }
  Shared(const Shared&) = delete;
  Shared& operator=(const Shared&) = delete;
  ~Shared() { unmap_shared(values_, bytes_); }

  Value& operator[](std::size_t index) const { return values_[index]; }
  Value* operator->() const { return values_; }

 private:
  std::size_t bytes_;
  Value* values_;
};

inline void lower(std::atomic<std::uint64_t>& value, std::uint64_t to) {
  for (std::uint64_t seen = value; to < seen && !value.compare_exchange_weak(seen, to);) continue;
}

}  // namespace crosscheck
