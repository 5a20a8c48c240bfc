// Converts between lucky's description and its C++ types.
#include <fmt/format.h>

#include "properties/lucky/problem.hpp"

crosscheck::Files lucky_manifest();

namespace lucky {
namespace {

Matrix read(const crosscheck::Values& values) {
  return {static_cast<std::size_t>(values.number("R")),
          static_cast<std::size_t>(values.number("C")), values.numbers("a")};
}

void write(const Matrix& matrix, crosscheck::Writer& to) {
  to.number("R", static_cast<std::int64_t>(matrix.rows));
  to.number("C", static_cast<std::int64_t>(matrix.cols));
  to.numbers("a", matrix.values);
}

std::string show(const Cells& cells) {
  std::string line;
  for (const Cell& cell : cells)
    (line += line.empty() ? "" : " ") += fmt::format_int(cell.value).c_str();
  return line + "\n";
}

}  // namespace

Problem typed_problem() {
  Problem problem(lucky_manifest()[0].content, read, show);
  problem.writer(write);
  add_variants(problem);
  return problem;
}

}  // namespace lucky
