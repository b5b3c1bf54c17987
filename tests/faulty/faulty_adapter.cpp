// An adapter that is exact but for one named fault, of a kind that real libraries have had.
// Usage: faulty_adapter FAULT
#include <cfloat>
#include <iostream>
#include <map>

#include <truevec/truevec.hpp>

#include "conformance/catalogue/binding.hpp"
#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/frames.hpp"
#include "conformance/gate/fingerprint.hpp"
#include "conformance/generate/request.hpp"
#include "support/plain.hpp"

namespace truevec::test {
namespace {

using conformance::Request;
using conformance::Values;

struct Call {
  explicit Call(const Request& asked) : request(asked) {
    Values padded = asked.arguments;
    padded.resize(9);
    std::tie(a, b, c) = conformance::unpack<float, Vec3f, Vec3f, Vec3f>(padded);
  }

  [[nodiscard]] Vec3f position(Vec3f v) const {
    return convert_position(request.frames->world(), v);
  }

  const Request& request;
  Vec3f a{}, b{}, c{};
};

template <class T>
Values result(const T& value) {
  return conformance::to_values<float>(value);
}

float plain_dot(Vec3f a, Vec3f b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

Values in_floats(const Call& in) { return plain::evaluate<float>(in.request); }

Values in_doubles(const Call& in) { return plain::evaluate<double>(in.request); }

Values cut_off(const Call& in) { return result(length(in.a) < 1e-5f ? Vec3f{} : normalize(in.a)); }

Values by_reciprocal(const Call& in) {
  return result(in.a * (1 / std::sqrt(plain_dot(in.a, in.a))));
}

// Twelve good bits, as the estimate instructions give.
Values by_estimate(const Call& in) {
  const auto bits = std::bit_cast<std::uint32_t>(1 / std::sqrt(plain_dot(in.a, in.a)));
  return result(in.a * std::bit_cast<float>(bits & ~0x7ffU));
}

Values fused_cross(const Call& in) {
  const auto minor = [](float p, float q, float r, float s) { return std::fma(p, q, -(r * s)); };
  const Vec3f a = in.a, b = in.b;
  return result(
      Vec3f{minor(a.y, b.z, a.z, b.y), minor(a.z, b.x, a.x, b.z), minor(a.x, b.y, a.y, b.x)});
}

Values cross_over_its_input(const Call& in) {
  Vec3f a = in.a;
  a.x = a.y * in.b.z - a.z * in.b.y;
  a.y = a.z * in.b.x - a.x * in.b.z;
  a.z = a.x * in.b.y - a.y * in.b.x;
  return result(a);
}

Values unclamped_angle(const Call& in) {
  return result(std::acos(plain_dot(in.a, in.b) /
                          (std::sqrt(plain_dot(in.a, in.a)) * std::sqrt(plain_dot(in.b, in.b)))));
}

Values rarely_wrong(const Call& in) {
  return result(dot(in.a, in.b) *
                (conformance::Fingerprint::key_of(in.request) % 1000 == 0 ? 1.001f : 1));
}

Values flushing_add(const Call& in) {
  const auto flushed = [](float x) { return std::abs(x) < FLT_MIN ? 0 : x; };
  const Vec3f sum = in.a + in.b;
  return result(Vec3f{flushed(sum.x), flushed(sum.y), flushed(sum.z)});
}

// Right for +x-z+y:100 to navigation, whatever the request's frames are.
Values one_pair(const Call& in) { return result(Vec3f{in.a.x, -in.a.z, in.a.y} * 0.01f); }

// From metres to inches, with too few digits of 39.3700787.
Values short_inch(const Call& in) { return result(in.a * 39.37f); }

Values y_for_z(const Call& in) {
  const Vec3f right = in.position(in.a);
  return result(Vec3f{right.x, right.z, right.y});
}

// From north, east, down to east, north, up. Right if the body goes from ned to ros.
Values one_attitude(const Call& in) {
  static const Conversion kWorld(Frame("ned"), Frame("ros_enu")), kBody(Frame("ned"), Frame("ros"));
  return result(convert_attitude(kWorld, kBody, Quaternion<float>{in.a.x, in.a.y, in.a.z, in.b.x}));
}

// The same, but it turns the body's axes as it does the world's.
Values quarter_turn_off(const Call& in) {
  return result(Quaternion<float>{in.a.y, in.a.x, -in.a.z, in.b.x});
}

// Spoils about half of the answers of any operation, by errors of every size and kind. The request
// decides which. Suite 2's stored verdicts are on these answers, so they may never change.
Values erratic(const Call& in) {
  const conformance::Operation& operation = *in.request.operation;
  conformance::Random random(conformance::Fingerprint::key_of(in.request), {}, 0);
  Values answer = operation.single_form(in.request);
  if (random.one_in(2)) return answer;
  if (random.one_in(32)) return {};
  conformance::Value& one = answer[random.bits() % answer.size()];
  const conformance::Format format = one.format;
  if (format == conformance::Format::kTruth) {
    one.bits ^= 1;
  } else if (operation.returns_sign || random.one_in(4)) {
    const double large = operation.returns_sign ? 1 : HUGE_VAL;
    const auto wrong = random.pick<double>({0, -one.to_double(), large, std::nan("")});
    one = conformance::nearest_value(wrong, format);
    if (random.one_in(2)) answer = Values(answer.size(), one);
  } else {
    const int highest = random.one_in(2) ? 3 : conformance::precision_of(format) - 2;
    one.bits ^= std::uint64_t{1} << random.integer(0, highest);
  }
  return answer;
}

constexpr std::string_view kEveryOperation = "*";

struct Fault {
  std::string_view operation;
  Values (*answer)(const Call&);  // Empty for a rejection.
};

const std::map<std::string_view, Fault> kFaults{
    {"plain", {"", [](const Call& in) { return plain::in_own_format(in.request); }}},
    {"erratic", {kEveryOperation, erratic}},
    {"narrowed-length", {"length:f64", in_floats}},
    {"plain-normalize", {"normalize", in_floats}},
    {"cut-off", {"normalize", cut_off}},
    {"estimate", {"normalize", by_estimate}},
    {"reciprocal", {"normalize", by_reciprocal}},
    {"fused-cross", {"cross", fused_cross}},
    {"aliased-cross", {"cross", cross_over_its_input}},
    {"flipped-cross", {"cross", [](const Call& in) { return result(cross(in.b, in.a)); }}},
    {"unclamped-angle", {"angle", unclamped_angle}},
    {"plain-angle", {"angle", in_floats}},
    {"plain-cosine", {"cos_angle", in_floats}},
    {"two-sided-lerp",
     {"lerp", [](const Call& in) { return result(in.a * (1 - in.c.x) + in.b * in.c.x); }}},
    {"plain-lerp", {"lerp", in_floats}},
    {"opposite-reflect", {"reflect", [](const Call& in) { return result(-reflect(in.a, in.b)); }}},
    {"plain-dot", {"dot", in_floats}},
    {"double-dot", {"dot", in_doubles}},
    {"rarely-wrong", {"dot", rarely_wrong}},
    {"flushing", {"add", flushing_add}},
    {"unsorted-box",
     {"convert_box",
      [](const Call& in) {
        return result(Box<float>{in.position(in.a), in.position(in.b)});
      }}},
    {"kept-winding",
     {"convert_triangle",
      [](const Call& in) {
        return result(Triangle<float>{in.position(in.a), in.position(in.b), in.position(in.c)});
      }}},
    {"one-pair", {"convert_position", one_pair}},
    {"short-inch", {"convert_position", short_inch}},
    {"wrong-axis", {"convert_position", y_for_z}},
    {"one-attitude", {"convert_attitude", one_attitude}},
    {"quarter-turn", {"convert_attitude", quarter_turn_off}},
};

// Without a name, every plain formula but `angle`, whose bits depend on the C library.
bool serves(const Fault& fault, std::string_view name) {
  const conformance::Operation* operation = conformance::find_operation(name);
  if (fault.operation == kEveryOperation) return operation != nullptr;
  if (!fault.operation.empty()) return name == fault.operation;
  return operation != nullptr && plain::has_formula(*operation) && operation->stem() != "angle";
}

void serve(const Fault& fault) {
  for (std::string line; std::getline(std::cin, line);) {
    if (!serves(fault, conformance::name_in(line))) {
      std::cout << "unsupported\n";
    } else if (const auto parsed = conformance::parse_case(line)) {
      const Values answer = fault.answer(Call(parsed->request));
      std::cout << (answer.empty() ? "rejected"
                                   : format_values(answer, conformance::Notation::kBits))
                << '\n';
    }
  }
}

}  // namespace
}  // namespace truevec::test

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const auto found =
      argc == 2 ? truevec::test::kFaults.find(argv[1]) : truevec::test::kFaults.end();
  if (found == truevec::test::kFaults.end()) return 2;
  truevec::test::serve(found->second);
}
