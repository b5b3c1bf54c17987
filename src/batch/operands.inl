// A loop's operands, with their types: arrays, and a scalar that is the same for every element.
// `Float` is const for an input.

template <class Float>
struct Numbers {
  Float* first;
};

template <class Float>
struct Packed {
  Float* first;
};

template <class Float>
using Separated = Vec3<Numbers<Float>>;

inline float element(float scalar, std::size_t /*index*/) { return scalar; }
inline float element(Numbers<const float> array, std::size_t index) { return array.first[index]; }
inline Vec3f element(Packed<const float> array, std::size_t index) {
  return {array.first[3 * index], array.first[3 * index + 1], array.first[3 * index + 2]};
}
inline Vec3f element(const Separated<const float>& arrays, std::size_t index) {
  return {element(arrays.x, index), element(arrays.y, index), element(arrays.z, index)};
}

inline void set_element(Numbers<float> array, std::size_t index, float value) {
  array.first[index] = value;
}
inline void set_element(Packed<float> array, std::size_t index, Vec3f v) {
  array.first[3 * index] = v.x, array.first[3 * index + 1] = v.y, array.first[3 * index + 2] = v.z;
}
inline void set_element(const Separated<float>& arrays, std::size_t index, Vec3f v) {
  arrays.x.first[index] = v.x, arrays.y.first[index] = v.y, arrays.z.first[index] = v.z;
}

// The array at `starts`, as vectors in the arrangement `Vectors`, or as floats.
template <template <class> class Vectors, class Element, class Float>
auto typed(Vec3<Float*> starts) {
  if constexpr (std::is_same_v<Element, float>) {
    return Numbers<Float>{starts.x};
  } else if constexpr (std::is_same_v<Vectors<Float>, Packed<Float>>) {
    return Packed<Float>{starts.x};
  } else {
    return Separated<Float>{{starts.x}, {starts.y}, {starts.z}};
  }
}

// Argument `index` of an operation, whose type there is Arg.
template <template <class> class Vectors, class Arg, class Element = Vec3f>
auto argument(const Operands& operands, std::size_t index) {
  if constexpr (std::is_same_v<Arg, float>) {
    return operands.scalar;
  } else {
    return typed<Vectors, Element>(operands.inputs[index]);
  }
}

// One component of each array.
inline Operands along(const Operands& all, int axis) {
  const auto pick = [axis](auto starts) {
    return axis == 0 ? starts.x : axis == 1 ? starts.y : starts.z;
  };
  Operands one = all;
  for (Vec3<const float*>& input : one.inputs) input.x = pick(input);
  one.output.x = pick(all.output);
  return one;
}
