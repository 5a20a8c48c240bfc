// The structures that a constraint can name. A new one is a file here and an entry in kStructures.
#pragma once

#include "harness/description/constraints/plan.hpp"
#include "harness/description/constraints/structure.hpp"

namespace crosscheck {

extern const Structure kAcyclic, kBalanced, kConnected, kConvex, kDistinct, kIncreasing, kMatches,
    kPermutation, kRooted, kSearchTree, kSimple, kSorted, kTree;

inline constexpr std::array kStructures{
    &kAcyclic,     &kBalanced, &kConnected,  &kConvex, &kDistinct, &kIncreasing, &kMatches,
    &kPermutation, &kRooted,   &kSearchTree, &kSimple, &kSorted,   &kTree};

// These are written in other ways: distinct(all(a, b)), k in a, and the type :tree.
extern const Structure kAllDistinct, kMember, kLevelOrder;

}  // namespace crosscheck
