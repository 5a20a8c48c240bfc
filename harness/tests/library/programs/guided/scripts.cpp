// Parsers of statements. Each gives one letter for each statement, or none if there is an error.
#include <algorithm>
#include <map>
#include <sstream>
#include <string_view>

#include "locks.hpp"

std::string initials_of_script(const std::string& script) {
  std::string initials;
  for (std::string_view rest = script; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find('\n'));
    if (word.size() == rest.size() ||
        (word != "open" && word != "seek" && word != "read" && word != "close"))
      return "";
    initials += word[0];
    rest.remove_prefix(word.size() + 1);
  }
  return initials;
}

std::string initials_of_words(const std::string& script) {
  static const std::map<std::string, char> kWords{
      {"open", 'o'}, {"seek", 's'}, {"read", 'r'}, {"write", 'w'}, {"close", 'c'}};
  std::istringstream words(script);
  std::string initials;
  for (std::string word; words >> word;) {
    const auto found = kWords.find(word);
    if (found == kWords.end()) return "";
    initials += found->second;
  }
  return initials;
}

std::string initials_of_fields(const std::string& query) {
  std::string initials;
  for (std::string_view rest = query; !rest.empty();) {
    const std::string_view field = rest.substr(0, rest.find('&'));
    const std::string_view key = field.substr(0, field.find('='));
    if (field.size() < key.size() + 2 ||
        (key != "open" && key != "seek" && key != "read" && key != "write" && key != "close"))
      return "";
    initials += key[0];
    rest.remove_prefix(std::min(rest.size(), field.size() + 1));
  }
  return initials;
}

std::string initials_of_list(const std::string& list) {
  std::vector<std::string> words(1);
  for (const char letter : list) {
    if (letter == ',')
      words.emplace_back();
    else
      words.back() += letter;
  }
  std::string initials;
  for (const std::string& word : words) {
    if (word != "open" && word != "seek" && word != "read" && word != "write" && word != "close")
      return "";
    initials += word[0];
  }
  return initials;
}

std::string initials_of_records(const std::vector<std::uint8_t>& file) {
  if (file.size() < 2 || file[0] != 0xd7) return "";
  std::string initials;
  std::size_t at = 2;
  for (int left = file[1]; left > 0; --left, at += 3) {
    if (at + 3 > file.size() || file[at] != 0xa5) return "";
    switch (file[at + 1]) {
      case 0x10: initials += 'o'; break;
      case 0x23: initials += 's'; break;
      case 0x47: initials += 'r'; break;
      case 0x81: initials += 'w'; break;
      case 0xee: initials += 'c'; break;
      default: return "";
    }
  }
  return at == file.size() ? initials : "";
}
