#include "harness/description/infer/signature.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

using Base = ValueType::Base;

struct Word {
  enum class Kind { Name, Mark, Prose };  // Prose is a comment or a string.

  Kind kind;
  std::string_view text;
  std::size_t column;  // If it starts a line. Otherwise npos.
};
using WordSpan = std::span<const Word>;

struct Function {
  std::string owner;
  Signature signature;
  std::size_t begin = 0;  // Its body, in words.
  std::size_t end = 0;
  bool hidden = false;
};

// The length of the comment or string that starts the text, or 0.
std::size_t prose_length(std::string_view text, bool python) {
  const auto up_to = [&](std::string_view end, std::size_t from) {
    return std::min(text.find(end, from), text.size() - end.size()) + end.size();
  };
  if (text.starts_with(python ? "#" : "//")) return std::min(text.find('\n'), text.size());
  if (!python && text.starts_with("/*")) return up_to("*/", 2);
  if (text.starts_with(R"(""")") || text.starts_with("'''")) return up_to(text.substr(0, 3), 3);
  if (text[0] != '"' && text[0] != '\'' && text[0] != '`') return 0;
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n')
    end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

std::vector<Word> words_of(std::string_view source, bool python) {
  std::vector<Word> words;
  std::size_t column = 0;
  for (std::size_t at = 0; at < source.size();) {
    if (is_space(source[at])) {
      column = source[at++] == '\n' ? 0 : column + (column == std::string_view::npos ? 0 : 1);
      continue;
    }
    const std::size_t prose = prose_length(source.substr(at), python);
    std::size_t length = prose;
    while (prose == 0 && at + length < source.size() &&
           (is_name_part(source[at + length]) || source[at + length] == '$'))
      ++length;
    words.push_back({prose > 0    ? Word::Kind::Prose
                     : length > 0 ? Word::Kind::Name
                                  : Word::Kind::Mark,
                     source.substr(at, std::max<std::size_t>(length, 1)),
                     std::exchange(column, std::string_view::npos)});
    at += words.back().text.size();
  }
  return words;
}

// One reading serves every language's way to write a type.
ValueType type_of(WordSpan words) {
  static const std::vector<std::pair<std::string_view, Base>> bases{
      {" void None ", Base::Nothing},
      {" int Integer short unsigned number size_t uint32_t ", Base::Integer},
      {" long Long int64_t ll ", Base::Long},
      {" double Double float Float ", Base::Real},
      {" bool boolean Boolean ", Base::Bool},
      {" char Character character ", Base::Character},
      {" string String str string_view ", Base::String},
      {" ListNode ", Base::ListNode},
      {" TreeNode ", Base::TreeNode}};
  ValueType type;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string word =
        " " +
        std::string(trim(replace_all(replace_all(std::string(words[i].text), "'", ""), "\"", ""))) +
        " ";
    const bool pair = has_any(" pair Tuple tuple ", {word});
    type.pairs |= pair;
    type.optional |= word == " Optional " || word == " | ";
    type.depth += pair || has_any(" vector List list ArrayList Array Sequence deque ", {word}) ||
                          (word == " ] " && i > 0 && words[i - 1].text == "[")
                      ? 1
                      : 0;
    for (const auto& [names, base] : bases) {
      if (type.base == Base::Unknown && has_any(names, {word})) type.base = base;
    }
  }
  return type;
}

ValueType type_in(std::string_view text) { return type_of(words_of(text, true)); }

// The place of the bracket that closes the one at `open`.
std::size_t closing(WordSpan words, std::size_t open) {
  for (int depth = 0; open < words.size(); ++open) {
    if (words[open].kind != Word::Kind::Mark) continue;
    depth += has_any("([{", {words[open].text}) ? 1 : has_any(")]}", {words[open].text}) ? -1 : 0;
    if (depth == 0) break;
  }
  return open;
}

// The parameters between the brackets at `open`. One with a default value is not passed.
std::vector<WordSpan> parameters_at(WordSpan words, std::size_t open) {
  std::vector<WordSpan> parts;
  const std::size_t end = std::min(closing(words, open), words.size());
  int depth = 0;
  for (std::size_t at = open + 1, first = at; at <= end; ++at) {
    const std::string_view text = at == end ? "," : words[at].text;
    depth += has_any("([{<", {text}) ? 1 : has_any(")]}>", {text}) ? -1 : 0;
    if (text != "," || depth != 0) continue;
    const WordSpan part = words.subspan(first, at - first);
    if (!part.empty() && !std::ranges::contains(part, "=", &Word::text)) parts.push_back(part);
    first = at + 1;
  }
  return parts;
}

// What follows `mark` in a comment, up to one of `ends`.
std::string_view after(std::string_view prose, const std::string& mark, const char* ends) {
  const std::size_t at = prose.find(mark);
  if (at == std::string_view::npos) return {};
  prose.remove_prefix(at + mark.size());
  return prose.substr(0, prose.find_first_of(ends));
}

Function python_function(WordSpan words, std::size_t at, const std::string& owner) {
  const std::string name(words[at + 1].text);
  std::size_t colon = std::min(closing(words, at + 2), words.size() - 1);
  const std::size_t arrow = colon;
  while (colon + 1 < words.size() && words[colon].text != ":") ++colon;
  Function found{owner,
                 {name == "__init__" ? owner : name},
                 colon,
                 colon + 1,
                 name != "__init__" && name.starts_with('_')};
  while (found.end < words.size() &&
         (words[found.end].column > words[at].column || words[found.end].kind == Word::Kind::Prose))
    ++found.end;
  const std::string_view doc = colon + 1 < words.size() ? words[colon + 1].text : "";
  found.signature.result = colon > arrow + 1 ? type_of(words.subspan(arrow, colon - arrow))
                                             : type_in(after(doc, ":rtype:", "\n"));
  for (const WordSpan part : parameters_at(words, at + 2)) {
    const std::string its(part[0].text);
    if (its != "self")
      found.signature.parameters.push_back(
          {its, part.size() > 1 ? type_of(part.subspan(1))
                                : type_in(after(doc, ":type " + its + ":", "\n"))});
  }
  return found;
}

std::vector<Function> python_functions(WordSpan words) {
  std::vector<Function> found;
  std::string owner;
  for (std::size_t at = 0; at + 3 < words.size(); ++at) {
    if (words[at].column == 0 && words[at].kind == Word::Kind::Name)
      owner = words[at].text == "class" ? words[at + 1].text : "";
    if (words[at].text == "class" && words[at].column != 0) {
      const std::size_t column = words[at].column;
      while (at + 1 < words.size() && words[at + 1].column > column) ++at;
    } else if (words[at].text == "def" && words[at + 2].text == "(") {
      at = found.emplace_back(python_function(words, at, owner)).end - 1;
    }
  }
  return found;
}

// The members of the class whose body lies between `open` and `close`.
void add_members(WordSpan words, const std::string& owner, std::size_t open, std::size_t close,
                 bool hidden, std::vector<Function>& found) {
  for (std::size_t at = open + 1, start = at; at < close; ++at) {
    const std::string_view text = words[at].text;
    if (words[at + 1].text == ":" &&
        has_any(" public private protected ", {" " + std::string(text) + " "})) {
      hidden = text != "public";
      start = ++at + 1;
    } else if (text == "(" && words[at - 1].kind == Word::Kind::Name) {
      const WordSpan head = words.subspan(start, std::max(at - 1, start) - start);
      Function one{owner, {std::string(words[at - 1].text), {}, type_of(head)}};
      one.hidden = hidden || std::ranges::any_of(head, [](const Word& word) {
                     return word.text == "private" || word.text == "=" || word.text == "~";
                   });
      for (const WordSpan part : parameters_at(words, at)) {
        const auto name = std::find_if(part.rbegin(), part.rend(), [](const Word& word) {
          return word.kind == Word::Kind::Name;
        });
        if (name == part.rend()) continue;
        std::vector<Word> type(part.begin(), part.end());
        type.erase(type.begin() + (part.rend() - name - 1));
        one.signature.parameters.push_back({std::string(name->text), type_of(type)});
      }
      while (at < close && words[at].text != "{" && words[at].text != ";")
        at = words[at].text == "(" ? closing(words, at) : at + 1;
      if (at >= close) return;
      one.begin = at;
      if (words[at].text == "{")
        found.emplace_back(std::move(one)).end = at = std::min(closing(words, at), close);
      start = at + 1;
    } else if (text == ";" || text == "{") {
      start = (at = text == "{" ? closing(words, at) : at) + 1;
    }
  }
}

// C++ and Java.
std::vector<Function> typed_functions(WordSpan all, bool private_by_default) {
  std::vector<Function> found;
  for (std::size_t at = 0; at + 2 < all.size(); ++at) {
    if (all[at].text != "class" && all[at].text != "struct") continue;
    std::size_t open = at;
    while (open < all.size() && all[open].text != "{" && all[open].text != ";" &&
           all[open].text != ">")
      ++open;
    if (open == all.size() || all[open].text != "{") continue;
    const std::size_t close = std::min(closing(all, open), all.size() - 1);
    add_members(all, std::string(all[at + 1].text), open, close,
                private_by_default && all[at].text == "class", found);
    at = close;
  }
  return found;
}

// JavaScript: what follows a comment with @param or @return, and the members of a class.
std::vector<Function> documented_functions(WordSpan words) {
  std::vector<Function> found;
  std::string owner;
  std::size_t class_end = 0;
  for (std::size_t at = 0; at + 6 < words.size(); ++at) {
    if (words[at].text == "class") {
      owner = words[at + 1].text;
      class_end = closing(words, at + 2);
    }
    const std::string_view doc = words[at].text;
    if (!doc.starts_with("/*") || !has_any(doc, {"@param", "@return"})) continue;
    std::size_t name = at + 1;
    while (name + 5 < words.size() && has_any(" var let const function export default ",
                                              {" " + std::string(words[name].text) + " "}))
      ++name;
    const bool prototype = words[name + 2].text == "prototype";
    Function& one =
        found.emplace_back(Function{prototype        ? std::string(words[name].text)
                                    : at < class_end ? owner
                                                     : "",
                                    {std::string(words[name + (prototype ? 4 : 0)].text)}});
    if (one.signature.name == "constructor") one.signature.name = one.owner;
    one.signature.result = type_in(after(after(doc, "@return", "\n"), "{", "}"));

    for (std::size_t mark = doc.find("@param"); mark != std::string_view::npos;
         mark = doc.find("@param", mark + 1)) {
      const std::vector<Word> rest = words_of(after(doc.substr(mark), "}", "\n"), true);
      if (!rest.empty())
        one.signature.parameters.push_back(
            {std::string(rest[0].text), type_in(after(doc.substr(mark), "{", "}"))});
    }
    for (one.begin = name; one.begin < words.size() && words[one.begin].text != "{";) ++one.begin;
    one.end = std::min(closing(words, one.begin), words.size());
  }
  // A function whose prototype has methods is their constructor.
  for (Function& one : found) {
    if (std::ranges::contains(found, one.signature.name, &Function::owner))
      one.owner = one.signature.name;
  }
  return found;
}

}  // namespace

std::optional<Interface> read_interface(const std::string& source, SignatureSyntax syntax,
                                        const std::vector<std::string>& peers) {
  using enum SignatureSyntax;
  const std::vector<Word> words = words_of(source, syntax == Python);
  std::vector<Function> functions;
  if (syntax == Python) functions = python_functions(words);
  if (syntax == Cpp || syntax == Java) functions = typed_functions(words, syntax == Cpp);
  if (syntax == JsDoc) functions = documented_functions(words);
  std::erase_if(functions, [](const Function& one) {
    return one.hidden || one.owner.ends_with("Node") || one.signature.name == "main";
  });

  const bool has_solution = std::ranges::contains(functions, "Solution", &Function::owner);
  std::string owner = has_solution ? "Solution" : "";
  // Of several classes, the one that is to be tested usually comes last.
  for (const Function& one : functions)
    owner = has_solution || one.owner.empty() ? owner : one.owner;
  std::erase_if(functions, [&](const Function& one) { return one.owner != owner; });
  const auto is_helper = [&](const Function& one) {
    return std::ranges::any_of(functions, [&](const Function& other) {
      const std::span body = std::span(words).subspan(other.begin, other.end - other.begin);
      return &other != &one && std::ranges::contains(body, one.signature.name, &Word::text);
    });
  };
  const auto constructor = std::ranges::find_if(
      functions, [&](const Function& one) { return one.signature.name == owner; });
  const bool is_class =
      !owner.empty() && (!has_solution || (constructor != functions.end() &&
                                           !constructor->signature.parameters.empty()));
  Interface found{is_class && constructor != functions.end() ? constructor->signature
                                                             : Signature{owner}};
  // How often the peer that does so least, and the one that does so most, names it.
  const auto mentions = [&](const Function& one) {
    std::pair<std::ptrdiff_t, std::ptrdiff_t> range{PTRDIFF_MAX, 0};
    for (const std::string& peer : peers) {
      const auto count = std::ranges::count(words_of(peer, false), one.signature.name, &Word::text);
      range = {std::min(range.first, count), std::max(range.second, count)};
    }
    return range;
  };
  if (!is_class) {
    std::vector<Function> tested;
    std::ranges::copy_if(functions, std::back_inserter(tested), [&](const Function& one) {
      return one.signature.name != owner && !one.signature.parameters.empty() && !is_helper(one);
    });
    if (tested.empty()) return std::nullopt;
    const auto best = std::ranges::min_element(tested, {}, [&](const Function& one) {
      return std::pair(mentions(one).first == 0, mentions(one).second > 1);
    });
    found.main = best->signature;
    for (const Function& one : tested) {
      if (one.signature.name != found.main.name) found.left_out.push_back(one.signature.name);
    }
    return found;
  }
  for (const Function& one : functions) {
    if (one.signature.name == owner ||
        std::ranges::contains(found.calls, one.signature.name, &Signature::name))
      continue;
    // A class's helpers are told by their types and by its peers, since its methods may call each
    // other.
    const bool is_left_out =
        std::ranges::any_of(one.signature.parameters,
                            [](const Declared& its) { return its.type.base == Base::Unknown; }) ||
        (is_helper(one) &&
         (one.signature.result.base == Base::Unknown || mentions(one).first == 0));
    is_left_out ? found.left_out.push_back(one.signature.name)
                : found.calls.push_back(one.signature);
  }
  return found.calls.empty() ? std::nullopt : std::optional(found);
}

}  // namespace crosscheck
