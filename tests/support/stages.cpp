#include "support/probe.hpp"

namespace truevec::test {

const std::map<std::string, Probe>& probes() {
  static const auto kProbes = [] {
    std::map<std::string, Probe> all;
#define TRUEVEC_OPERATION(name, ...) add_probes<formula::name>(all, #name);
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#include "formula/operations.def"
    return all;
  }();
  return kProbes;
}

}  // namespace truevec::test
