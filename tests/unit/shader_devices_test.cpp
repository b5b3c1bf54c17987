// Simulated devices that take every liberty of a standard pass its profile, and faulty ones fail.
#include <cfenv>
#include <random>

#include "conformance/judge/verdict.hpp"
#include "support/generators.hpp"

namespace truevec::test::shader_devices {
namespace {

using conformance::Profile;
using conformance::Verdict;
using Floats = std::vector<float>;

enum class Lean { kNearest, kUp, kDown, kAtRandom };
enum class Habit { kNever, kAlways, kAtRandom };

struct Traits {
  Lean lean = Lean::kNearest;
  Habit flushes = Habit::kNever, fuses = Habit::kNever;
  bool follows_opencl = false;  // It has one formula for a blend, and a prescribed `normalize`.
  bool has_lengths_in_doubles = false;
  double quotient_ulps = 2.5, root_ulps = 2;
};

// It rounds with the CPU's own modes, and so shares no arithmetic with the profiles.
class Device {
 public:
  explicit Device(const Traits& traits) : traits_(traits) {}

  Values answer(const Request& request) {
    Floats x;
    for (const conformance::Value& value : request.arguments) x.push_back(value.as<float>());
    Values result;
    for (std::size_t i = 0; i < request.operation->result_count; ++i)
      result.emplace_back(number(request.operation->name, x, i));
    return result;
  }

 private:
  bool tosses_heads() { return random_() % 2 == 0; }
  bool does(Habit habit) {
    return habit == Habit::kAtRandom ? tosses_heads() : habit == Habit::kAlways;
  }
  bool goes_up() {
    return traits_.lean == Lean::kAtRandom ? tosses_heads() : traits_.lean == Lean::kUp;
  }

  float flushed(float x) {
    return std::fpclassify(x) == FP_SUBNORMAL && does(traits_.flushes) ? 0 : x;
  }

  float fused(float a, float b, float c) {
    const volatile float x = flushed(a), y = flushed(b), z = flushed(c);
    if (traits_.lean != Lean::kNearest) std::fesetround(goes_up() ? FE_UPWARD : FE_DOWNWARD);
    const volatile float result = std::fma(x, y, z);
    std::fesetround(FE_TONEAREST);
    return flushed(result);
  }
  float plus(float a, float b) { return fused(a, 1, b); }
  float times(float a, float b) { return fused(a, b, -0.0F); }
  float mad(float a, float b, float c) {
    return does(traits_.fuses) ? fused(a, b, c) : plus(times(a, b), c);
  }

  // The furthest float that is within so many ulps.
  float off_by(double ulps, double exact) {
    auto result = static_cast<float>(exact);
    if (traits_.lean == Lean::kNearest || !std::isfinite(result)) return flushed(result);
    float above = std::abs(result);
    if (above < std::abs(exact) || above == 0) above = std::nextafter(above, HUGE_VALF);
    const double limit = ulps * (above - std::nextafter(above, 0.0F));
    const float end = goes_up() ? HUGE_VALF : -HUGE_VALF;
    while (result != end && std::abs(std::nextafter(result, end) - exact) <= limit)
      result = std::nextafter(result, end);
    return flushed(result);
  }
  float over(float a, float b) {
    return off_by(traits_.quotient_ulps, static_cast<double>(flushed(a)) / flushed(b));
  }
  float inverse_root(float a) {
    return off_by(traits_.root_ulps, 1 / std::sqrt(static_cast<double>(flushed(a))));
  }

  float dot(const Floats& a, const Floats& b) {
    const std::size_t count = a.size(), first = random_() % count;
    float sum = times(a[first], b[first]);
    for (std::size_t i = (first + 1) % count; i != first; i = (i + 1) % count)
      sum = mad(a[i], b[i], sum);
    return sum;
  }

  double length_in_doubles(Floats& v) {
    double sum = 0;
    for (float& x : v) {
      x = flushed(x);
      sum += static_cast<double>(x) * x;
    }
    return std::sqrt(sum);
  }

  float length(Floats v) {
    if (traits_.has_lengths_in_doubles) return flushed(static_cast<float>(length_in_doubles(v)));
    return over(1, inverse_root(dot(v, v)));
  }

  float unit(Floats v, std::size_t i) {
    if (traits_.follows_opencl && std::ranges::any_of(v, [](float x) { return std::isinf(x); })) {
      for (float& x : v) x = std::isinf(x) ? std::copysign(1.0F, x) : 0 * x;
    }
    if (!traits_.has_lengths_in_doubles)
      return tosses_heads() ? over(v[i], length(v)) : times(v[i], inverse_root(dot(v, v)));
    const double size = length_in_doubles(v);
    return size == 0 ? v[i] : flushed(static_cast<float>(v[i] / size));
  }

  float blend(float a, float b, float t) {
    if (traits_.follows_opencl || tosses_heads()) return mad(plus(b, -a), t, a);
    return mad(a, plus(1, -t), times(b, t));
  }

  float reflected(const Floats& v, const Floats& n, std::size_t i) {
    const float along = dot(v, n);
    return tosses_heads() ? mad(times(-2, along), n[i], v[i]) : mad(-2, times(along, n[i]), v[i]);
  }

