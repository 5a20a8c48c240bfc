#include "harness/core/os/handover.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>

#include "harness/core/os/own_process.hpp"

namespace crosscheck {

// A file in memory, which programs inherit. It has the number of bytes, and then the room.
struct Handover::Place {
  Descriptor file{memfd_create("crosscheck", 0)};
  std::span<char> mapped;
};

Handover::Handover(const char* variable, std::size_t room) : place_(std::make_unique<Place>()) {
  const std::size_t bytes = sizeof room + room;
  const int file = place_->file.get();
  if (file < 0 || ftruncate(file, static_cast<off_t>(bytes)) != 0)
    fail_system("make a file in memory");
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (memory == MAP_FAILED) fail_system("map shared memory");
  place_->mapped = {static_cast<char*>(memory), bytes};
  set_environment(variable, std::to_string(file));
}

Handover::~Handover() { munmap(place_->mapped.data(), place_->mapped.size()); }

std::span<char> Handover::room() { return place_->mapped.subspan(sizeof(std::size_t)); }

void Handover::publish(std::size_t bytes) {
  std::memcpy(place_->mapped.data(), &bytes, sizeof bytes);
}

std::string Handover::received(const std::string& variables_value) {
  const int file = std::atoi(variables_value.c_str());
  std::size_t size = 0;
  if (variables_value.empty() || pread(file, &size, sizeof size, 0) <= 0) return "";
  std::string bytes(size, '\0');
  return pread(file, bytes.data(), size, sizeof size) > 0 ? bytes : "";
}

}  // namespace crosscheck
