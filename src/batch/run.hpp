// What every array form does: checks its arguments, then runs a loop of the best target.
#pragma once

#include <initializer_list>
#include <span>

#include <truevec/status.hpp>
#include <truevec/vec3_views.hpp>

#include "batch/loops.hpp"

namespace truevec::batch {

using Inputs = std::initializer_list<const Vec3Input<float>*>;

Status run(Loop Loops::*loop, Inputs inputs, float scalar, const Vec3Output<float>& out);
Status run(Loop Loops::*loop, Inputs inputs, float scalar, std::span<float> out);

}  // namespace truevec::batch
