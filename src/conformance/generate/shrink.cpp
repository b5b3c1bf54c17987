#include "conformance/generate/shrink.hpp"

#include <charconv>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "conformance/generate/random.hpp"
#include "conformance/generate/request.hpp"

namespace truevec::conformance {
namespace shrinking {
namespace {

// Each simpler request is a copy of the whole, so a longer list is only cut.
constexpr std::size_t kMostNumbersChanged = 2 * kMostFixedNumbers;
// That of -0.3.
constexpr std::size_t kEverydayComplexity = 6;

// The shortest that reads back as a finite value.
struct Decimal {
  explicit Decimal(const Value& value) {
    std::array<char, 32> text{};
    constexpr auto kForm = std::chars_format::scientific;
    char* const first = text.data();
    char* const end =
        value.format == Format::kBinary32
            ? std::to_chars(first, &text.back(), std::abs(value.as<float>()), kForm).ptr
            : std::to_chars(first, &text.back(), std::abs(value.as<double>()), kForm).ptr;
    char* const mark = std::find(first, end, 'e');
    digits = std::max(static_cast<int>(mark - first) - 1, 1);
    std::from_chars(first, mark, significand);
    std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, exponent);
    significand = std::copysign(significand, value.to_double());
  }

  // With fewer digits, and perhaps another exponent.
  [[nodiscard]] double rounded(int new_digits, int new_exponent) const {
    const std::string text = fmt::format("{:.{}f}e{}", significand, new_digits - 1, new_exponent);
    double number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
  }

  double significand = 0;
  int digits = 0, exponent = 0;
};

bool is_ordinary(const Value& value) {
  return std::isfinite(value.to_double()) && value.to_double() != 0;
}

std::size_t complexity(const Value& value) {
  const double number = value.to_double();
  const std::size_t sign = std::signbit(number) ? 1 : 0;
  if (!std::isfinite(number)) return 100 + sign;
  if (number == 0 || std::abs(number) == 1) return sign + (number == 0 ? 1 : 2);
  const Decimal decimal(value);
  const auto distance = static_cast<unsigned>(std::abs(decimal.exponent));
  return sign + 3 * static_cast<std::size_t>(decimal.digits) +
         2 * static_cast<std::size_t>(std::bit_width(distance)) + (distance > 3 ? 16 : 0);
}

std::vector<Value> simpler_values(const Value& old) {
  std::vector<double> numbers{0, 1, -1, 2, 3, 0.1, -old.to_double()};
  if (is_ordinary(old)) {
    const Decimal decimal(old);
    for (const int digits : {1, 2, 3, 4, 5, 6, 7, 10, 13}) {
      if (digits < decimal.digits) numbers.push_back(decimal.rounded(digits, decimal.exponent));
    }
    for (const int nearer : {0, decimal.exponent / 8, decimal.exponent / 2})
      numbers.push_back(decimal.rounded(decimal.digits, nearer));
  }
  std::vector<Value> values;
  const std::size_t limit = complexity(old);
  for (const double number : numbers) {
    const Value value = nearest_value(number, old.format);
    if (complexity(value) < limit && std::ranges::count(values, value) == 0)
      values.push_back(value);
  }
  return values;
}

// The numbers of each argument. A list has several of each parameter.
std::vector<std::span<Value>> arguments_of(Request& request) {
  const std::vector<Parameter>& parameters = request.operation->parameters;
  std::vector<std::span<Value>> arguments;
  for (std::size_t next = 0; next < request.arguments.size(); next += arguments.back().size())
    arguments.emplace_back(&request.arguments[next],
                           parameters[arguments.size() % parameters.size()].count);
  return arguments;
}

// The places that change together: each alone, and those with the same value on the same axis.
std::vector<std::vector<std::size_t>> groups_in(Request request) {
  std::vector<std::vector<std::size_t>> groups;
  std::map<std::pair<std::size_t, std::uint64_t>, std::vector<std::size_t>> equals;
  for (const std::span<Value> argument : arguments_of(request)) {
    for (std::size_t axis = 0; axis < argument.size(); ++axis) {
      if (argument.size() > 1) equals[{axis, argument[axis].bits}].push_back(groups.size());
      groups.push_back({groups.size()});
    }
  }
  for (const auto& [key, places] : equals) {
    if (places.size() > 1) groups.push_back(places);
  }
  return groups;
}

// Cuts a list into up to eight parts. Each result has one of them alone, or all but one.
std::vector<Request> cut_lists(const Request& request, bool alone) {
  if (!request.operation->takes_list) return {};
  const std::size_t width = request.operation->argument_count;
  const std::size_t length = request.arguments.size() / width,
                    parts = std::min<std::size_t>(length, 8);
  std::vector<Request> shorter(parts, request);
  for (std::size_t i = 0; i < parts; ++i) {
    Values& numbers = shorter[i].arguments;
    const auto start_of = [&](std::size_t part) {
      return numbers.begin() + static_cast<std::ptrdiff_t>(length * part / parts * width);
    };
    if (alone) {
      numbers = Values(start_of(i), start_of(i + 1));
    } else {
      numbers.erase(start_of(i), start_of(i + 1));
    }
  }
  return shorter;
}

Request rounded_to(int digits, Request request) {
  for (Value& value : request.arguments) {
    if (!is_ordinary(value)) continue;
    const Decimal decimal(value);
    if (digits < decimal.digits)
      value = nearest_value(decimal.rounded(digits, decimal.exponent), value.format);
  }
  return request;
}

int exponent_of_largest(std::span<const Value> values) {
  double largest = 0;
  for (const Value& value : values) {
    if (is_ordinary(value)) largest = std::max(largest, std::abs(value.to_double()));
  }
  return largest == 0 ? 0 : std::ilogb(largest);
}

// A power of two changes no rounding error, so most faults survive it. Scalars stay as they are.
Request scaled_to_one(Request request, bool each_alone) {
  const std::vector<std::span<Value>> arguments = arguments_of(request);
  Values vectors;
  for (const std::span<Value> argument : arguments) {
    if (argument.size() > 1) vectors.insert(vectors.end(), argument.begin(), argument.end());
  }
  for (const std::span<Value> argument : arguments) {
    if (argument.size() == 1) continue;
    const int exponent = exponent_of_largest(each_alone ? argument : std::span(vectors));
    for (Value& value : argument)
      value = nearest_value(std::ldexp(value.to_double(), -exponent), value.format);
  }
  return request;
}

// For a fault that depends on a length, which no change of one number keeps.
Request turned_to_an_axis(Request request) {
  for (const std::span<Value> argument : arguments_of(request)) {
    if (argument.size() != 3 && argument.size() != 4) continue;
    double length = 0;
    for (Value& value : argument) {
      length = std::hypot(length, value.to_double());
      value.bits = 0;
    }
    argument.back() = nearest_value(length, argument.back().format);
  }
  return request;
}

// Keeps the signs, the zeros and ones, and which numbers are equal.
Request with_everyday_numbers(Request request, Random& random) {
  const bool is_whole = random.one_in(3);
  std::map<double, double> replacements{{0, 0}, {1, 1}};
  for (Value& value : request.arguments) {
    if (std::isnan(value.to_double())) continue;
    const double digit = random.integer(1, 9);
    const double drawn = is_whole || random.one_in(2) ? digit : digit / 10;
    const double size = replacements.emplace(std::abs(value.to_double()), drawn).first->second;
    value = nearest_value(std::copysign(size, value.to_double()), value.format);
  }
  return request;
}

// In decimals their products often cancel, as in 3 * 0.1 - 0.3, and in binary they do not quite.
Request with_cancelling_numbers(Request request, Random& random) {
  const bool is_flat = !random.one_in(4);
  for (const std::span<Value> argument : arguments_of(request)) {
    for (Value& value : argument) {
      const double size = random.pick({1.0, 1.0, 3.0, 3.0, 0.1, 0.3, 0.9});
      value = nearest_value(random.sign() * size, value.format);
    }
    if (is_flat && argument.size() == 3) argument.back().bits = 0;
  }
  return request;
}

std::vector<Request> simpler_than(const Request& request, std::vector<Request> others) {
  const std::size_t limit = complexity_of(request);
  std::erase_if(others, [&](const Request& other) { return complexity_of(other) >= limit; });
  return others;
}

}  // namespace
}  // namespace shrinking

