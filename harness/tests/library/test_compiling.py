"""What the headers refuse to compile, and that the README's examples do."""

import re
import subprocess

import pytest
from conftest import ROOT, run, write

REFUSED = """#include <crosscheck/check.hpp>
class Sealed { int inside; public: explicit Sealed(int); };
struct Holder { std::vector<Sealed> all; };
class Shut { int a; public: bool operator==(const Shut&) const; }; int from_shut(std::vector<Shut>);
struct Base { int a; bool operator==(const Base&) const; };
struct Derived : Base { int b; };
struct Poly : std::vector<int> { int modulus; }; Poly poly(int);
class Heir : public Base { int b; public: Heir(); }; Heir heir(int);
Holder holder(int); Derived derived(int); int number(int); std::string text(int); double real(int);
int from_holder(const Holder&); int sum(const float*, std::size_t);
struct Buffer { const char* start; std::size_t size; }; int from_buffer(Buffer);
void check() {
  crosscheck::agree(holder, {{"", holder}});
  crosscheck::agree(derived, {{"", derived}});
    crosscheck::agree(poly, {{"", poly}});
  crosscheck::agree(heir, {{"", heir}});
  crosscheck::agree(rc::gen::just(1), text, {{"", from_holder}});
  crosscheck::agree(number, {{"", text}});
  crosscheck::agree(from_shut, {{"", from_shut}});
  crosscheck::agree(sum, {{"", sum}});
  crosscheck::agree(from_buffer, {{"", from_buffer}});
  crosscheck::agree(number, {{"", real}}, [](int a, int b) { return a == b; });
}"""


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_what_cannot_be_judged_does_not_compile_and_one_line_says_why(compiler):
    words = [
        compiler,
        "-std=c++17",
        "-fsyntax-only",
        f"-I{ROOT}/harness/include",
        write("a.cpp", REFUSED),
    ]
    errors = "\n".join(
        re.findall(r"error: .*", subprocess.run(words, capture_output=True, text=True).stderr)
    )
    for line in (
        "give_it_an_equality_operator_or_pass_a_predicate<Sealed>",
        "give_it_an_equality_operator_or_pass_a_predicate<Derived>",
        "give_it_an_equality_operator_or_pass_a_predicate<Poly>",
        "give_it_an_equality_operator_or_pass_a_predicate<Heir>",
        "cannot_pass_this_value_as_that_parameter<int, const Holder",
        "return_the_same_type_or_pass_a_predicate<int, std::",
        "pass_a_generator_or_specialise_rc_Arbitrary<Shut>",
        "pass_a_generator_of_vectors_or_take_a_span<const float",
        "pass_a_generator_of_vectors_or_take_a_span<Buffer",
        "the predicate would narrow this variant's answer",
    ):
        assert line in errors
    assert "cannot_" in errors.splitlines()[0]


OWN_NAMES = """#include <crosscheck/check.hpp>
using Vec = std::array<double, 2>;
Vec operator*(const Vec&, double);
namespace game {
struct Ray { Vec way; };
template <class T> T draw_from(const rc::Gen<T>&);
}
template <> struct rc::Arbitrary<game::Ray> {
  static Gen<game::Ray> arbitrary() {
    return gen::exec([] { return game::Ray{Vec{1, 2} * *gen::inRange(0, 9)}; });
  }
};
bool check() { return bool(crosscheck::check("p", [](game::Ray) {})); }"""


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_the_headers_neither_hide_nor_call_what_a_user_has_named(compiler):
    flags = "-std=c++17", "-fsyntax-only", f"-I{ROOT}/harness/include"
    run(*flags, write("a.cpp", OWN_NAMES), binary=compiler)


def test_the_examples_in_the_readme_compile():
    ours, own = re.findall(r"```cpp\n(.*?)```", (ROOT / "README.md").read_text(), re.S)
    assert ours in (ROOT / "properties/tests/lucky_test.cpp").read_text()
    flags = "-std=c++17", "-fsyntax-only", f"-I{ROOT}/harness/include"
    run(*flags, write("a.cpp", own), binary="g++")
