// stages/pair_ends.hpp on symbols.
#pragma once

#include "stages/scalar.hpp"
#include "stages/tuned/angle.hpp"
#include "symbol.hpp"

namespace truevec::listing {

// A cast to a double keeps the text, and the goal reads an integer there as the double's bits.
struct Word {
  Symbol number;
};

struct SignBit {
  Symbol of;
};

inline Symbol abs(const Symbol& a) { return call("v_abs", {a}); }
inline Word bits_of(const Symbol& a) { return {call("bits_of_double", {a})}; }
inline SignBit has_sign(const Symbol& a) { return {call("sign_of", {a})}; }

inline bool operator==(const SignBit& a, const SignBit& b) {
  return decide(call("eqb", {a.of, b.of}));
}
inline Word operator-(const Word& a, int b) {
  return {call("Z.sub", {a.number, Symbol(std::to_string(b))})};
}
inline Word operator|(const Word& a, int b) {
  return {call("Z.lor", {a.number, Symbol(std::to_string(b))})};
}

}  // namespace truevec::listing

#define double listing::Symbol
#include "stages/pair_ends.hpp"
#undef double
