// Lists each way in which a single call of each algebraic operation can run, with the stages as
// unknowns. It prints a line "way FORM NAME", and then what that way returns.
#include <cstring>

#include "base/float_state.hpp"
#include "calls/loops.hpp"
#include "exact/settle.hpp"
#include "formula/leaves.hpp"
#include "stages/inputs.hpp"
#include "stages/pair_ends.hpp"
#include "stages/progress.hpp"
#include "stages/shaped.hpp"
#include "stages/tuned/angle.hpp"
#include "stages/tuned/gaps.hpp"

#include "call_terms.hpp"

// What these files include has been read already, so only their own code meets the stand-ins.
#define scalar unknown
#define exact unknown
#include "calls/scalar_call.hpp"
#undef exact
#undef scalar

#include "stand_ins_on.inl"

namespace truevec::unknown::fused {
using calls::call_later_stages, calls::numbers_in, calls::unwrapped;
#include "calls/fused_call.inl"
}  // namespace truevec::unknown::fused

namespace truevec::unknown::lanes {
using calls::call_later_stages, listing::Packed;
#include "calls/across_axes.inl"
#include "calls/wide_call.inl"
}  // namespace truevec::unknown::lanes

namespace truevec::unknown::lent {
using calls::kMostInputs;
#include "calls/lane_stages.inl"
}  // namespace truevec::unknown::lent

#include "stand_ins_off.inl"

namespace truevec::listing {
namespace {

template <class F>
void print_way(const std::string& form, const char* name, auto function) {
  std::cout << "way " << form << ' ' << name << '\n'
            << paths_of<F>([&] { return listed(function()); }) << '\n';
}

template <class F, class Float>
typename F::Inputs inputs_of() {
  return unknown::array_of<F::kTape.input_count>(
      [](std::size_t i) { return input_at<Float>(static_cast<int>(i)); });
}

template <class F, class Float>
void list_full_form(const std::string& label) {
  const auto way = [&](const char* name, auto function) {
    print_way<F>(label, name, [&] { return with_arguments<F, Float>(function); });
  };
  way("in_scalars", [](const auto&... args) { return calls::call_in_scalars<F>(args...); });
  print_way<F>(label, "as_a_part",
               [] { return unknown::evaluate_out_of_line<F>(inputs_of<F, Float>()); });
  if constexpr (calls::kGainsFromLanes<F>) {
    way("across_axes",
        [](const auto&... args) { return unknown::lanes::call<F>(passed(args)...); });
  } else if constexpr (calls::kHasWays<F>) {
    way("fused", [](const auto&... args) { return unknown::fused::call<F>(passed(args)...); });
  }
}

// Runs the shipped stage_alone, which must hand on each end of one stage in its place.
template <class F>
struct LentStages {
  bool operator==(std::nullptr_t) const { return !is_there; }
  void operator()(scalar::Stage stage, const Symbol& numbers,
                  unknown::Enclosure<double>* ends) const {
    namespace lent = unknown::lent;
    require(numbers.text() == "numbers");
    std::array<unknown::Enclosure<Double>, F::kTape.output_count> found;
    lent::stage_alone<F>(stage, &inputs_of<F, double>().front(), found.data());
    for (std::size_t i = 0; i < found.size(); ++i) {
      require(found[i].one_end.term.text() == lent::end_of("one", i).term.text() &&
              found[i].other_end.term.text() == lent::end_of("other", i).term.text());
    }
    ends->all = lent::all_ends;
  }

  bool is_there;
};

template <class F, class Float>
void list_compact_form(const std::string& label) {
  const auto inputs = inputs_of<F, Float>();
  print_way<F>(label, "in_scalars", [&] { return unknown::evaluate_out_of_line<F>(inputs); });
  if constexpr (F::kIsDouble && !F::kIsPredicate && !unknown::kIsNative<F, Float>) {
    print_way<F>(label, "with_lanes",
                 [&] { return unknown::evaluate_with<F>(LentStages<F>{true}, inputs); });
    print_way<F>(label, "without_lanes",
                 [&] { return unknown::evaluate_with<F>(LentStages<F>{false}, inputs); });
  }
}

template <auto Formula, bool IsCompact, bool IsWanted>
void list_operation(const std::string& name) {
  if constexpr (IsWanted && IsCompact) {
    list_compact_form<formula::CompactForm<Formula, Number<float>>, float>(name + "_f32");
    list_compact_form<formula::CompactForm<Formula, Double>, double>(name + "_f64");
  } else if constexpr (IsWanted && formula::Form<Formula, float>::kIsAlgebraic) {
    list_full_form<formula::Form<Formula, Number<float>>, float>(name + "_f32");
    list_full_form<formula::Form<Formula, Double>, double>(name + "_f64");
  }
}

}  // namespace
}  // namespace truevec::listing

int main() {
  using namespace truevec;
#define TRUEVEC_LIST(name, is_compact) \
  listing::list_operation<formula::name, is_compact, listing::is_wanted(#name)>(#name);
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_LIST(name, false)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_PART(name) TRUEVEC_LIST(name, true)
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"
}
