// A description that is inferred from texts, which form feeds separate, loads and admits them all.
// One that is drafted from a source loads, or gives a clear error. The first byte chooses which,
// and the language.
#include "harness/core/support/encoding.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/infer/method_draft.hpp"
#include "harness/description/problem/manifest.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace crosscheck;
  using enum SignatureSyntax;
  constexpr std::array kLanguages{Python, Cpp, Java, JsDoc};
  if (size == 0) return 0;
  const std::string text = decode_text({data + 1, data + size});
  if (const std::size_t choice = data[0] % 8; choice < kLanguages.size()) {
    const std::optional<Interface> found = read_interface(text, kLanguages[choice]);
    try {
      if (found) {
        const Description draft = describe_method(*found, text, "fuzz");
        parse_manifest(as_toml(draft) + draft.tail, "fuzz");
      }
    } catch (const UserError&) {
      return 0;
    }
    return 0;
  }
  std::vector<std::string> texts(1);
  for (const char c : text) c == '\f' ? texts.emplace_back() : texts.back() += c;
  if (const std::optional<Description> found = infer_description(texts, data[0] % 2 == 0)) {
    const Manifest manifest = parse_manifest(as_toml(*found), "fuzz");
    for (const std::string& one : texts) read_input(manifest.profiles[0].spec, one, "fuzz");
  }
  return 0;
}
