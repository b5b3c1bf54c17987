#pragma once

namespace truevec::scalar {

// The stages of spec/method.md, in the order in which they are tried. For doubles the recheck is
// the one in pairs.
enum class Stage { kEstimate, kSpecials, kRecheck, kPairs, kExpansions, kExact };

template <class Num>
struct Enclosure;

// Runs the estimate or the recheck of one formula on one element.
using StageFunction = void (*)(Stage stage, const double* inputs, Enclosure<double>* ends);

}  // namespace truevec::scalar
