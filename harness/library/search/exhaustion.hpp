// exhaustive(): runs every case that a property's generators can make.
//
// Numbers have the ranges of RapidCheck's greatest size, which hold those of every smaller one, and
// lists have up to max_size items. Whatever could leave a case out is a reason to refuse.
#pragma once

#include "harness/library/search/strategies.hpp"

namespace crosscheck::library {

struct Walk {
  bool is_whole = false;  // This worker has run all of its part.
  bool has_cut_lists = false;
};

Walk walk_all_cases(CaseRunner& runner, Knowledge& known, std::size_t worker, std::size_t workers);

}  // namespace crosscheck::library
