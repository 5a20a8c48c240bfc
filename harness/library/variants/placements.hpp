// Where the items of a view lie is drawn with the case, and so is shrunk and saved with it.
#pragma once

#include "harness/library/generators/source.hpp"
#include "harness/library/values/json.hpp"

namespace crosscheck::library {

// It takes one child of the source.
detail::Placement make_placement(Source& source);
rc::Gen<detail::Any> placements();

std::string placement_text(detail::Placement placement);

Json save_placement(detail::Placement placement);
// Throws a std::exception unless the JSON is one.
detail::Placement load_placement(const Json& json);

}  // namespace crosscheck::library
