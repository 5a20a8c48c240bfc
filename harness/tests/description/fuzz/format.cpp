// A problem.toml either gives a clear error, or inputs that are valid and read back.
#include "harness/description/constraints/read.hpp"
#include "harness/description/generate/generator.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace crosscheck;
  try {
    const LoadedProblem problem{
        parse_manifest({reinterpret_cast<const char*>(data), size}, "fuzz")};
    const Spec& spec = problem.manifest.profiles[0].spec;
    // Large lower bounds are legal, but would spend the whole run on generating.
    for (Id variable = 0; variable < problem.format().variables.size(); ++variable) {
      if (spec.facts(variable).counts && absolute(spec.facts(variable).range).lo > 20) return 0;
    }
    for (const Axis& axis : problem.format().axes) {
      if (shifted_variable(axis.count) == kNone ||
          (axis.count.args.size() == 2 && axis.count.args[1].value > 20)) {
        if (!axis.branch && !(axis.count.op == Op::Constant && axis.count.value < 9)) return 0;
      }
    }
    Dice dice{rc::Random(size)};
    const auto made = Generator(problem, spec).try_fresh(dice, 2, 2);
    if (made && !reads_back(spec, made->input())) __builtin_trap();
  } catch (const UserError&) {
    return 0;
  }
  return 0;
}
