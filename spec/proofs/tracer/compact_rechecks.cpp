// Prints the recheck of each compact form on floats, which takes its steps in a loop.
#include "forms.hpp"

namespace truevec::tracer {

template <auto Formula, bool IsWanted>
void trace_recheck(const std::string& name) {
  if constexpr (IsWanted) {
    using F = formula::CompactForm<Formula, float>;
    trace<F::kTape.input_count>(name + ".recheck", [](const auto& x) { return recheck(F(), x); });
  }
}

}  // namespace truevec::tracer

int main() {
#define TRUEVEC_PART(name) \
  truevec::tracer::trace_recheck<truevec::formula::name, truevec::tracer::is_wanted(#name)>(#name);
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"
}
