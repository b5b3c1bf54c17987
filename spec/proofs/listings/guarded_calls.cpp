// Lists each single call that may run while its caller flushes subnormals. It prints a line
// "call NAME", and then what that call returns.
#include "flushing_lanes.hpp"

#define scalar unknown
#define float listing::Number<decltype(0.0f)>
#define double listing::Double
#define Vec3d Vec3<listing::Double>
#define DoubleArgument listing::ScalarArgument
#define floating_point derived_from<listing::AnyNumber>

namespace truevec::unknown::flushing {
using listing::Packed;
#include "calls/across_axes.inl"
#include "calls/guarded_call.inl"
}  // namespace truevec::unknown::flushing

#undef floating_point
#undef DoubleArgument
#undef Vec3d
#undef double
#undef float
#undef scalar

namespace truevec::listing {
namespace {

using Float = Number<float>;

Packed<Float> next_argument(formula::Symbol /*shape*/, int& index) {
  return {in_lanes(Float({Symbol("input"), index++})).raw};
}
Packed<Vec3<Float>> next_argument(formula::Vector shape, int& index) {
  const auto next = [&] { return unwrapped(next_argument(shape.x, index)); };
  return {in_lanes(Vec3<Float>{next(), next(), next()}).raw};
}

template <class F, class... Args>
formula::ResultOf<F> otherwise(Args... args) {
  const auto numbers = unknown::joined(unknown::numbers_of(unwrapped(args))...);
  return unknown::shaped<F>({call("otherwise", {all_inputs(numbers)})});
}

template <class F, class... Args>
Symbol result_of(Args... args) {
  const auto result = unknown::flushing::guarded_call<F, otherwise<F, Args...>>(args...);
  if constexpr (F::kIsPredicate) {
    return call("truth", {truth(result)});
  } else {
    const auto numbers = unknown::numbers_of(result);
    return list_of(numbers.size(), [&](std::size_t i) { return numbers[i].term; });
  }
}

template <auto Formula, bool IsWanted>
void list_call(const char* name) {
  if constexpr (IsWanted && calls::kHasWays<formula::Form<Formula, float>>) {
    using F = formula::Form<Formula, Float>;
    const auto run = []<class... Shapes>(std::tuple<Shapes...>) {
      int index = 0;
      return std::apply([](auto... args) { return result_of<F>(args...); },
                        std::tuple{next_argument(Shapes(), index)...});
    };
    std::cout << "call " << name << '\n'
              << paths_of<F>([&] { return run(typename F::Arguments()); }) << '\n';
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
