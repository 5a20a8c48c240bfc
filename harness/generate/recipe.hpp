// A recipe says how to build an input of any size: a shape for each variable, and one for the
// edges. So what is found on a small input carries over to a large one, and back.
#pragma once

#include <string>
#include <vector>

#include "harness/generate/shape.hpp"
#include "harness/input/input.hpp"

namespace crosscheck {

// A scale at which counts are as large as the constraints let them be, up to this many rows.
constexpr std::int64_t kFullScale = std::int64_t{1} << 21;

// Every count goes as far as it can. Where counts nest, the outer ones go first or are kept least.
enum class Extreme { None, Broad, Deep };

// Which size gets its way where several share a limit, as in n * m <= 10^6.
enum class Balance { First, Even, Last };

// graph_shapes.cpp has a function for each but the first, in this order.
enum class GraphShape : std::uint8_t {
  None,  // The ends are columns like any other, or are drawn as their structure draws them.
  Path,
  Star,
  Caterpillar,
  Binary,
  Broom,
  Spider,
  Merges,
  Complete,
  Grid,
  Strip,
  Fan,
  Funnel,
  Widest,
};

struct EdgeShape {
  GraphShape shape = GraphShape::None;
  bool flipped = false;    // Each edge's ends change places.
  bool backwards = false;  // The last edge comes first.
  bool shuffled = false;   // The labels and the edges are in random order.
};

struct Recipe {
  std::string name;
  std::vector<ColumnShape> shapes;  // For each variable.
  EdgeShape graph = {};
  std::int64_t scale = kFullScale;  // How far above its least value a size may go.
  Extreme extreme = Extreme::Broad;
  Balance balance = Balance::First;
  bool checkable = false;  // It is for the part of the scope that the oracle can judge.
  std::uint64_t seed = 0;
  Input sample = {};

  static void fields(auto& self, auto visit) {
    visit(self.name, self.shapes, self.graph, self.scale, self.extreme, self.balance,
          self.checkable, self.seed, self.sample);
  }
};

}  // namespace crosscheck
