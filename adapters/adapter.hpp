// Speaks the adapter protocol of spec/formats.md, so that an adapter is one line per operation.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>
#include <tuple>
#include <type_traits>

namespace truevec::adapter {

// `Vector` is made from three floats, and holds them first, in order.
template <class Vector>
class Adapter {
 public:
  explicit Adapter(const std::string& description) {
    operations_["describe"] = [description](const char* /*arguments*/) {
      std::cout << description;
    };
  }

  // `function` takes Vectors and floats, and returns a Vector, a float or a bool.
  template <class Function>
  void on(const std::string& name, Function function) {
    operations_[name] = bind(std::function(function));
  }

  // Answers standard input until it ends.
  [[nodiscard]] int run() const {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::cout << std::hex << std::setfill('0');
    for (std::string line; std::getline(std::cin, line); std::cout << '\n') {
      const std::string name = line.substr(0, line.find(' '));
      const auto found = operations_.find(name);
      if (found == operations_.end()) {
        std::cout << "unsupported";
      } else {
        found->second(line.c_str() + name.size());
      }
    }
    return std::cout.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
  }

 private:
  using Operation = std::function<void(const char* arguments)>;

  template <class Result, class... Args>
  static Operation bind(std::function<Result(Args...)> function) {
    return [function](const char* text) {
      // Braces evaluate from left to right.
      print(std::apply(function,
                       std::tuple<std::decay_t<Args>...>{read<std::decay_t<Args>>(text)...}));
    };
  }

  template <class T>
  static T read(const char*& text) {
    if constexpr (std::is_same_v<T, float>) {
      char* end = nullptr;
      const auto bits = static_cast<std::uint32_t>(std::strtoul(text, &end, 16));
      text = end;
      return std::bit_cast<float>(bits);
    } else {
      const auto x = read<float>(text), y = read<float>(text), z = read<float>(text);
      return T{x, y, z};
    }
  }

  static void print(bool truth) { std::cout << (truth ? "true" : "false"); }
  static void print(float number) {
    std::cout << "0x" << std::setw(8) << std::bit_cast<std::uint32_t>(number);
  }
  static void print(const Vector& v) {
    std::array<float, 3> numbers{};
    std::memcpy(numbers.data(), static_cast<const void*>(&v), sizeof numbers);
    for (const float& number : numbers) {
      if (&number != numbers.data()) std::cout << ' ';
      print(number);
    }
  }

  std::map<std::string, Operation> operations_;
};

}  // namespace truevec::adapter
