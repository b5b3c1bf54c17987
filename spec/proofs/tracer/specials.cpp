// Prints the stage for special values of each algebraic formula that is not one instruction, as
// NAME_f32 and NAME_f64. A property gives each doubtful step the exponent of its share.
#include <cmath>

#include "forms.hpp"

namespace truevec::tracer {
namespace {

// Single calls have no fused step. Arrays may, and they run every form as straight-line code.
template <class F>
using AsRun = std::conditional_t<Fusing<Traced>, formula::Unrolled<F>, F>;

template <class F>
void trace_specials(const std::string& label) {
  if constexpr (F::kIsAlgebraic && !formula::is_one_instruction(F::kTape, /*fused=*/false)) {
    trace<F::kTape.input_count>(label, [](const auto& inputs) {
      for (const auto& [at, share] : kDoubtful<F>)
        std::cout << "property " << at << ' ' << std::ilogb(share) << '\n';
      return specials(F(), inputs);
    });
  }
}

template <template <auto, class> class Form, auto Formula, bool IsWanted>
void trace_both_formats(const std::string& name) {
  if constexpr (IsWanted) {
    trace_specials<AsRun<Form<Formula, float>>>(name + "_f32");
    trace_specials<AsRun<Form<Formula, double>>>(name + "_f64");
  }
}

template <auto Formula, class Float>
using FullForm = formula::Form<Formula, Float>;

}  // namespace
}  // namespace truevec::tracer

int main() {
  using namespace truevec;
#define TRUEVEC_SPECIALS(Form, name) \
  tracer::trace_both_formats<Form, formula::name, tracer::is_wanted(#name)>(#name);
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_SPECIALS(tracer::FullForm, name)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_PART(name) TRUEVEC_SPECIALS(formula::CompactForm, name)
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"
}
