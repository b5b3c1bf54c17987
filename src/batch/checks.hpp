// Whether an array form may write its output.
#pragma once

#include <span>

#include <truevec/vec3_views.hpp>

#include "batch/views.hpp"

namespace truevec::batch {

using InputVectors = detail::Vectors<const float>;
using OutputVectors = detail::Vectors<float>;
using detail::Arrangement;

inline Status first_fault(std::initializer_list<Status> statuses) {
  for (const Status status : statuses) {
    if (status != Status::ok) return status;
  }
  return Status::ok;
}

template <class Out>
Status check(const InputVectors& in, Strided<Out> out) {
  if (in.arrangement == Arrangement::kStrided) return check_views(in.strided, out);
  if (in.arrangement == Arrangement::kRepeated) return check_stride(out);
  const auto& [x, y, z] = in.components;
  return first_fault(
      {check_views(Strided(x), out), check_views(Strided(y), out), check_views(Strided(z), out)});
}

inline Status check_apart(std::span<const float> a, std::span<const float> b) {
  if (a.size() != b.size()) return Status::different_lengths;
  return a.empty() || are_apart(Strided(a), Strided(b)) ? Status::ok : Status::partial_overlap;
}

// Some loops finish one component before they read the next, so x may be written over x alone.
inline Status check(const InputVectors& in, const ComponentArrays<float>& out) {
  const auto& [x, y, z] = out;
  const Status status =
      first_fault({check_apart(x, y), check_apart(y, z), check_apart(z, x), check(in, Strided(x)),
                   check(in, Strided(y)), check(in, Strided(z))});
  if (status != Status::ok || in.arrangement != Arrangement::kComponentArrays) return status;
  const auto& from = in.components;
  return first_fault({check_apart(from.x, y), check_apart(from.x, z), check_apart(from.y, x),
                      check_apart(from.y, z), check_apart(from.z, x), check_apart(from.z, y)});
}

inline Status check(const InputVectors& in, const OutputVectors& out) {
  return out.arrangement == Arrangement::kStrided ? check(in, out.strided)
                                                  : check(in, out.components);
}

}  // namespace truevec::batch
