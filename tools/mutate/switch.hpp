// Included before every file of the mutated copy. The environment's MUTANT names the one that is
// on. If MUTANTS_REACHED names a file, each switch that the program passes is noted there.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace truevec_mutation {

[[gnu::noinline]] inline bool look_up(unsigned name) {
  if (const char* path = std::getenv("MUTANTS_REACHED")) {
    std::FILE* log = std::fopen(path, "a");
    if (log == nullptr) std::abort();
    std::fprintf(log, "%08x\n", name);
    std::fclose(log);
  }
  const char* chosen = std::getenv("MUTANT");
  return chosen != nullptr && std::strtoul(chosen, nullptr, 16) == name;
}

template <unsigned Name>
[[gnu::noinline]] bool is_on() {
  static const bool kOn = look_up(Name);
  return kOn;
}

}  // namespace truevec_mutation

#define TRUEVEC_MUTANT_CONSTANT(name) ::truevec_mutation::is_on<name>()
// A constexpr function must still work when the compiler runs it.
#define TRUEVEC_MUTANT(name) (!__builtin_is_constant_evaluated() && TRUEVEC_MUTANT_CONSTANT(name))
