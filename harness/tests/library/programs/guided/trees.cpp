// A recursive format, whose trace says nothing of how its features nest.
#include <string_view>

#include "locks.hpp"

namespace {

struct Tree {
  char initial = 0;  // 0 for a letter.
  std::vector<Tree> items;
};

struct TreeReader {
  std::string_view rest;

  bool eat(std::string_view word) {
    if (rest.substr(0, word.size()) != word) return false;
    rest.remove_prefix(word.size());
    return true;
  }

  bool read_items(Tree& tree, char initial, std::string_view closer) {
    tree.initial = initial;
    while (read(tree.items.emplace_back())) {
      if (closer.empty() || !eat(",")) return eat(closer);
    }
    return false;
  }

  bool read(Tree& tree) {
    if (eat("not ")) return read_items(tree, 'n', "");
    if (eat("all(")) return read_items(tree, 'a', ")");
    if (eat("[")) return read_items(tree, 'l', "]");
    if (eat("{")) return read_items(tree, 's', "}");
    if (rest.empty() || rest[0] < 'a' || rest[0] > 'z') return false;
    rest.remove_prefix(1);
    return true;
  }
};

void add_paths(const Tree& tree, const std::string& path, std::string& all) {
  if (tree.initial == 0) all += path + ' ';
  for (const Tree& item : tree.items) add_paths(item, path + tree.initial, all);
}

}  // namespace

std::string paths_in_tree(const std::string& text) {
  TreeReader reader{text};
  Tree tree;
  std::string all;
  if (reader.read(tree) && reader.rest.empty()) add_paths(tree, "", all);
  return all;
}
