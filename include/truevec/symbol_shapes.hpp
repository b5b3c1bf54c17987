// Takes shapes of Symbols apart and puts them together. Not part of the interface.
#pragma once

#include <array>
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <vector>

#include <truevec/symbol.hpp>

namespace truevec::symbolic {

template <class T, template <class> class... Wholes>
concept OneOf = (std::is_same_v<T, Wholes<Symbol>> || ...);

// The same shape, of another kind of number. It is void for anything that is no shape of Symbols.
template <class Shape, class Number>
struct Like : std::type_identity<void> {};
template <class Number>
struct Like<Symbol, Number> : std::type_identity<Number> {};
template <class Number>
struct Like<Condition, Number> : std::type_identity<bool> {};
template <template <class> class Whole, class Number>
requires OneOf<Whole<Symbol>, Vec3, Quaternion, Matrix3, Transform, Matrix4, Box, Triangle>
struct Like<Whole<Symbol>, Number> : std::type_identity<Whole<Number>> {
};
template <std::size_t Count, class Number>
struct Like<std::array<Symbol, Count>, Number> : std::type_identity<std::array<Number, Count>> {};

template <class T>
concept Shape = !std::is_void_v<typename Like<T, float>::type> &&
                !std::is_same_v<typename Like<T, float>::type, bool> &&
                std::is_trivially_copyable_v<typename Like<T, float>::type>;

template <class T>
concept HasElements = requires {
  sizeof(std::tuple_size<T>);
};

template <class T>
concept Tuple = !Shape<T> && HasElements<T>;

// Visits the Symbols in the order of memory. For a Condition, it visits one that is 1 or 0.
template <class Whole, class Visit>
void each_symbol(Whole& whole, const Visit& visit) {
  using Plain = std::remove_const_t<Whole>;
  const auto each_of = [&](auto&... parts) { (each_symbol(parts, visit), ...); };
  if constexpr (std::is_same_v<Plain, Symbol>) {
    visit(whole);
  } else if constexpr (std::is_same_v<Plain, Condition>) {
    visit(select(whole, 1, 0));
  } else if constexpr (HasElements<Plain>) {
    std::apply(each_of, whole);
  } else if constexpr (requires { whole.w; }) {
    each_of(whole.x, whole.y, whole.z, whole.w);
  } else if constexpr (std::is_same_v<Plain, Box<Symbol>> ||
                       std::is_same_v<Plain, Transform<Symbol>>) {
    auto& [first, second] = whole;
    each_of(first, second);
  } else {
    auto& [first, second, third] = whole;
    each_of(first, second, third);
  }
}

template <class... Wholes>
std::vector<Symbol> symbols_of(const Wholes&... wholes) {
  std::vector<Symbol> symbols;
  (each_symbol(wholes, [&](const Symbol& symbol) { symbols.push_back(symbol); }), ...);
  return symbols;
}

template <class Whole>
Whole made_of(const std::vector<Symbol>& symbols) {
  if constexpr (std::is_same_v<Whole, Condition>) {
    return symbols.front() > 0;
  } else {
    Whole whole;
    auto next = symbols.begin();
    each_symbol(whole, [&](Symbol& symbol) { symbol = *next++; });
    return whole;
  }
}

}  // namespace truevec::symbolic
