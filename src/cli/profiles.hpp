// The option --profile, which `cases` and `check` share.
#pragma once

#include <string>
#include <vector>

#include "conformance/run/check.hpp"

namespace truevec::cli {

// Each choice is PROFILE or OPERATION=PROFILE.
conformance::CheckSettings choose_profiles(const std::vector<std::string>& choices, int suite);

}  // namespace truevec::cli
