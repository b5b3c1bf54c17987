#include "cli/profiles.hpp"

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/error.hpp"

namespace truevec::cli {

conformance::CheckSettings choose_profiles(const std::vector<std::string>& choices, int suite) {
  conformance::CheckSettings settings{.suite = suite};
  for (const std::string_view choice : choices) {
    const std::size_t equals = choice.find('=');
    const bool is_for_all = equals == std::string_view::npos;
    const conformance::Profile profile =
        conformance::profile_named(is_for_all ? choice : choice.substr(equals + 1));
    if (profile.first_suite() > suite) {
      throw conformance::Error("the profile {} is not in suite {}; it came with suite {}",
                               name_of(profile), suite, profile.first_suite());
    }
    if (is_for_all) {
      settings.profile = profile;
    } else {
      const conformance::Operation& operation =
          conformance::operation_named(choice.substr(0, equals));
      require_in_suite(operation, suite);
      settings.own_profiles[&operation] = profile;
    }
  }
  return settings;
}

}  // namespace truevec::cli
