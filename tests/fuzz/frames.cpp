// Frame tokens: just those of spec/frames.md are read, to the scale that GMP's fractions give.
#include "conformance/catalogue/frames.hpp"

#include <algorithm>

#include <gmpxx.h>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/text/cases.hpp"
#include "fuzz/target.hpp"

namespace truevec::fuzz {
namespace {

using namespace conformance;

// The exponent is too large to multiply out, so there is no second opinion.
struct TooLarge : std::exception {};

mpq_class power(unsigned long base, long exponent) {
  mpz_class whole;
  mpz_ui_pow_ui(whole.get_mpz_t(), base, static_cast<unsigned long>(std::abs(exponent)));
  return exponent < 0 ? mpq_class(1, whole) : mpq_class(whole);
}

bool is_numeral(std::string_view text, int base) {
  return !text.empty() && text.find_first_not_of(base == 16 ? "0123456789abcdef" : "0123456789") ==
                              std::string::npos;
}

std::optional<long> exponent_by_the_spec(const std::string& text) {
  const std::string digits = text.substr(text.starts_with('+') || text.starts_with('-') ? 1 : 0);
  if (!is_numeral(digits, 10)) return std::nullopt;
  const mpz_class size(digits, 10);
  if (size > 9999) throw TooLarge();
  return text.starts_with('-') ? -size.get_si() : size.get_si();
}

// In lower case. Zero if it is not a number that a scale may have.
mpq_class term_by_the_spec(std::string text) {
  const bool hex = text.starts_with("0x");
  const int base = hex ? 16 : 10;
  if (hex) text.erase(0, 2);
  if (!hex && text.find('e') == std::string::npos) text += "e0";
  const std::size_t mark = text.find(hex ? 'p' : 'e');
  if (mark == std::string::npos) return 0;
  const std::optional<long> exponent = exponent_by_the_spec(text.substr(mark + 1));
  text.erase(mark);
  const std::size_t point = std::min(text.find('.'), text.size());
  text.erase(point, 1);
  if (!exponent || !is_numeral(text, base)) return 0;
  const std::string significant = text.substr(0, text.find_last_not_of('0') + 1);
  if (!significant.empty() && mpz_class(significant, base) >= power(2, 64)) return 0;
  return mpz_class(text, base) * power(hex ? 2 : 10, *exponent) /
         power(hex ? 16 : 10, static_cast<long>(text.size() - point));
}

// Zero if it is no scale.
mpq_class scale_by_the_spec(const std::string& text) {
  const std::size_t slash = text.find('/');
  const mpq_class top = term_by_the_spec(text.substr(0, slash));
  const mpq_class bottom = term_by_the_spec(slash < text.size() ? text.substr(slash + 1) : "1");
  if (top == 0 || bottom == 0) return 0;
  mpq_class scale = top / bottom;
  const auto fits = [](const mpz_class& number) {
    return (number >> mpz_scan1(number.get_mpz_t(), 0)) < power(2, 64);
  };
  if (scale < power(2, -149) || scale > power(2, 128)) return 0;
  return fits(scale.get_num()) && fits(scale.get_den()) ? scale : mpq_class(0);
}

bool are_axes(std::string_view text) {
  std::string letters;
  for (std::size_t i = 0; i + 1 < text.size(); i += 2) {
    if (text[i] == '+' || text[i] == '-') letters += text[i + 1];
  }
  std::sort(letters.begin(), letters.end());
  return letters == "xyz";
}

void require_frame_by_the_spec(std::string_view token, const Checked<Frame>& frame) try {
  std::string text = in_lower_case(token);
  for (const Preset& preset : presets()) {
    if (preset.name == token) text = preset.token;
  }
  if (text.size() == 6) text += ":1";
  const bool has_form = text.size() > 6 && are_axes(text.substr(0, 6)) && text[6] == ':';
  const mpq_class expected = has_form ? scale_by_the_spec(text.substr(7)) : mpq_class(0);
  require(frame.value.has_value() == (expected != 0), "{} should have the scale {}: {}", token,
          expected.get_str(), frame.error);
  if (!frame) return;
  const Scale scale = frame->units_per_metre();
  const mpq_class odd = expected / power(2, scale.exponent());
  require(odd.get_num().get_str() == std::to_string(scale.odd_numerator()) &&
              odd.get_den().get_str() == std::to_string(scale.odd_denominator()) &&
              scale.odd_numerator() % 2 == 1 && scale.odd_denominator() % 2 == 1 &&
              frame->to_string().starts_with(text.substr(0, 7)),
          "{} was read as {}", token, frame->to_string());
} catch (const TooLarge&) {
  return;
}

// A frame that can be made must be one that the arithmetic can take.
void require_usable(const Frame& frame) {
  const Request request{
      .operation = &operation_named("convert_area:f64"),
      .arguments = {Value(3.0)},
      .frames = std::make_shared<const Frames>(std::vector{Frame("source"), frame})};
  require(request.operation->single_form(request) == oracle_result(request), "wrong result: {}",
          replay_command(request));
}

bool try_frame(std::string_view token) {
  const Checked<Frame> frame = Frame::try_parse(token);
  require_frame_by_the_spec(token, frame);
  try {
    require(Frame(token) == frame.value, "the constructor reads {} in another way", token);
  } catch (const std::invalid_argument& error) {
    require(error.what() == frame.error, "the constructor refuses {} in another way", token);
    require_fit_message(frame.error);
    return false;
  }
  require(Frame(frame->to_string()) == *frame, "{} does not read back", frame->to_string());
  require_usable(*frame);
  return true;
}

Texts frame_words() {
  Texts words = code_in("spec/frames.md");
  for (const Preset& preset : presets())
    words.insert({std::string(preset.name), std::string(preset.token)});
  return words;
}

Texts frame_seeds() {
  Texts seeds = frame_words();
  for (const std::string& word : frame_words()) seeds.insert("+x+y+z:" + word);
  for (const std::string& line : golden_lines()) {
    if (const auto frames = parse_case(line).value().request.frames)
      seeds.insert(frames->list().front().to_string());
  }
  return well_formed(seeds, try_frame);
}

}  // namespace

const Target kFrames{"frames", try_frame, frame_seeds, frame_words};

}  // namespace truevec::fuzz