  float number(std::string_view name, const Floats& x, std::size_t i) {
    const Floats a(x.begin(), x.begin() + 3), b(x.end() - 3, x.end());
    const std::size_t j = (i + 1) % 3, k = (i + 2) % 3;
    if (name == "add") return plus(a[i], b[i]);
    if (name == "subtract") return plus(a[i], -b[i]);
    if (name == "negate") return -flushed(a[i]);
    if (name == "scale") return times(a[i], x[3]);
    if (name == "divide") return over(a[i], x[3]);
    if (name == "add_scaled") return mad(x[3 + i], x[6], a[i]);
    if (name == "lerp") return blend(a[i], x[3 + i], x[6]);
    if (name == "dot" || name == "length_squared") return dot(a, b);
    if (name == "cross") return mad(a[j], b[k], -times(a[k], b[j]));
    if (name == "length") return length(a);
    if (name == "distance")
      return length({plus(a[0], -b[0]), plus(a[1], -b[1]), plus(a[2], -b[2])});
    if (name == "reflect") return reflected(a, b, i);
    if (name == "transform_vector") return dot({x[i], x[3 + i], x[6 + i]}, b);
    return unit(x, i);
  }

  Traits traits_;
  std::minstd_rand random_;
};

constexpr std::size_t kPerFamily = 150;

// How a device is judged on an operation.
struct Trial {
  Trial(Profile profile, const Traits& traits, const std::vector<Request>& cases) {
    Device device(traits);
    for (const Request& request : cases) {
      const Values result = device.answer(request);
      const Verdict::Kind kind = judge(profile, request, {.result = result}).kind;
      if (kind == Verdict::Kind::kPassed) ++passed;
      if (kind == Verdict::Kind::kFailed) a_failure = format_case(request, result);
    }
  }

  std::size_t passed = 0;
  std::string a_failure;
};

void expect_all_to_pass(Profile profile, std::initializer_list<Traits> devices) {
  for (const Operation* operation : all_operations()) {
    if (!profile.covers(*operation)) continue;
    const std::vector<Request> cases = sample(*operation, kPerFamily);
    for (const Traits& traits : devices) {
      const Trial trial(profile, traits, cases);
      EXPECT_EQ(trial.a_failure, "") << "device " << &traits - devices.begin();
      EXPECT_GT(trial.passed, cases.size() / 4) << operation;
    }
  }
}

bool fails(Profile profile, const Traits& traits, std::string_view name,
           Family family = Family::kUnit) {
  const std::vector<Request> cases = sample(conformance::operation_named(name), family, kPerFamily);
  return !Trial(profile, traits, cases).a_failure.empty();
}

Traits opencl_device(Habit flushes, Habit fuses) {
  return {
      .flushes = flushes, .fuses = fuses, .follows_opencl = true, .has_lengths_in_doubles = true};
}

// Spec: profile.wgsl
TEST(Wgsl, PassesADeviceHoweverItRoundsFlushesAndFuses) {
  expect_all_to_pass(Profile::kWgsl, {{.lean = Lean::kUp},
                                      {.lean = Lean::kDown, .flushes = Habit::kAlways},
                                      {.fuses = Habit::kAlways},
                                      {.has_lengths_in_doubles = true},
                                      {Lean::kAtRandom, Habit::kAtRandom, Habit::kAtRandom}});
}

// Spec: profile.wgsl
TEST(Wgsl, FailsADeviceThatIsALittleWorse) {
  for (const Lean lean : {Lean::kUp, Lean::kDown}) {
    EXPECT_TRUE(fails(Profile::kWgsl, {.lean = lean, .quotient_ulps = 3}, "divide"));
    for (const char* name : {"length", "distance", "normalize", "quaternion_normalize"})
      EXPECT_TRUE(fails(Profile::kWgsl, {.lean = lean, .root_ulps = 12}, name)) << name;
  }
}

// Spec: profile.opencl
TEST(Opencl, PassesADeviceHoweverItFlushesAndFuses) {
  expect_all_to_pass(Profile::kOpencl, {opencl_device(Habit::kNever, Habit::kNever),
                                        opencl_device(Habit::kAlways, Habit::kAlways),
                                        opencl_device(Habit::kAtRandom, Habit::kAtRandom)});
}

// Spec: profile.opencl
TEST(Opencl, FailsWhatOnlyWgslAllows) {
  for (const char* name : {"add", "subtract", "scale", "add_scaled"})
    EXPECT_TRUE(fails(Profile::kOpencl, {.lean = Lean::kUp}, name, Family::kWide)) << name;
  for (const char* name : {"length", "distance", "normalize"}) {
    EXPECT_FALSE(fails(Profile::kOpencl, {}, name)) << name;
    EXPECT_TRUE(fails(Profile::kOpencl, {}, name, Family::kWide)) << name;
  }
}

// Spec: profile.wgsl, profile.opencl
TEST(ShaderProfiles, FailResultsOfHalfPrecisionOrOfTheWrongSign) {
  for (const Profile profile : {Profile::kWgsl, Profile::kOpencl}) {
    for (const Operation* operation : all_operations()) {
      if (!profile.covers(*operation)) continue;
      const auto catches = [&](std::uint64_t kept, std::uint64_t flipped) {
        return std::ranges::any_of(sample(*operation, 5), [&](const Request& request) {
          Values result = oracle_result(request);
          for (conformance::Value& value : result) value.bits = (value.bits & kept) ^ flipped;
          return judge(profile, request, {.result = result}).kind == Verdict::Kind::kFailed;
        });
      };
      EXPECT_TRUE(catches(0xffffe000, 0) && catches(0xffffffff, 0x80000000)) << operation;
    }
  }
}

}  // namespace
}  // namespace truevec::test::shader_devices
