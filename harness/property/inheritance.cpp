#include "harness/property/inheritance.hpp"

#include "harness/support/files.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view kVariable = "CROSSCHECK_RUNNING_CASE=";
constexpr std::size_t kMostBytes = 60'000;  // Linux takes 128 KB in one variable.

}  // namespace

// Each byte is two letters. The environment points into one buffer, which is written in place.
void bequeath_case(const std::string& folder, const DrawnCase& plan,
                   const std::vector<bool>& active) {
  static std::array<char, kVariable.size() + 2 * kMostBytes + 1> entry{};
  static std::string bytes;
  bytes.clear();
  pack_one(bytes, folder);
  pack_one(bytes, plan);
  pack_one(bytes, active.size());
  bytes.append(active.begin(), active.end());
  if (bytes.size() > kMostBytes) bytes.clear();
  const bool first = entry[0] == 0;
  char* at = std::ranges::copy(kVariable, entry.data()).out;
  for (const char byte : bytes) {
    *at++ = static_cast<char>('a' + (byte >> 4 & 15));
    *at++ = static_cast<char>('a' + (byte & 15));
  }
  *at = 0;
  if (first) putenv(entry.data());
}

std::optional<InheritedCase> inherited_case() {
  static const std::string letters =
      environment(std::string(kVariable.substr(0, kVariable.size() - 1)).c_str());
  std::string bytes;
  for (std::size_t i = 0; i + 1 < letters.size(); i += 2)
    bytes += static_cast<char>((letters[i] - 'a') << 4 | (letters[i + 1] - 'a'));
  return bytes.empty() ? std::nullopt : std::optional(unpack<InheritedCase>(bytes));
}

}  // namespace crosscheck
