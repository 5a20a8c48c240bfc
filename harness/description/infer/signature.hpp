// What a method-style solution takes and gives, read from its source.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace crosscheck {

struct ValueType {
  enum class Base {
    Unknown,
    Nothing,
    Integer,
    Long,
    Real,
    Bool,
    Character,
    String,
    ListNode,
    TreeNode
  };

  Base base = Base::Unknown;
  int depth = 0;  // Of lists around it.
  bool optional = false;
  bool pairs = false;  // The innermost list is declared to hold two.
};

struct Declared {
  std::string name;
  ValueType type;
};

struct Signature {
  std::string name;
  std::vector<Declared> parameters = {};
  ValueType result = {};
};

struct Interface {
  Signature main;                          // The method, or a class's constructor.
  std::vector<Signature> calls = {};       // If it is a class.
  std::vector<std::string> left_out = {};  // Other public methods that might have been meant.
};

// Where a source declares its types. JSDoc says least of them, and so comes last.
enum class SignatureSyntax : std::uint8_t { None, Cpp, Java, Python, JsDoc };
inline constexpr std::array kSignatureSyntaxNames{"none", "cpp", "java", "python", "jsdoc"};

// Nothing if it has no such method or class.
// A method that another one calls is a helper, unless all of `peers`, the other sources that are to
// have this interface, have it too. For a lone method, a call in a peer is enough to make it one.
std::optional<Interface> read_interface(const std::string& source, SignatureSyntax syntax,
                                        const std::vector<std::string>& peers = {});

}  // namespace crosscheck
