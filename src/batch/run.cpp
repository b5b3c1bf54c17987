#include "batch/run.hpp"

#include "batch/staging.hpp"
#include "single/float_state.hpp"

namespace truevec::batch {
namespace {

// The two kinds of output. An array of floats suits either layout.

std::size_t size_of(Strided<float> out) { return out.size(); }
std::size_t size_of(const OutputVectors& out) {
  return out.arrangement == Arrangement::kStrided ? out.strided.size() : out.components.x.size();
}

bool has_layout(Strided<float> /*out*/, Layout /*layout*/) { return true; }
using batch::has_layout;

Vec3<float*> starts_of(Strided<float> out, std::size_t index) {
  return {static_cast<float*>(out.data()) + index, nullptr, nullptr};
}
using batch::starts_of;

bool is_repeated(const InputVectors& in) { return in.arrangement == Arrangement::kRepeated; }

template <class Out>
void run_in_chunks(const Loop& loop, Inputs inputs, float scalar, const Out& out) {
  const bool separated =
      has_layout(out, Layout::kSeparated) &&
      std::all_of(inputs.begin(), inputs.end(), [](const auto* in) {
        return is_repeated(vectors_of(*in)) || has_layout(vectors_of(*in), Layout::kSeparated);
      });
  const Layout layout = separated ? Layout::kSeparated : Layout::kPacked;
  const bool stages_output = !has_layout(out, layout);
  const bool stages =
      stages_output || !std::all_of(inputs.begin(), inputs.end(), [&](const auto* in) {
        return has_layout(vectors_of(*in), layout);
      });

  std::array<Buffer, 3> input_buffers;
  Buffer output_buffer;
  Operands operands{.scalar = scalar};
  const std::size_t size = size_of(out);
  for (std::size_t begin = 0; begin < size; begin += operands.count) {
    operands.count = stages ? std::min(size - begin, kChunk) : size;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const InputVectors& in = vectors_of(*inputs.begin()[i]);
      Buffer& buffer = input_buffers[i];
      if (has_layout(in, layout)) {
        operands.inputs[i] = starts_of(in, begin);
        continue;
      }
      operands.inputs[i] = buffer.starts<const float>();
      if (!is_repeated(in)) {
        buffer.fill_from(in, begin, operands.count);
      } else if (begin == 0) {
        buffer.repeat(in.repeated, operands.count, layout);
      }
    }
    operands.output = stages_output ? output_buffer.starts<float>() : starts_of(out, begin);
    (separated ? loop.separated : loop.packed)(operands);
    if constexpr (std::is_same_v<Out, OutputVectors>) {
      if (stages_output) output_buffer.empty_into(out, begin, operands.count);
    }
  }
}

template <class Out>
Status check_and_run(Loop Loops::*loop, Inputs inputs, float scalar, const Out& out) {
  for (const Vec3Input<float>* in : inputs) {
    if (const Status status = check(vectors_of(*in), out); status != Status::ok) return status;
  }
  in_default_state([&] { run_in_chunks(best_loops().*loop, inputs, scalar, out); });
  return Status::ok;
}

}  // namespace

Status run(Loop Loops::*loop, Inputs inputs, float scalar, const Vec3Output<float>& out) {
  return check_and_run(loop, inputs, scalar, vectors_of(out));
}

Status run(Loop Loops::*loop, Inputs inputs, float scalar, std::span<float> out) {
  return check_and_run(loop, inputs, scalar, Strided(out));
}

}  // namespace truevec::batch
