// Bytes that this process changes often, and that any program which it starts can read.
#pragma once

#include <memory>
#include <span>
#include <string>

namespace crosscheck {

class Handover {
 public:
  // That variable of the environment says where they are.
  Handover(const char* variable, std::size_t room);
  ~Handover();

  std::span<char> room();
  // The first so many bytes of the room take the place of the earlier ones.
  void publish(std::size_t bytes);

  // In such a program. Empty if there are none.
  static std::string received(const std::string& variables_value);

 private:
  struct Place;
  std::unique_ptr<Place> place_;
};

}  // namespace crosscheck
