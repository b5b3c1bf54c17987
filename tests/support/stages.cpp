#include "support/stages.hpp"

#include "conformance/catalogue/binding.hpp"
#include "single/stages.hpp"

namespace truevec::test {
namespace {

using conformance::Request;
using conformance::Values;

double unknown(double /*value*/) { return std::numeric_limits<double>::quiet_NaN(); }
Vec3d unknown(Vec3d v) { return {unknown(v.x), unknown(v.y), unknown(v.z)}; }

// A kernel that notes how far it gets. A blind one's first two stages are never certain.
template <class Kernel, bool Blind>
struct Spy : Kernel {
  static inline Stage reached;

  static auto estimate(const auto&... args) {
    return Kernel::estimate((Blind ? unknown(args) : args)...);
  }
  static auto recheck(const auto&... args) {
    reached = std::max(reached, Stage::kRecheck);
    return scalar::SecondLook<Kernel>::estimate((Blind ? unknown(args) : args)...);
  }
  static auto settle(const auto&... args) {
    reached = Stage::kExact;
    return Kernel::settle(args...);
  }
};

template <class Kernel, class... Args>
Values run(const Request& request) {
  const auto result = std::apply(scalar::evaluate<Kernel, Args...>,
                                 conformance::unpack<float, Args...>(request.arguments));
  return conformance::to_values<std::conditional_t<OfKind<Kernel, Predicate>, bool, float>>(result);
}

template <class Kernel, class... Args>
Probe probe(bool has_recheck = true) {
  using Watched = Spy<Kernel, false>;
  const auto last_stage = [](const Request& request) {
    Watched::reached = Stage::kEstimate;
    run<Watched, Args...>(request);
    return Watched::reached;
  };
  return {last_stage, run<Spy<Kernel, true>, Args...>, has_recheck};
}

}  // namespace

const std::map<std::string, Probe>& probes() {
  static const std::map<std::string, Probe> kProbes{
      {"add_scaled", probe<scalar::AddScaled, Vec3f, Vec3f, float>()},
      {"lerp", probe<scalar::Lerp, Vec3f, Vec3f, float>()},
      {"dot", probe<scalar::Dot, Vec3f, Vec3f>()},
      {"cross", probe<scalar::Cross, Vec3f, Vec3f>()},
      {"triple", probe<scalar::Triple, Vec3f, Vec3f, Vec3f>()},
      {"length_squared", probe<scalar::LengthSquared, Vec3f>()},
      {"length", probe<scalar::Length, Vec3f>()},
      {"distance_squared", probe<scalar::DistanceSquared, Vec3f, Vec3f>()},
      {"distance", probe<scalar::Distance, Vec3f, Vec3f>()},
      {"normalize", probe<scalar::Normalize, Vec3f>(/*has_recheck=*/false)},
      {"reflect", probe<scalar::Reflect, Vec3f, Vec3f>()},
      {"reflect_scaled", probe<scalar::ReflectScaled, Vec3f, Vec3f, float>()},
      {"project", probe<scalar::Project, Vec3f, Vec3f>()},
      {"projection_length", probe<scalar::ProjectionLength, Vec3f, Vec3f>()},
      {"cos_angle", probe<scalar::CosAngle, Vec3f, Vec3f>()},
      {"angle", probe<scalar::Angle, Vec3f, Vec3f>(/*has_recheck=*/false)},
      {"triangle_normal", probe<scalar::TriangleNormal, Vec3f, Vec3f, Vec3f>()},
      {"is_normalized", probe<scalar::IsNormalized, Vec3f, float>()},
      {"nearly_equal", probe<scalar::NearlyEqual, Vec3f, Vec3f, float>()},
      {"within_cone", probe<scalar::WithinCone, Vec3f, Vec3f, float>()},
  };
  return kProbes;
}

}  // namespace truevec::test
