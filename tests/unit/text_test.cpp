// Numbers, case lines and the text of a baseline.
#include <gmock/gmock.h>

#include "conformance/error.hpp"
#include "conformance/gate/baseline.hpp"
#include "support/generators.hpp"

namespace truevec::test {
namespace {

using conformance::Format;
using conformance::Notation;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Spec: format.number
TEST(Numbers, AreRoundedOnceStraightToBinary32) {
  const std::vector<std::pair<const char*, std::uint32_t>> examples{
      {"0x3f800000", 0x3f800000},
      {"0X7F800001", 0x7f800001},
      {"+1", 0x3f800000},
      {"-.5", 0xbf000000},
      {"-0", 0x80000000},
      {"2.5E+0f", 0x40200000},
      {"16777217", 0x4b800000},                       // A tie.
      {"16777217.00000000000000000001", 0x4b800001},  // The same double as that tie.
      {"0x1.8p1", 0x40400000},
      {"0x1.0000010000000000000001p0", 0x3f800001},
      {"0x1.000001p-150", 0x00000001},
      {"0x1p-150", 0x00000000},
      {"7.1e-46", 0x00000001},
      {"-7e-46", 0x80000000},
      {"3.4028235e38", 0x7f7fffff},
      {"3.4028236e38", 0x7f800000},
      {"1e99999999999999999999", 0x7f800000},
      {"-0x1p-99999999999999999999", 0x80000000},
      {"-inf", 0xff800000},
      {"Infinity", 0x7f800000},
      {"NaN", 0x7fc00000},
      {"-1.#INF00", 0xff800000},
      {"1.#QNAN", 0x7fc00000},
      {"-nan(ind)", 0x7fc00000},
  };
  for (const auto& [word, expected] : examples)
    EXPECT_EQ(parse_value(word, Format::kBinary32).bits, expected) << word;
}

// Spec: format.number
TEST(Numbers, OtherWordsAreRefused) {
  for (const char* word :
       {"",      "-",    ".",    "f",    "1e",          "1.2.3",      "--1",
        "+-1",   "1x",   "0x",   "0x1",  "0x3f8000000", "0x3f80000g", "-0x3f800000",
        "0x1.8", "0xp1", "0x1p", "nanx", "1_000",       "true"}) {
    EXPECT_THROW(parse_value(word, Format::kBinary32), conformance::Error) << word;
  }
}

// Spec: format.number, frame.formats
TEST(Numbers, OneSuffixMakesAFloatEvenAmongDoubles) {
  EXPECT_EQ(parse_value("0.1f", Format::kBinary64).bits, 0x3fb99999a0000000);
  for (const char* word : {"302ff", "0x1p0ff", "inff", "infinityf", "1.#inff"}) {
    EXPECT_THROW(parse_value(word, Format::kBinary32), conformance::Error) << word;
    EXPECT_THROW(parse_value(word, Format::kBinary64), conformance::Error) << word;
  }
}

// Spec: format.case
TEST(Cases, ReadBackFromBothNotations) {
  for (const Operation& operation : conformance::catalogue()) {
    for (const Request& request : sample(operation, scaled_for(operation, 50))) {
      const std::string line = format_case(request, oracle_result(request));
      const conformance::Case parsed = conformance::parse_case(line).value();
      ASSERT_EQ(format_case(parsed.request, parsed.result.value()), line);
      ASSERT_EQ(request_from(format_request(request, Notation::kDecimal)).arguments,
                request.arguments);
    }
  }
}

// Spec: report.examples
TEST(Cases, OnlyPeopleAreSparedTheBitsOfANan) {
  const Request request = request_from("length 0xffc00000 0x7f800001 nan");
  EXPECT_EQ(format_request(request, Notation::kForPeople), "length nan nan nan");
  EXPECT_EQ(format_request(request, Notation::kDecimal), "length 0xffc00000 0x7f800001 nan");
}

// Spec: format.case
TEST(Cases, MayBePunctuatedAsPeopleDo) {
  for (const char* line :
       {"\tdot\t1 2 3 4 5 nan # Comment", "dot 1,2,3 4,5,nan", "dot(1, 2, 3) [4, 5, nan(ind)]",
        "dot {1.0f,2.0f,3.0f},{4,5,NaN}->nan", "dot;1;2;3;4;5;nan", "dot <1, 2, 3> <4,5,NaN>",
        "dot 1 2 3 4 5 -1.#IND#Comment", "dot,1,2,3,4,5,nan", "dot<1,2,3><4,5,nan>",
        "(dot 1 2 3 4 5 nan)", "dot\f1 2 3 4 5 nan"}) {
    EXPECT_EQ(conformance::name_in(line), "dot") << line;
    EXPECT_EQ(format_request(request_from(line), Notation::kDecimal), "dot 1 2 3  4 5 nan") << line;
  }
  EXPECT_FALSE(conformance::parse_case("  # dot 1 2 3"));
}

// Spec: format.case, format.version
TEST(Cases, AnErrorGivesTheCause) {
  const std::vector<std::pair<const char*, const char*>> examples{
      {"dot 1 2 3", "dot takes 6 numbers (a b), not 3"},
      {"length 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20", "not 20"},
      {"lenght 1 2 3", "did you mean 'length'?"},
      {"length 1 two 3", "'two' is not a number"},
      {"length 1,5 2", "decimal comma"},
      {"length (1,5, 2)", "decimal comma"},
      {"length 1;2,5", "decimal comma"},
      {"length 1 2 \x1b[31m", "'\\x1b' is not a number"},
      {"length 3 4 0 ->", "the result of length is 1 value, not 0"},
      {"is_valid 1 2 3 -> 1", "neither true nor false"},
      {"-> 1", "no operation"},
      {"# truevec cases, format 2", "needs a newer truevec"},
      {"# truevec cases, format 1 again", "'1 again' is no case format"},
  };
  for (const auto& example : examples) {
    EXPECT_THAT([&] { conformance::parse_case(example.first); },
                ThrowsMessage<conformance::Error>(HasSubstr(example.second)));
  }
}

// Spec: gate.file
TEST(Baselines, KeepADescriptionOnItsLine) {
  conformance::Baseline baseline;
  baseline.subject = std::string("a\rb\nc\0d", 7);
  EXPECT_THAT(format_baseline(baseline), HasSubstr("\nsubject a\\x0db c\\x00d\n"));
}

}  // namespace
}  // namespace truevec::test
