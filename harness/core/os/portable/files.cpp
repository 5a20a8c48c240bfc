// Files, in standard C++.
#include "harness/core/support/files.hpp"

#include <fmt/format.h>

#include <cstring>
#include <fstream>
#include <thread>

#include "harness/core/os/handover.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"

namespace crosscheck {

// None is ever opened.
void Descriptor::close() {}

std::string read_file(const fs::path& path) {
  const auto refusal = [&](std::string_view why) {
    return UserError(fmt::format("{}: {}", path.string(), why));
  };
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) throw refusal(error.message());
  if (size > kMaxFileBytes) throw refusal("larger than the limit of 256 MB");
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw refusal(std::strerror(errno));
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  const fs::path draft = draft_beside(path, "draft");
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (!error && !(std::ofstream(draft, std::ios::binary) << bytes << std::flush))
    error.assign(errno, std::generic_category());
  if (!error) fs::rename(draft, path, error);
  if (!error) return;
  remove_tree(draft);
  throw UserError(fmt::format("cannot write {}: {}", path.string(), error.message()));
}

fs::path draft_beside(const fs::path& path, std::string_view kind) {
  return path.parent_path() / fmt::format(".{}-{}", kind, own_process_id());
}

std::string file_stamp(const fs::path& file) {
  std::error_code error;
  const auto time = fs::last_write_time(file, error).time_since_epoch();
  return error ? ""
               : fmt::format("{} {}", fs::file_size(file, error),
                             static_cast<std::int64_t>(time.count()));
}

// Only one process can make a folder. One that stays for 10 s was left by a process that died.
FolderLock::FolderLock(fs::path folder) : folder_(std::move(folder)) {
  std::error_code error;
  for (int tries = 0; tries < 1000 && !fs::create_directory(folder_ / ".lock", error) && !error;
       ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

FolderLock::~FolderLock() { remove_tree(folder_ / ".lock"); }

// A path converts UTF-16, which is all that a saved case may be in.
std::optional<std::string> to_utf8(std::string& bytes, const char* encoding) {
  const std::string_view name = encoding;
  if (!name.starts_with("UTF-16") || bytes.size() % 2 != 0) return std::nullopt;
  const std::size_t high = name == "UTF-16LE" ? 1 : 0;
  std::u16string units;
  for (std::size_t at = 0; at < bytes.size(); at += 2)
    units += static_cast<char16_t>((bytes[at + high] & 0xff) << 8 | (bytes[at + 1 - high] & 0xff));
  try {
    const std::u8string text = fs::path(units).u8string();
    return std::string(text.begin(), text.end());
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

// A temporary file, which has the number of bytes and then the bytes.
struct Handover::Place {
  fs::path path;
  std::ofstream file;
  std::unique_ptr<char[]> room;
  std::size_t size;
  int owner = own_process_id();
};

Handover::Handover(const char* variable, std::size_t room) {
  std::error_code ignored;
  const fs::path path = draft_beside(fs::temp_directory_path(ignored) / "", "crosscheck");
  place_.reset(new Place{path, std::ofstream(path, std::ios::binary),
                         std::unique_ptr<char[]>(new char[room]), room});
  set_environment(variable, path.string());
}

Handover::~Handover() {
  place_->file.close();
  if (place_->owner == own_process_id()) remove_tree(place_->path);
}

std::span<char> Handover::room() { return {place_->room.get(), place_->size}; }

void Handover::publish(std::size_t bytes) {
  place_->file.seekp(0) << bytes << ' ' << std::string_view(place_->room.get(), bytes)
                        << std::flush;
}

std::string Handover::received(const std::string& variables_value) {
  std::ifstream file(variables_value, std::ios::binary);
  std::size_t size = 0;
  std::string bytes((file >> size).ignore() ? size : 0, '\0');
  return file.read(bytes.data(), std::ssize(bytes)) ? bytes : "";
}

}  // namespace crosscheck
