#include "harness/library/run/case_export.hpp"

#include <unistd.h>

#include "harness/core/os/shared.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck::library {
namespace {

constexpr const char* kVariable = "CROSSCHECK_RUNNING_CASE";
constexpr std::size_t kMostBytes = std::size_t{8} << 20;

std::optional<InheritedMemory> exported;

// Every case is exported, so it is packed in place, after its size.
struct Writer {
  char* start;
  std::size_t end = sizeof(std::size_t);

  void append(const char* bytes, std::size_t count) {
    if ((end += count) <= kMostBytes) std::memcpy(start + end - count, bytes, count);
  }
};

}  // namespace

void start_exporting() { exported.reset(); }

void export_case(const std::string& folder, const DrawnCase& plan,
                 const std::vector<bool>& active) {
  if (!exported)
    setenv(kVariable, std::to_string(exported.emplace(kMostBytes).descriptor()).c_str(), 1);
  Writer bytes{exported->data()};
  pack_one(bytes, folder);
  pack_one(bytes, plan);
  pack_one(bytes, active.size());
  for (const bool is_active : active) pack_one(bytes, is_active);
  const std::size_t size = bytes.end > kMostBytes ? 0 : bytes.end - sizeof size;
  std::memcpy(bytes.start, &size, sizeof size);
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
