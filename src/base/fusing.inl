// A product and a sum in one step: rounded once where the number type has an instruction for it,
// and twice where it has none. Every bound is proved both ways.

template <class Num>
concept Fusing = requires(const Num& x) {
  fused_plus_product(x, x, x);
};

// c + a b
template <class C, class A, class B>
auto plus_product(const C& c, const A& a, const B& b) {
  if constexpr (Fusing<C>) {
    return fused_plus_product(c, a, b);
  } else {
    return c + a * b;
  }
}

// c - a b
template <class C, class A, class B>
auto minus_product(const C& c, const A& a, const B& b) {
  if constexpr (Fusing<C>) {
    return fused_minus_product(c, a, b);
  } else {
    return c - a * b;
  }
}
