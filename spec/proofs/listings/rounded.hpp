// The results of the single forms' rounding tests, as symbols. RoundingTest.v defines the
// words.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "symbol.hpp"

namespace truevec::listing {

struct Float : Symbol {
  Float() = default;
  explicit Float(const Symbol& wide) : Symbol(call("narrow", {wide})) {}
};

struct Bits {
  Symbol of;
};

inline Bits bits_of(const Symbol& value) { return {value}; }
inline Bits bits_of(const Float& value) { return {value}; }
inline bool operator==(const Bits& a, const Bits& b) {
  return decide(call("same_bits", {a.of, b.of}));
}

inline Symbol listed(const Symbol& value) { return value; }
inline Symbol listed(bool value) { return truth(value); }
inline Symbol listed(int value) { return Symbol("(" + std::to_string(value) + ")%Z"); }

template <class Value, std::size_t Count>
Symbol listed(const std::array<Value, Count>& values) {
  Symbol all = listed(values[0]);
  for (std::size_t i = 1; i < Count; ++i) all = infix(all, ",", listed(values[i]));
  return all;
}

template <class Value>
Symbol listed(const std::optional<Value>& result) {
  return result ? call("Some", {listed(*result)}) : Symbol("None");
}

template <class Enclosure>
Enclosure ends(const std::string& name) {
  return {Symbol("(fst " + name + ")"), Symbol("(snd " + name + ")")};
}

}  // namespace truevec::listing
