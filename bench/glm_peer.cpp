// GLM's function for each operation, or the line that its users write where it has none.
#include <map>
#include <utility>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/ext/vector_relational.hpp>
#include <glm/glm.hpp>
#include <glm/gtx/compatibility.hpp>
#include <glm/gtx/mixed_product.hpp>
#include <glm/gtx/norm.hpp>
#include <glm/gtx/normal.hpp>
#include <glm/gtx/projection.hpp>

#include "peer.hpp"

namespace truevec::bench {
namespace {

using glm::vec3;

template <class Arg>
Arg argument(const PeerArrays& arrays, std::size_t position, std::size_t index) {
  if constexpr (std::is_same_v<Arg, float>) {
    return arrays.scalar;
  } else {
    return static_cast<const vec3*>(arrays.vectors[position])[index];
  }
}

template <class Lambda, class Result, class... Args>
PeerLoops loops_with_signature(Result (* /*signature*/)(Args...)) {
  static constexpr auto kLoop = []<std::size_t... Position>(const PeerArrays arrays, auto function,
                                                            std::index_sequence<Position...>) {
    auto* const out = static_cast<Result*>(arrays.out);
    for (std::size_t i = 0; i < arrays.count; ++i)
      out[i] = function(argument<Args>(arrays, Position, i)...);
  };
  return {.inlined =
              [](const PeerArrays& arrays) {
                kLoop(arrays, Lambda(), std::index_sequence_for<Args...>());
              },
          .called =
              [](const PeerArrays& arrays) {
                Result (*const volatile opaque)(Args...) = Lambda();
                kLoop(arrays, opaque, std::index_sequence_for<Args...>());
              }};
}

template <class Lambda>
PeerLoops loops(Lambda function) {
  return loops_with_signature<Lambda>(+function);
}

inline float cosine(vec3 a, vec3 b) { return dot(a, b) / std::sqrt(length2(a) * length2(b)); }

}  // namespace

PeerLoops peer_loops(std::string_view operation) {
  static const std::map<std::string_view, PeerLoops> kLoops{
      {"add", loops([](vec3 a, vec3 b) { return a + b; })},
      {"subtract", loops([](vec3 a, vec3 b) { return a - b; })},
      {"negate", loops([](vec3 v) { return -v; })},
      {"scale", loops([](vec3 v, float s) { return v * s; })},
      {"add_scaled", loops([](vec3 a, vec3 b, float s) { return a + b * s; })},
      {"lerp", loops([](vec3 a, vec3 b, float t) { return mix(a, b, t); })},
      {"dot", loops([](vec3 a, vec3 b) { return dot(a, b); })},
      {"cross", loops([](vec3 a, vec3 b) { return cross(a, b); })},
      {"triple", loops([](vec3 a, vec3 b, vec3 c) { return mixedProduct(a, b, c); })},
      {"length_squared", loops([](vec3 v) { return length2(v); })},
      {"length", loops([](vec3 v) { return length(v); })},
      {"distance_squared", loops([](vec3 a, vec3 b) { return distance2(a, b); })},
      {"distance", loops([](vec3 a, vec3 b) { return distance(a, b); })},
      {"normalize", loops([](vec3 v) { return normalize(v); })},
      {"reflect", loops([](vec3 v, vec3 n) { return reflect(v, n); })},
      {"reflect_scaled", loops([](vec3 v, vec3 n, float s) { return reflect(v, n) * s; })},
      {"project", loops([](vec3 v, vec3 n) { return proj(v, n); })},
      {"projection_length", loops([](vec3 v, vec3 n) { return dot(v, n) / length(n); })},
      {"cos_angle", loops([](vec3 a, vec3 b) { return cosine(a, b); })},
      {"angle",
       loops([](vec3 a, vec3 b) { return std::acos(glm::clamp(cosine(a, b), -1.0f, 1.0f)); })},
      {"triangle_normal", loops([](vec3 a, vec3 b, vec3 c) { return triangleNormal(a, b, c); })},
      {"is_valid", loops([](vec3 v) { return all(glm::isfinite(v)); })},
      {"is_normalized", loops([](vec3 v, float t) { return std::abs(length(v) - 1) <= t; })},
      {"nearly_equal", loops([](vec3 a, vec3 b, float t) { return all(equal(a, b, t)); })},
      {"within_cone", loops([](vec3 a, vec3 b, float least) { return cosine(a, b) >= least; })},
  };
  return kLoops.at(operation);
}

}  // namespace truevec::bench
