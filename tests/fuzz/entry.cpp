// What libFuzzer calls. It leaves options with two dashes alone, so --target=NAME picks the target.
#include <cstdint>

#include "fuzz/target.hpp"

namespace {

const truevec::fuzz::Target* chosen_target = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's choice.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  constexpr std::string_view kOption = "--target=";
  std::string_view name;
  for (const std::string_view word : std::span(*argv, static_cast<std::size_t>(*argc))) {
    if (word.starts_with(kOption)) name = word.substr(kOption.size());
  }
  chosen_target = &truevec::fuzz::target_named(name);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen_target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
