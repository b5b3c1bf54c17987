// The area of a mesh: an estimate decides each midpoint that it can, and rising precision the rest.
#include "exact/rounding.hpp"
#include "sums/area_estimate.hpp"
#include "sums/quotient.hpp"
#include "sums/terms.hpp"
#include "sums/whole_root.hpp"

namespace truevec::sums {
namespace {

exact::View shifted_down(exact::View number, int digits) {
  number.lowest -= digits;
  return number;
}

// Orders the sum of |K| against a positive target. The loop ends because rational roots all become
// exact, and one irrational root makes the sum irrational: spec/sums.md has the argument.
template <class Float>
std::partial_ordering compare_doubled_area(const Mesh<Float>& mesh, const exact::View& target) {
  for (int digits = 6;; digits *= 2) {
    // Below, everything counts units of 2^(32 unit).
    const int unit = target.lowest + target.count - digits;
    exact::Growing excess(shifted_down(target, unit).negated()), inexact_roots({});
    for (std::size_t i = 0; i < mesh.size(); ++i) {
      const auto k = normal_of(exact_face(mesh[i]));
      const WholeRoot root = whole_root(shifted_down(dot_product(k, k).view(), 2 * unit));
      excess.add(root.floor.view());
      if (!root.is_exact) inexact_roots.add(kExactOne);
    }
    const std::partial_ordering from_below = compare(excess.view(), {});
    if (inexact_roots.view().is_zero()) return from_below;
    if (std::is_gteq(from_below)) return std::partial_ordering::greater;
    excess.add(inexact_roots.view());
    if (std::is_lteq(compare(excess.view(), {}))) return std::partial_ordering::less;
  }
}

}  // namespace

template <class Float>
Float area_of(const Mesh<Float>* mesh) {
  LongSum<4>::Digits room;
  const exact::View estimate = estimate_doubled_area(*mesh).value(room);
  const exact::Rough size = roughly(estimate);
  if (estimate.count == 0) return canonical(static_cast<Float>(size.fraction));

  return exact::search_nearest<Float>(size_of_ratio(size, {2}), [&](const auto& midpoint) {
    const auto target = midpoint + midpoint;
    const auto margin = target * exact::Fixed<-96, 0>(kAreaError<Float>);
    if (std::is_gt(compare(estimate, (target + margin).view())))
      return std::partial_ordering::greater;
    if (std::is_lt(compare(estimate, (target - margin).view()))) return std::partial_ordering::less;
    return compare_doubled_area(*mesh, target.view());
  });
}

template float area_of(const Mesh<float>*);
template double area_of(const Mesh<double>*);

}  // namespace truevec::sums
