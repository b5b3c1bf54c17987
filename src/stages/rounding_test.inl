// The rounding test, for one number or a register of them, in either format. It takes the two ends
// of an enclosure, each rounded. If they are one number, so is the result, because rounding is
// monotonic. That covers subnormals and overflow. Equal bits rule out zeros of opposite signs, and
// equal values rule out NaN.
template <class Rounded>
auto ends_agree(const Rounded& one, const Rounded& other) {
  return both(have_same_bits(one, other), are_equal(one, other));
}
