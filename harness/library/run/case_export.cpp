#include "harness/library/run/case_export.hpp"

#include "harness/core/os/handover.hpp"
#include "harness/core/support/files.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck::library {
namespace {

constexpr const char* kVariable = "CROSSCHECK_RUNNING_CASE";
constexpr std::size_t kMostBytes = std::size_t{8} << 20;

std::optional<Handover> exported;

// Every case is exported, so it is packed in place.
struct Writer {
  std::span<char> room;
  std::size_t end = 0;

  void append(const char* bytes, std::size_t count) {
    if ((end += count) <= room.size()) std::memcpy(room.data() + end - count, bytes, count);
  }
};

}  // namespace

void start_exporting() { exported.reset(); }

[[gnu::flatten]] void export_case(const std::string& folder, const DrawnCase& plan,
                                  const std::vector<bool>& active) {
  if (!exported) exported.emplace(kVariable, kMostBytes);
  Writer bytes{exported->room()};
  pack_one(bytes, folder);
  pack_one(bytes, plan);
  pack_one(bytes, active.size());
  for (const bool is_active : active) pack_one(bytes, is_active);
  exported->publish(bytes.end > kMostBytes ? 0 : bytes.end);
}

std::optional<ExportedCase> exported_case() {
  static const std::string place = environment(kVariable);
  const std::string bytes = Handover::received(place);
  return bytes.empty() ? std::nullopt : std::optional(unpack<ExportedCase>(bytes));
}

}  // namespace crosscheck::library
