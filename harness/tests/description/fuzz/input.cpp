// Input text either gives a clear error, or an input that prints and reads back the same, as lines
// and as a call. The first byte chooses the format.
#include "harness/core/support/encoding.hpp"
#include "harness/description/constraints/pasted.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/input/call.hpp"
#include "harness/description/problem/manifest.hpp"

namespace {

constexpr std::array kManifests{
    R"toml(input = "R C\na[R][C]"
       constraints = ["0 <= R, C <= 4000", "-2^63 <= a < 2^63"])toml",
    R"toml(input = "n\np[n]\nrepeat n - 1 {\nu v x:real(2)\n}"
       constraints = ["1 <= n <= 10^9", "permutation(p)", "tree(n, u, v)", "-5 <= x <= 5"])toml",
    R"toml(input = "repeat T until \"0\" {\nq\nrepeat q {\none of { \"1\" i | l \"to\" r | \"say\" s:line }\n}\n}"
       constraints = ["T <= 9", "1 <= q, i, l, r <= 99", "len(s) <= 9", "s in [a-z ]"])toml",
    R"toml(input = "repeat T until eof {\nR C\ng[R][C]:char\nw[R]:string\n}"
       constraints = ["T <= 9", "0 <= R, C <= 9", "g in [.#]", "w in [a-z]", "len(w) <= 3", "sorted(w)", "sum(R) <= 20"])toml",
    R"toml(input = "n\nroot[n]\nm\nrepeat m {\nk\na[k]\n}\ns:line\nx:decimal(2) on b"
       constraints = ["0 <= n, m, k, root, a, x, len(s) <= 9", "s in [a-z ]", "0 <= on <= 1", "-9 <= b <= 10^30"]
       function = { name = "f", arguments = ["root", "a", "s", "x", "on", "b"], types = { root = "TreeNode", on = "bool" } })toml",
    R"toml(input = "c\nq\nrepeat q {\none of { \"put\" k a[k] s:string | \"get\" }\n}"
       constraints = ["0 <= c, q, k, a <= 9", 'matches(s, "[a-c]{1,3}")']
       function = { class = "C", arguments = ["c"] })toml",
    R"toml(input = "n\nrepeat n {\nu v\n}\ng[2][n]:char\na[k until eol]"
       constraints = ["0 <= n, u, v, a <= 9", "g in [.#]", "u[i] <= v[i + 1]"]
       function = { name = "f", arguments = ["edges = [u, v]", "g", "a"] })toml"};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace crosscheck;
  static const std::vector<Manifest> manifests = [] {
    std::vector<Manifest> all;
    all.reserve(kManifests.size());
    for (const char* text : kManifests) all.push_back(parse_manifest(text, "fuzz"));
    return all;
  }();
  if (size == 0) return 0;
  const Spec& spec = manifests[data[0] % manifests.size()].profiles[0].spec;
  try {
    const Input input = read_input(spec, decode_text({data + 1, data + size}), "fuzz");
    const Format& format = spec.format();
    if (!reads_back(spec, input) ||
        (!format.parameters.empty() &&
         read_pasted(format, pasted_form(format, input), "").input != input))
      __builtin_trap();
  } catch (const InvalidInput&) {
    return 0;
  }
  return 0;
}
