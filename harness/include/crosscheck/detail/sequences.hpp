// The calls that agree_on() takes, without their types. Not part of the public interface.
#pragma once

#include "crosscheck/detail/variants.hpp"

namespace crosscheck::detail {

// It is made where the user's call stands, and so knows that line.
struct Name {
  Name(std::string its_text, const char* file = __builtin_FILE(), int number = __builtin_LINE())
      : text(std::move(its_text)), line{file, number} {}
  Name(const char* its_text, const char* file = __builtin_FILE(), int number = __builtin_LINE())
      : text(its_text), line{file, number} {}

  std::string text;
  Line line;
};

template <class F, class... T>
struct CallKind {
  Name name;
  F function;
  std::vector<Supply> supplies;
};

template <class... T>
struct Construction {
  std::vector<Supply> supplies;
};

// A kind of call, or the constructor, whose answer is the object.
struct Method {
  std::string name;
  std::vector<const DrawnType*> types;  // For each argument, as is one of the next two.
  std::vector<Supply> supplies;
  std::vector<const Recipe*> recipes;
  std::vector<Function> functions;  // For each class.
};

struct ClassAgreement {
  std::vector<Spelling> classes;  // The oracle is the first.
  Method constructor = {};
  std::vector<Method> methods = {};
  Options options = {};
  Line line = {};
};

void run_agreement(const ClassAgreement& agreement);

template <class Returned, class F, class Object, class... Parameter>
Types<Parameter...> parameters_after_object(Returned (F::*)(Object, Parameter...) const);
template <class Returned, class F, class Object, class... Parameter>
Types<Parameter...> parameters_after_object(Returned (F::*)(Object, Parameter...));
template <class Object, class... Parameter>
Types<Parameter...> parameters_after_object(Types<Object, Parameter...>);

template <class F, class Oracle>
using GenericParameters =
    decltype(detail::parameters_after_object(&F::template operator()<Oracle>));

template <class F, class Oracle, class... T>
auto parameters_of_call() {
  if constexpr (kCompiles<Parameters, F>) {
    return decltype(detail::parameters_after_object(Parameters<F>()))();
  } else if constexpr (kCompiles<GenericParameters, F, Oracle>) {
    return GenericParameters<F, Oracle>();
  } else {
    static_assert(std::is_class_v<F> && std::is_invocable_v<F&, Oracle&, T&...>,
                  "a call takes a lambda such as [](auto& object, int key) { ... }; if its other "
                  "parameters are auto too, it needs a generator for each");
    return Types<std::conditional_t<true, Unknown, T>...>();
  }
}

template <class Oracle, class... Variants, class F, class Parameters, class... T>
void add_functions(Method& method, F function, Parameters /*parameters*/, Types<T...> /*draws*/) {
  static_assert(Parameters::kCount == sizeof...(T),
                "a call takes a generator for each of its arguments, or none");
  using OraclesCall =
      typename Signature<Oracle, Types<T...>, false, Parameters>::template Call<F, void>;
  using Expected = typename OraclesCall::Answer;
  if constexpr (!std::is_void_v<Expected>)
    static_assert(kForm<Expected> != Form::Iterator,
                  "an iterator or a void* into an object cannot be compared; return its item, or "
                  "its position");
  const std::shared_ptr<void> callable = kept(std::move(function));
  method.types = {&kDrawnType<T>...};
  method.functions = {
      OraclesCall::template erased<true>(callable),
      function_of<
          typename Signature<Variants, Types<T...>, false, Parameters>::template Call<F, Expected>,
          Expected, void>(callable)...};
}

template <class... T>
std::vector<const Recipe*> recipes_for(Types<T...> /*draws*/) {
  return {&recipe_of<T, false>()...};
}

template <class Oracle, class... Variants, class F, class... T>
void add_to(ClassAgreement& agreement, CallKind<F, T...> given) {
  using Parameters = decltype(parameters_of_call<F, Oracle, T...>());
  if (agreement.methods.empty()) agreement.line = given.name.line;
  Method& method = agreement.methods.emplace_back();
  method.name = given.name.text;
  if constexpr (sizeof...(T) > 0) {
    method.supplies = std::move(given.supplies);
    detail::add_functions<Oracle, Variants...>(method, std::move(given.function), Parameters(),
                                               Types<T...>());
  } else {
    constexpr auto kDraws = detail::owners_of(Parameters());
    method.recipes = detail::recipes_for(kDraws);
    detail::add_functions<Oracle, Variants...>(method, std::move(given.function), Parameters(),
                                               kDraws);
  }
}

// The object lives as long as its Invocation is not cleared, and so do its arguments.
template <class Class, class... T>
class Constructor final : public Invocation {
 public:
  ~Constructor() override { clear(); }

  static Function erased() {
    return {nullptr,
            [](void* /*callable*/) { return std::unique_ptr<Invocation>(new Constructor()); },
            nullptr, std::vector<Argument>(sizeof...(T))};
  }

  void prepare([[maybe_unused]] const Value* inputs, const Placement* /*placements*/) override {
    own_.emplace(std::tuple<T...>{build<T>(*inputs++, storage)...});
  }

  void run(void* /*object*/) override {
    std::apply(
        [&](T&... argument) {
          if constexpr (std::is_constructible_v<Class, T&...> && !(kHas<T, kUncopied> || ...)) {
            object_.reset(new Class(argument...));  // NOLINT(modernize-make-unique)
          } else if constexpr (std::is_constructible_v<Class, T&&...>) {
            object_.reset(new Class(std::move(argument)...));  // NOLINT(modernize-make-unique)
          } else {
            static_assert(std::is_aggregate_v<Class> || std::is_constructible_v<Class, T&...>,
                          "this class has no such constructor; give constructed_from() a generator "
                          "for each of its arguments");
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
            object_.reset(new Class{argument...});  // NOLINT(modernize-make-unique)
#pragma GCC diagnostic pop
          }
        },
        *own_);
    answer = object_.get();
  }

  void clear() final {
    object_.reset();
    own_.reset();
    storage.clear();
  }

 private:
  std::optional<std::tuple<T...>> own_;
  std::unique_ptr<Class> object_;
};

template <class... Classes, class... T>
void add_to(ClassAgreement& agreement, Construction<T...> given) {
  agreement.constructor = {"",
                           {&kDrawnType<T>...},
                           std::move(given.supplies),
                           {},
                           {Constructor<Classes, T...>::erased()...}};
}

template <class... Classes, class Option, class = std::enable_if_t<kIsOption<Option>>>
void add_to(ClassAgreement& agreement, const Option& option) {
  agreement.options.add(option);
}

}  // namespace crosscheck::detail
