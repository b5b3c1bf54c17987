// Lists each single call that may run while its caller flushes subnormals. It prints a line
// "call NAME", and then what that call returns.
#include "call_terms.hpp"
#include "flushing_lanes.hpp"

#include "stand_ins_on.inl"

namespace truevec::unknown::flushing {
using listing::Packed;
#include "calls/across_axes.inl"
#include "calls/guarded_call.inl"
}  // namespace truevec::unknown::flushing

#include "stand_ins_off.inl"

namespace truevec::listing {
namespace {

template <class F, class... Args>
formula::ResultOf<F> otherwise(Args... args) {
  const auto numbers = unknown::joined(unknown::numbers_of(unwrapped(args))...);
  return unknown::shaped<F>({call("otherwise", {all_inputs(numbers)})});
}

template <class F, class... Args>
Symbol result_of(Args... args) {
  return listed(unknown::flushing::guarded_call<F, otherwise<F, Args...>>(args...));
}

template <auto Formula, bool IsWanted>
void list_call(const char* name) {
  if constexpr (IsWanted && calls::kHasWays<formula::Form<Formula, float>>) {
    using F = formula::Form<Formula, Number<float>>;
    const auto run = [](const auto&... args) { return result_of<F>(passed(args)...); };
    std::cout << "call " << name << '\n'
              << paths_of<F>([&] { return with_arguments<F, float>(run); }) << '\n';
  }
}

}  // namespace
}  // namespace truevec::listing

int main() {
  using namespace truevec;
#define TRUEVEC_OPERATION(name, ...) \
  listing::list_call<formula::name, listing::is_wanted(#name)>(#name);
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#include "formula/operations.def"
}
