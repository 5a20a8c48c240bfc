// A recipe says how to build an input of any size: a shape for each variable, and one for the
// edges. So what is found on a small input carries over to a large one, and back.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/description/generate/shape.hpp"
#include "harness/description/input/input.hpp"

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

// A value in copy i of k, from 0, is start + step * i + lift * k.
struct Progression {
  std::int64_t start = 0;
  std::int64_t step = 0;
  std::int64_t lift = 0;
};

// A row of a recipe's sample. generate/repetition.hpp has an example.
struct RepeatedRow {
  Row from = 0;
  unsigned block = 0;  // Neighbours with the same one repeat together. With 0, it comes once.
  std::vector<std::optional<Progression>> values = {};  // For each variable, unless it is kept.

  static void fields(auto& self, auto visit) { visit(self.from, self.block, self.values); }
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
  // If there are any, the input is the sample with these rows on each axis that has some.
  std::vector<std::vector<RepeatedRow>> repeated = {};

  static void fields(auto& self, auto visit) {
    visit(self.name, self.shapes, self.graph, self.scale, self.extreme, self.balance,
          self.checkable, self.seed, self.sample, self.repeated);
  }
};

}  // namespace crosscheck
