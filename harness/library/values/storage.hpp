// The storage that the views of a case get from its generators.
#pragma once

#include "crosscheck/detail/value.hpp"

namespace crosscheck::library {

// The greatest Placement::offset. No vector register needs an alignment beyond 64.
constexpr int kMostOffset = 63;

// While one exists, detail::storage_of_case() is its own.
class CaseStorage {
 public:
  CaseStorage();
  CaseStorage(const CaseStorage&) = delete;
  ~CaseStorage();

 private:
  detail::Storage storage_;
  detail::Storage* outer_;
};

}  // namespace crosscheck::library
