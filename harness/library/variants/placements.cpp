#include "harness/library/variants/placements.hpp"

#include "harness/core/support/text.hpp"
#include "harness/library/values/codecs.hpp"
#include "harness/library/values/storage.hpp"

namespace crosscheck::library {

using detail::Placement;

// Half of them are at the end, where any read past the items is a crash. That is the least simple,
// so a failure stays there only if no offset would do.
Placement make_placement(Source& source) {
  constexpr int kEnd = kMostOffset + 1;
  const auto choice = static_cast<int>(source.number(
      {0, kEnd}, Interval::point(source.dice().chance(50) ? kEnd : source.dice().below(kEnd))));
  return {choice == kEnd ? Placement::kAtEnd : choice};
}

rc::Gen<detail::Any> placements() {
  add_codec(detail::key_of<Placement>(),
            {[](const detail::Any& one) { return placement_text(one.get<Placement>()); },
             [](const detail::Any& one) { return save_placement(one.get<Placement>()); },
             [](const Json& json, Loading& /*loading*/) {
               return detail::Any::of(load_placement(json));
             }});
  const auto offsets = generator([](Source& source) {
    detail::Value value(detail::shape_of<int>());
    value.whole = make_placement(source).offset;
    return value;
  });
  return rc::gen::map(offsets, [](const detail::Made& made) {
    return detail::Any::of(Placement{static_cast<int>(made->whole)});
  });
}

std::string placement_text(Placement placement) {
  return placement.offset == Placement::kAtEnd ? "at the end of a page"
         : placement.offset == 0               ? "at the start of a page"
                                               : counted(placement.offset, "byte") + " into a page";
}

Json save_placement(Placement placement) {
  return placement.offset == Placement::kAtEnd ? Json("end") : Json(placement.offset);
}

Placement load_placement(const Json& json) {
  if (json == "end") return {};
  if (!json.is_number_unsigned() || json > kMostOffset)
    throw std::invalid_argument("a place is \"end\", or from 0 to " + std::to_string(kMostOffset));
  return {json.get<int>()};
}

}  // namespace crosscheck::library
