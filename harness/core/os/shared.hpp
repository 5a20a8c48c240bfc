#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <memory>

#include "harness/core/support/files.hpp"

namespace crosscheck {

// Values that stay shared with processes forked later.
template <class Value>
class Shared {
 public:
  explicit Shared(std::size_t count = 1) : bytes_(std::max<std::size_t>(count, 1) * sizeof(Value)) {
    void* memory = mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) fail_system("map shared memory");
    values_ = static_cast<Value*>(memory);
    // New pages are zero already, and cost nothing until they are touched.
    std::uninitialized_default_construct_n(values_, count);
  }
  Shared(const Shared&) = delete;
  Shared& operator=(const Shared&) = delete;
  ~Shared() { munmap(values_, bytes_); }

  Value& operator[](std::size_t index) const { return values_[index]; }
  Value* operator->() const { return values_; }

 private:
  std::size_t bytes_;
  Value* values_;
};

// Memory that a program started later can read as a file, by this descriptor.
class InheritedMemory {
 public:
  explicit InheritedMemory(std::size_t bytes)
      : file_(memfd_create("crosscheck", 0)), bytes_(bytes) {
    if (!file_ || ftruncate(file_.get(), static_cast<off_t>(bytes)) != 0)
      fail_system("make a file in memory");
    memory_ = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file_.get(), 0);
    if (memory_ == MAP_FAILED) fail_system("map shared memory");
  }
  InheritedMemory(const InheritedMemory&) = delete;
  ~InheritedMemory() { munmap(memory_, bytes_); }

  int descriptor() const { return file_.get(); }
  char* data() const { return static_cast<char*>(memory_); }

 private:
  Descriptor file_;
  std::size_t bytes_;
  void* memory_;
};

inline void lower(std::atomic<std::uint64_t>& value, std::uint64_t to) {
  for (std::uint64_t seen = value; to < seen && !value.compare_exchange_weak(seen, to);) continue;
}

}  // namespace crosscheck
