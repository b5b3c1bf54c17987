// Users' words in error messages.
#include "frames/spelling.hpp"

#include <array>

#include <gtest/gtest.h>

namespace truevec {
namespace {

TEST(Spelling, SuggestsANameThatAtMostHalfItsLengthOfEditsReaches) {
  constexpr std::array<std::string_view, 2> kNames{"abcdefz", "unity"};
  const auto advice = [&](std::string_view typed) {
    const std::string message = describe_unknown("frame", typed, kNames);
    return message.substr(message.find("; ") + 2);
  };
  for (const char* typed : {"ABCDEFZ", "A____FZ", "abc____", "abc", "efz", "____abcdefz"})
    EXPECT_EQ(advice(typed), "did you mean 'abcdefz'?") << typed;
  for (const char* typed : {"a_____z", "ab", "_____abcdefz", "abcdefz_____"})
    EXPECT_EQ(advice(typed), "choose from abcdefz, unity") << typed;
  EXPECT_EQ(advice("unit"), "did you mean 'unity'?");
}

TEST(Spelling, QuotesOnlyPlainTextAndNotTooMuchOfIt) {
  EXPECT_EQ(quote("\x1f ~\x7f\xc2\xa0"), R"('\x1f ~\x7f\xc2\xa0')");
  const std::string longest(60, 'a');
  EXPECT_EQ(quote(longest), "'" + longest + "'");
  EXPECT_EQ(quote(longest + "b"), "'" + longest + "...'");
}

}  // namespace
}  // namespace truevec
