// A loop's operands: arrays, which advance, and scalars, which are the same for every element.

template <class Element>
const Element* advanced(const Element* array, std::size_t offset) {
  return array + offset;
}
inline float advanced(float scalar, std::size_t /*offset*/) { return scalar; }

template <class Element>
Element element(const Element* array, std::size_t index) {
  return array[index];
}
inline float element(float scalar, std::size_t /*index*/) { return scalar; }
