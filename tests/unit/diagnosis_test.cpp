// The words for a failure, and for a mistake in the adapter itself.
#include "conformance/diagnosis/diagnosis.hpp"

#include <gmock/gmock.h>

#include "conformance/catalogue/frames.hpp"
#include "conformance/diagnosis/adapter_mistakes.hpp"
#include "conformance/diagnosis/evidence.hpp"
#include "conformance/generate/request.hpp"
#include "support/generators.hpp"

namespace truevec::test::diagnosis_test {
namespace {

using conformance::Example;
using conformance::Profile;
using conformance::hypotheses::Numbers;
using conformance::hypotheses::numbers_of;
using testing::HasSubstr;

// `line` is a request, an arrow, and a library's answer.
Example example_from(std::string_view line) {
  const Request request = request_from(line.substr(0, line.find("->")));
  return {request, parse_answer(line.substr(line.find("->") + 2), *request.operation)};
}

std::string words_for(const std::vector<Example>& failures, double failing_share, Profile profile) {
  const auto diagnosis = diagnose(failures, failing_share, profile);
  return diagnosis ? diagnosis->words : "none";
}

Values values_from(const Numbers& numbers, conformance::Format format) {
  Values values;
  for (const double number : numbers) values.push_back(nearest_value(number, format));
  return values;
}

// A library that is exact, but for what it does to its arguments first and to its result last.
struct Fault {
  const char* operation;
  const char* words;
  void (*on_result)(Numbers&) = nullptr;
  void (*on_arguments)(Numbers&) = nullptr;
  std::vector<Frame> (*on_frames)(Frame, Frame) = nullptr;
};

std::string words_for(const Fault& fault) {
  const Operation& operation = conformance::operation_named(fault.operation);
  const std::vector<Request> requests = sample(operation, Family::kWorld, 24);
  std::vector<Example> failures;
  for (const Request& request : requests) {
    Request misread = request;
    Numbers numbers = numbers_of(request.arguments);
    if (fault.on_arguments != nullptr) fault.on_arguments(numbers);
    misread.arguments = values_from(numbers, operation.argument_format);
    if (fault.on_frames != nullptr) {
      misread.frames = std::make_shared<const conformance::Frames>(
          fault.on_frames(request.frames->list()[0], request.frames->list()[1]));
    }
    numbers = numbers_of(oracle_result(misread));
    if (fault.on_result != nullptr) fault.on_result(numbers);
    const conformance::Answer answer{.result = values_from(numbers, operation.result_format)};
    if (judge(Profile::kFaithful, request, answer).share > 1) failures.push_back({request, answer});
  }
  EXPECT_FALSE(failures.empty());
  return words_for(failures,
                   static_cast<double>(failures.size()) / static_cast<double>(requests.size()),
                   Profile::kTextbook);
}

void expect_words(const std::vector<Fault>& faults) {
  for (const Fault& fault : faults)
    EXPECT_THAT(words_for(fault), HasSubstr(fault.words)) << fault.operation;
}

void multiply(Numbers& x, double factor) { x = conformance::hypotheses::times(factor, x); }
void negate_all(Numbers& x) { multiply(x, -1); }
void negate_three(Numbers& x) { x[0] = -x[0], x[1] = -x[1], x[2] = -x[2]; }
void transpose(Numbers& x) { std::swap(x[1], x[3]), std::swap(x[2], x[6]), std::swap(x[5], x[7]); }
void swap_halves(Numbers& x) {
  std::rotate(x.begin(), x.begin() + static_cast<std::ptrdiff_t>(x.size() / 2), x.end());
}

// In [0, 1), and with no pattern.
double scatter(const Numbers& x) { return std::abs(std::fmod(x[0] * 12345.678, 1)); }
void keep_twelve_bits(Numbers& x) { multiply(x, 1 + 0x1p-12 * scatter(x)); }

Frame in_unit_of(Frame frame, Frame other) {
  return {frame.right(), frame.front(), frame.up(), other.units_per_metre()};
}

// Spec: check.diagnosis
TEST(Diagnosis, NamesAnotherConvention) {
  expect_words({
      {"reflect", "the opposite sign", negate_all},
      {"triple:f64", "wrong handedness", negate_all},
      {"orientation", "wrong handedness", negate_all},
      {"project", "v and n are swapped", nullptr, swap_halves},
      {"quaternion_product", "q and r are swapped", nullptr, swap_halves},
      {"quaternion_to_matrix", "result is transposed", transpose},
      {"transform_point", "read transposed", nullptr, transpose},
      {"rotation_between", "are swapped", negate_three},
      {"from_axis_angle", "result is conjugated", negate_three},
      {"rotate", "quaternion is conjugated", nullptr, negate_three},
      {"from_axis_angle", "has w first",
       [](Numbers& q) {
         q = {q[3], q[0], q[1], q[2]};
       }},
      {"rotate", "read with w first", nullptr,
       [](Numbers& x) { std::rotate(x.begin(), x.begin() + 1, x.begin() + 4); }},
      {"cross", "gives (x, -z, y)",
       [](Numbers& v) {
         v = {v[0], -v[2], v[1]};
       }},
      {"convert_position", "reads (x, y, z) as (x, y, -z)", nullptr,
       [](Numbers& v) { v[2] *= -1; }},
      {"length", "reads (x, y, z) as (x, y, 0)", nullptr, [](Numbers& v) { v[2] = 0; }},
      {"convert_position", "unit is not converted", nullptr, nullptr,
       [](Frame from, Frame to) {
         return std::vector{from, in_unit_of(to, from)};
       }},
      {"convert_position", "converted the wrong way", nullptr, nullptr,
       [](Frame a, Frame b) {
         return std::vector{in_unit_of(a, b), in_unit_of(b, a)};
       }},
      {"convert_position", "frames are swapped", nullptr, nullptr,
       [](Frame from, Frame to) {
         return std::vector{to, from};
       }},
  });
}

// Spec: check.diagnosis
TEST(Diagnosis, TellsAFactorFromAnEstimateAndFromNoise) {
  expect_words({
      {"length", "is 1.0001 times", [](Numbers& x) { multiply(x, 1.0001); }},
      {"angle", "57.2958 times the right one, as from mixing degrees",
       [](Numbers& x) { multiply(x, 57.29577951308232); }},
      {"convert_position", "the other way, it is divided",
       [](Numbers& x) { multiply(x, scatter(x) < 0.5 ? 1.01 : 1 / 1.01); }},
      {"normalize", "about 13 correct bits", keep_twelve_bits},
      {"cross", "none", keep_twelve_bits},  // It has no root.
      {"normalize", "none", [](Numbers& x) { x[0] *= 1.0001, x[1] *= 0.9999; }},
      {"length", "none", [](Numbers& x) { multiply(x, 1 + std::exp2(-6 - 14 * scatter(x))); }},
      {"length:f64", "a step in floats", [](Numbers& x) { x[0] = static_cast<float>(x[0]); }},
      {"dot:f64", "none", [](Numbers& x) { multiply(x, 1 + 1e-12 * scatter(x)); }},
      {"add", "only y is wrong", [](Numbers& x) { x[1] += 1000 * scatter(x); }},
      {"add", "each wrong number is zero", [](Numbers& x) { x[scatter(x) < 0.5 ? 1 : 2] = 0; }},
      {"normalize", "always 0 0 1",
       [](Numbers& x) {
         x = {0, 0, 1};
       }},
      {"reflect", "none", [](Numbers& x) { multiply(x, scatter(x) < 0.5 ? -1 : 3); }},
  });
}

// Spec: check.diagnosis
TEST(Diagnosis, NamesWhatOneFailureCanShow) {
  const std::vector<std::pair<const char*, const char*>> examples{
      {"length 3 4 0 -> rejected", "rejects an input"},
      {"length:f64 3 4 0 -> 5.000000000000004", "last bits"},
      {"length 3 4 0 -> 5.0000005", "last bits, which the textbook profile allows"},
      {"dot 0.1 0.3 0  3 -1 0 -> 0", "rounding errors that the textbook profile allows"},
      {"normalize:f64 3e-6 4e-6 0 -> 0 0 0", "length cut-off"},
      {"normalize 1.0001 0 0 -> 1.0001 0 0", "v is returned unchanged"},
      {"lerp 1 0 0  2 0 0  0.999 -> 2 0 0", "b is returned unchanged"},
      {"negate 1 2 3 -> 0 0 0", "the result is zero"},
      {"nearly_equal 0.9 0 0  -0.1 0 0  1 -> false", "tips a close decision"},
      {"is_valid 1 2 3 -> false", "false where true is due"},
      {"nearly_equal 1 2 3  4 5 6  1 -> true", "true where false is due"},
      {"orientation 0 0 0  1 0 0  0 1 0  0 0 1 -> 0", "the sign is zero"},
      {"length 1e30 0 0 -> inf", "overflow on the way"},
      {"normalize 1e30 1e30 0 -> nan nan 0", "overflow on the way"},
      {"angle 1 0 0  1 0 0 -> nan", "NaN from finite"},
      {"angle 1 0 0  1 1e-4 0 -> 0", "small angle"},
      {"cross 1 0 0  0 1 0 -> 0 0 -1", "wrong handedness"},
      {"triangle_normal 0 0 0  1 0 0  0 1 0 -> 0 0 -1", "wrong handedness"},
      {"convert_axial ros ros  1 2 3 -> -1 -2 -3", "wrong handedness"},
      {"convert_triangle ros ros  1 2 3  4 5 6  7 8 9 -> 1 2 3  7 8 9  4 5 6", "winding"},
      {"convert_triangle ros ros  1 2 3  4 5 6  4 5 6 -> 1 2 3  4 5 6  4 5 6.000001", "last bits"},
      {"length 1 0 0 -> -1", "opposite sign"},
      {"length 1 0 0 -> -0x1.000002p0", "opposite sign"},
      {"convert_box ros ros  1 3 5  2 4 6 -> 2 3 5  1 4 6", "min above max"},
      {"convert_box ros ros  5 3 1  6 4 2 -> 5 4 1  6 3 2", "min above max"},
      {"convert_box ros ros  1 3 5  2 4 6 -> 1 3 6  2 4 5", "min above max"},
      {"negate 0 1 2 -> 0 -1 -2", "sign of a zero"},
      {"negate 0 1 nan -> 0 -1 nan", "sign of a zero"},
      {"length inf 0 0 -> nan", "among the inputs"},
      // Any one number is a multiple of another, and an estimate of it.
      {"length 1 0 0 -> -0x1.0001p0", "none"},
      {"normalize 0 3 0 -> 0 0.999 0", "none"},
      {"normalize 3e-6 4e-6 0 -> 1 0 0", "none"},
      {"convert_box ros ros  1 3 5  2 4 6 -> 1 3 5  1 3 5", "none"},
      {"convert_triangle ros ros  1 2 3  4 5 6  7 8 9 -> 9 2 3  4 5 6  7 8 9", "none"},
      {"negate 4 1e-9 0 -> -4 1e-9 0", "none"},
      {"add 3e38 1 0  3e38 0 0 -> 3e38 2 0", "none"},
      {"add 3e38 1 0  3e38 0 0 -> inf 2 0", "none"},
  };
  for (const auto& [line, words] : examples)
    EXPECT_THAT(words_for({example_from(line)}, 1, Profile::kExact), HasSubstr(words)) << line;
}

// Spec: check.diagnosis
TEST(Diagnosis, SeesNoFactorInResultsThatAreAllAlike) {
  const std::vector<Example> failures{example_from("length:f64 1 0 0 -> 0.99999994f"),
                                      example_from("length:f64 0 1 0 -> 0.99999994f"),
                                      example_from("length:f64 0.6 0.8 0 -> 0.99999994f")};
  EXPECT_THAT(words_for(failures, 1, Profile::kTextbook), HasSubstr("a step in floats"));
}

// Spec: check.diagnosis
TEST(Diagnosis, NeedsNineFailuresInTenAndHalfOfThemToTell) {
  const auto words_with = [](std::size_t showing, std::size_t others, const char* other) {
    std::vector<Example> failures(others, example_from(other));
    failures.resize(others + showing, example_from("length 1 0 0 -> -1"));
    return words_for(failures, 1, Profile::kExact);
  };
  EXPECT_THAT(words_with(9, 1, "length 1 0 0 -> 7"), HasSubstr("opposite sign"));
  EXPECT_THAT(words_for({example_from("length 3 4 0 -> 5.0000005"),
                         example_from("length 0 0 0 -> -0"), example_from("length 0 0 0 -> -0")},
                        1, Profile::kExact),
              "none");
  EXPECT_EQ(words_with(8, 1, "length 1 0 0 -> 7"), "none");
  EXPECT_THAT(words_with(2, 2, "length 1e30 0 0 -> 7e30"), HasSubstr("opposite sign"));
  EXPECT_THAT(words_with(1, 2, "length 1e30 0 0 -> 7e30"), "none");
}

// Spec: check.mistakes
TEST(Diagnosis, RecognisesAnAdaptersMistakes) {
  const std::vector<std::pair<const char*, const char*>> examples{
      {"length 1 0 0 -> 1065353216", "read each argument as an integer"},
      {"length 3 4 0 -> 1084227584", "print bits as a decimal integer"},
      // On the way in, on the way out, and both.
      {"add 0x3f80003f 0 0  0x3f80003f 0 0 -> 0x3f80803f 0 0", "reverse the bytes"},
      {"length 3 4 0 -> 0x0000a040", "reverse the bytes"},
      {"add 0x3f80003f 0 0  0x3f80003f 0 0 -> 0x3f80803f 0 1", "none"},
      {"scale 0x40000040 0 0  0x0000803f -> 0x40000040 0 0", "reverse the bytes"},
      {"scale 0x41000040 0 0  0x0000803f -> 0x41000040 0 0", "reverse the bytes"},
      {"convert_distance:f64 ros ros 1 -> 0x000000000000f03f", "reverse the bytes"},
      {"length 10 10 0 -> 14.1421", "six digits"},
      {"length 0.001 0.001 0 -> 0.001414", "six digits"},
      {"length 10 10 0 -> 14.14214", "none"},
      {"length 3 4 0 -> 5", "none"},
      {"length 0 0 0 -> 1", "none"},
      {"length 3 4 0 -> rejected", "none"},
      {"is_valid 1 2 3 -> false", "none"},
  };
  for (const auto& [line, words] : examples) {
    const Example example = example_from(line);
    EXPECT_THAT(adapter_mistake(example.request, example.answer).value_or("none"), HasSubstr(words))
        << line;
  }
}

}  // namespace
}  // namespace truevec::test::diagnosis_test
