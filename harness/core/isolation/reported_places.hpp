// UBSan reports each place in a program once, and then marks it, so a later case or a fork that
// goes wrong in the same place would pass in silence. This takes those marks off again.
#pragma once

namespace crosscheck {

// For the places that have been reported since the last call.
void rearm_reported_places();

}  // namespace crosscheck
