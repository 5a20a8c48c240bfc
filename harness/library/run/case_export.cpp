#include "harness/library/run/case_export.hpp"

#include <unistd.h>

#include "harness/core/os/shared.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck::library {
namespace {

constexpr const char* kVariable = "CROSSCHECK_RUNNING_CASE";
constexpr std::size_t kMostBytes = std::size_t{8} << 20;

std::optional<InheritedMemory> exported;

}  // namespace

void start_exporting() { exported.reset(); }

void export_case(const std::string& folder, const DrawnCase& plan,
                 const std::vector<bool>& active) {
  if (!exported)
    setenv(kVariable, std::to_string(exported.emplace(kMostBytes).descriptor()).c_str(), 1);
  static std::string bytes;
  bytes.clear();
  pack_one(bytes, folder);
  pack_one(bytes, plan);
  pack_one(bytes, active.size());
  bytes.append(active.begin(), active.end());
  const std::size_t size = bytes.size() + sizeof size > kMostBytes ? 0 : bytes.size();
  std::memcpy(exported->data(), &size, sizeof size);
  bytes.copy(exported->data() + sizeof size, size);
}

std::optional<ExportedCase> exported_case() {
  static const std::string descriptor = environment(kVariable);
  std::size_t size = 0;
  const int file = std::atoi(descriptor.c_str());
  if (descriptor.empty() || pread(file, &size, sizeof size, 0) <= 0 || size == 0)
    return std::nullopt;
  std::string bytes(size, '\0');
  if (pread(file, bytes.data(), size, sizeof size) <= 0) return std::nullopt;
  return unpack<ExportedCase>(bytes);
}

}  // namespace crosscheck::library
