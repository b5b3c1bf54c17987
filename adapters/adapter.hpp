// Speaks the adapter protocol of spec/formats.md, so that an adapter is one line per operation.
// It needs only C++20, and can be copied into another project: see docs/adapters.md.
#pragma once

#if __cplusplus <= 201703L && !defined(_MSVC_LANG)
#error "adapter.hpp needs C++20: compile with -std=c++20"
#endif

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace truevec::adapter {

// Specialize this to use a library's own quaternion, matrix, transform or box. It needs `kCount`,
// and `number(value, i)`, a reference to the i-th number in the order of a case file. An argument
// starts as `initial()` if there is one, or else as `T{}`. So a 4x4 matrix that starts as the
// identity can stand for a transform.
template <class T>
struct Shape {};

// `Vector` is made from three floats, and holds them first, in order. So is `DoubleVector`, of
// doubles. A library that has only doubles gives its type as both.
template <class Vector, class DoubleVector = std::array<double, 3>>
class Adapter {
 public:
  explicit Adapter(const std::string& description) {
    operations_["describe"] = [description](const Words& /*numbers*/) {
      std::cout << description;
      return true;
    };
  }

  // `function` takes vectors, floats, doubles, types with a Shape and std::arrays of those, and a
  // list as a std::vector. It returns one of the former, or a bool, or a sign, or a std::optional
  // that is empty if the library rejects the input. A sign is a number, an enum or `x <=> 0`.
  // A name that ends in :f64, such as "dot:f64", is answered in doubles.
  // A conversion is not given its frames: it knows one pair, which `truevec check --frames` names.
  template <class Function>
  void on(const std::string& name, Function function) {
    // As pointers, the lambdas of one signature share their glue, which saves compile time.
    if constexpr (std::is_class_v<Function> && requires { std::function(+function); }) {
      on(name, +function);
    } else {
      operations_[name] = bind(std::function(function), name.ends_with(":f64"));
    }
  }

  // Answers standard input until it ends.
  [[nodiscard]] int run() const {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::cout << std::hex << std::setfill('0');
    for (std::string line; std::getline(std::cin, line); std::cout << '\n') {
      const auto found = operations_.find(line.substr(0, line.find(' ')));
      if (found == operations_.end()) {
        std::cout << "unsupported";
      } else if (!found->second(numbers_of(line))) {
        std::cerr << "the function for " << found->first
                  << " takes the wrong count of numbers, or they were not given as bits, such as "
                     "0x3f800000\n";
        return EXIT_FAILURE;
      }
    }
    return std::cout.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
  }

 private:
  using Words = std::vector<const char*>;
  // False if the numbers do not match the parameters.
  using Operation = std::function<bool(const Words& numbers)>;

  template <class AnyVector>
  using NumberOf = std::conditional_t<std::is_same_v<AnyVector, DoubleVector> &&
                                          sizeof(AnyVector) >= 3 * sizeof(double),
                                      double, float>;

  // No frame starts with 0x.
  static Words numbers_of(const std::string& line) {
    Words numbers;
    for (auto at = line.find(" 0x"); at != std::string::npos; at = line.find(" 0x", at + 1)) {
      numbers.push_back(&line[at + 1]);
    }
    return numbers;
  }

  struct Reader {
    template <class T>
    T read() {
      if constexpr (std::is_floating_point_v<T>) {
        return ++count <= words.size() ? number<T>(words[count - 1]) : T{};
      } else if constexpr (std::is_same_v<T, Vector> || std::is_same_v<T, DoubleVector>) {
        using Number = NumberOf<T>;
        const auto x = read<Number>(), y = read<Number>(), z = read<Number>();
        return T{x, y, z};
      } else if constexpr (requires { Shape<T>::kCount; }) {
        T value = initial<T>();
        for (int i = 0; i < Shape<T>::kCount; ++i) {
          auto& place = Shape<T>::number(value, i);
          place = read<std::decay_t<decltype(place)>>();
        }
        return value;
      } else if constexpr (requires(T list) { list.emplace_back(); }) {
        T list;
        while (count < words.size()) list.push_back(read<typename T::value_type>());
        return list;
      } else {
        T array{};
        for (auto& element : array) element = read<typename T::value_type>();
        return array;
      }
    }

    template <class T>
    static T initial() {
      if constexpr (requires { Shape<T>::initial(); }) {
        return Shape<T>::initial();
      } else {
        return T{};
      }
    }

    template <class T>
    static T number(const char* word) {
      char* end = nullptr;
      const std::uint64_t bits = std::strtoull(word, &end, 16);
      if (end - word > 10) return static_cast<T>(std::bit_cast<double>(bits));
      return static_cast<T>(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    }

    const Words& words;
    std::size_t count = 0;
  };

  struct Printer {
    template <class T>
    void print(const T& value) {
      if constexpr (std::is_same_v<T, bool>) {
        std::cout << (value ? "true" : "false");
      } else if constexpr (std::is_floating_point_v<T>) {
        std::cout << separator << "0x" << std::setw(doubles ? 16 : 8)
                  << (doubles ? std::bit_cast<std::uint64_t>(static_cast<double>(value))
                              : std::bit_cast<std::uint32_t>(static_cast<float>(value)));
        separator = " ";
      } else if constexpr (std::is_same_v<T, Vector> || std::is_same_v<T, DoubleVector>) {
        std::array<NumberOf<T>, 3> numbers{};
        static_assert(sizeof numbers <= sizeof value);
        std::memcpy(numbers.data(), static_cast<const void*>(&value), sizeof numbers);
        for (const auto number : numbers) print(number);
      } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        print(static_cast<double>(value));
      } else if constexpr (std::is_convertible_v<T, std::partial_ordering>) {
        print(sign_of(value));
      } else if constexpr (requires { Shape<T>::kCount; }) {
        T copy = value;
        for (int i = 0; i < Shape<T>::kCount; ++i) print(Shape<T>::number(copy, i));
      } else {
        for (const auto& element : value) print(element);
      }
    }

    template <class T>
    void print(const std::optional<T>& answer) {
      if (answer) return print(*answer);
      std::cout << "rejected";
    }

    static double sign_of(std::partial_ordering order) {
      if (std::is_eq(order)) return 0;
      if (std::is_lt(order)) return -1;
      return std::is_gt(order) ? 1 : std::numeric_limits<double>::quiet_NaN();
    }

    bool doubles;
    std::string_view separator{};
  };

  template <class Result, class... Args>
  static Operation bind(std::function<Result(Args...)> function, bool returns_doubles) {
    return [function = std::move(function), returns_doubles](const Words& numbers) {
      Reader reader{numbers};
      // Braces evaluate from left to right.
      std::tuple<std::decay_t<Args>...> arguments{reader.template read<std::decay_t<Args>>()...};
      if (reader.count != numbers.size()) return false;
      Printer{returns_doubles}.print(std::apply(function, arguments));
      return true;
    };
  }

  std::map<std::string, Operation> operations_;
};

}  // namespace truevec::adapter
