#include "calls/run.hpp"

#include <utility>

#include "base/float_state.hpp"
#include "calls/checks.hpp"
#include "calls/staging.hpp"

namespace truevec::calls {
namespace {

constexpr std::size_t kLongestChunk = 256, kWidestBlock = 16;

// The packed loop is the quicker one to stage for, but it takes arrays only of vectors.
template <class Float>
bool suits_packed_loop(std::span<const detail::AnyArray> inputs, const detail::AnyArray& out) {
  const auto is_vector = [](const detail::AnyArray& operand) {
    return Staged<Float>::width_of(operand) == 3;
  };
  const auto is_whole_vectors = [&](const detail::AnyArray& operand) {
    return is_vector(operand) && !operand.is_in_components() && !operand.is_repeated();
  };
  return std::ranges::all_of(
             inputs,
             [&](const detail::AnyArray& in) { return is_vector(in) || in.is_repeated(); }) &&
         (is_whole_vectors(out) || std::ranges::any_of(inputs, is_whole_vectors));
}

template <class Float>
void run_in_chunks(const Loop<Float>& loop, std::span<const detail::AnyArray> inputs,
                   const detail::AnyArray& out) {
  const bool packed = loop.packed && suits_packed_loop<Float>(inputs, out);
  const auto staged_width = [&](const detail::AnyArray& operand) {
    return Staged<Float>::is_ready(operand, packed) ? 0 : Staged<Float>::width_of(operand);
  };
  std::size_t width = staged_width(out);
  for (const detail::AnyArray& in : inputs) width += staged_width(in);
  const std::size_t count = out.front().count;
  std::array<Float*, kMostNumbers> pointers;
  if (packed && width == 0) {  // The usual case, in the fewest steps.
    Float** next = pointers.data();
    for (const detail::AnyArray& in : inputs) *next++ = reinterpret_cast<Float*>(in.front().first);
    *next = reinterpret_cast<Float*>(out.front().first);
    return loop.packed(count, pointers.data(), next);
  }

  alignas(64) std::array<Float, kBufferBytes / sizeof(Float)> buffers;
  const std::size_t chunk =
      width == 0 ? count
                 : std::min(kLongestChunk, buffers.size() / width / kWidestBlock * kWidestBlock);

  Float* unused = buffers.data();
  const auto stage = [&](const detail::AnyArray& operand) {
    return Staged<Float>(operand, packed,
                         std::exchange(unused, unused + staged_width(operand) * chunk), chunk);
  };
  std::array<Staged<Float>, kMostArguments> room;
  const std::span sources(room.begin(), std::ranges::transform(inputs, room.begin(), stage).out);
  const Staged<Float> target = stage(out);
  for (std::size_t begin = 0; begin < count; begin += chunk) {
    const std::size_t length = std::min(chunk, count - begin);
    Float** outputs = pointers.data();
    for (const Staged<Float>& source : sources)
      source.read(begin, length), outputs = source.point_at(begin, outputs);
    target.point_at(begin, outputs);
    (packed ? loop.packed : loop.separated)(length, pointers.data(), outputs);
    target.write(begin, length);
  }
}

}  // namespace

template <class Float>
TRUEVEC_FLATTEN Status run(const Loop<Float>& loop, std::initializer_list<detail::AnyArray> inputs,
                           const detail::AnyArray& out) {
  for (const detail::AnyArray& in : inputs) {
    if (const Status status = check(in, out); status != Status::ok) return status;
  }
  in_default_state([&] { run_in_chunks(loop, inputs, out); });
  return Status::ok;
}

template Status run(const Loop<float>&, std::initializer_list<detail::AnyArray>,
                    const detail::AnyArray&);
template Status run(const Loop<double>&, std::initializer_list<detail::AnyArray>,
                    const detail::AnyArray&);

}  // namespace truevec::calls