std::size_t complexity_of(const Request& request) {
  std::size_t sum = 0;
  for (const Value& value : request.arguments) sum += shrinking::complexity(value);
  // A zero normal or rotation would pass for the cause of the fault.
  auto first = request.arguments.begin();
  for (const Parameter& parameter : request.operation->parameters) {
    if (request.operation->takes_list) break;
    const auto end = first + static_cast<std::ptrdiff_t>(parameter.count);
    if ((parameter.name == "n" || parameter.count == 4) &&
        std::all_of(first, end, [](const Value& value) { return value.to_double() == 0; }))
      sum += shrinking::kEverydayComplexity;
    first = end;
  }
  return sum;
}

std::vector<Request> simpler_requests(const Request& request) {
  std::vector<Request> simpler = shrinking::cut_lists(request, /*alone=*/false);
  if (request.arguments.size() > shrinking::kMostNumbersChanged) return simpler;
  for (const std::vector<std::size_t>& places : shrinking::groups_in(request)) {
    for (const Value& value : shrinking::simpler_values(request.arguments[places.front()])) {
      Values& arguments = simpler.emplace_back(request).arguments;
      for (const std::size_t place : places) arguments[place] = value;
    }
  }
  return shrinking::simpler_than(request, std::move(simpler));
}

std::vector<Request> much_simpler_requests(const Request& request) {
  using namespace shrinking;
  std::vector<Request> others = cut_lists(request, /*alone=*/true);
  if (request.arguments.size() <= kMostNumbersChanged) {
    const Request scaled = scaled_to_one(request, /*each_alone=*/false);
    for (const Request& other :
         {rounded_to(1, request), scaled, scaled_to_one(request, /*each_alone=*/true),
          rounded_to(1, scaled), rounded_to(2, request), rounded_to(4, request),
          turned_to_an_axis(request), rounded_to(3, scaled), rounded_to(6, request)}) {
      const auto is_same = [&](const Request& kept) { return kept.arguments == other.arguments; };
      if (std::ranges::none_of(others, is_same)) others.push_back(other);
    }
  }
  return simpler_than(request, std::move(others));
}

std::vector<Request> everyday_requests(const Request& request, std::size_t count,
                                       std::uint64_t seed) {
  using namespace shrinking;
  const auto is_everyday = [](const Value& it) { return complexity(it) <= kEverydayComplexity; };
  if (request.arguments.size() > kMostNumbersChanged ||
      std::ranges::all_of(request.arguments, is_everyday))
    return {};
  Random random(seed, {"everyday"}, 0);
  std::vector<Request> others;
  while (others.size() < count) {
    others.push_back(others.size() % 2 == 0 ? with_everyday_numbers(request, random)
                                            : with_cancelling_numbers(request, random));
  }
  return simpler_than(request, std::move(others));
}

}  // namespace truevec::conformance
