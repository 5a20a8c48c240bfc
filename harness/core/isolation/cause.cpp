#include "harness/core/isolation/cause.hpp"

#include <cxxabi.h>

#include <memory>

namespace crosscheck {
namespace {

// Takes a last ":NUMBER" off the text.
std::optional<int> take_last_number(std::string_view& text) {
  const std::size_t colon = text.rfind(':');
  const auto number =
      colon == std::string_view::npos ? std::nullopt : read_number<int>(text.substr(colon + 1));
  if (number) text = text.substr(0, colon);
  return number;
}

}  // namespace

CodePlace read_place(std::string_view text) {
  if (text.ends_with(':')) text.remove_suffix(1);
  const std::optional<int> last = take_last_number(text);
  if (!last) return {};
  const std::optional<int> before = take_last_number(text);
  return {std::string(text), before.value_or(*last), before ? *last : 0};
}

std::string demangled(const char* name) {
  const std::unique_ptr<char, void (*)(void*)> plain(
      abi::__cxa_demangle(name, nullptr, nullptr, nullptr), std::free);
  return plain == nullptr ? name : plain.get();
}

Thrown current_thrown() {
  const std::type_info* info = abi::__cxa_current_exception_type();
  const std::string type = info == nullptr ? "unknown" : demangled(info->name());
  try {
    throw;
  } catch (const std::bad_alloc& error) {
    return {type, error.what(), Verdict::Memory};
  } catch (const std::exception& error) {
    return {type, error.what(), Verdict::Crash};
  } catch (const std::string& text) {
    return {type, text, Verdict::Crash};
  } catch (...) {
    return {type, "", Verdict::Crash};
  }
}

}  // namespace crosscheck
