#include "bindings/python/broadcast.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <vector>

#include <truevec/shapes.hpp>

#include "base/float_state.hpp"

namespace truevec::bindings {
namespace {

// Elements that need rearranging pass through buffers of this many.
constexpr std::size_t kChunk = 256;

struct Axis {
  std::size_t length;
  std::vector<std::ptrdiff_t> strides;  // One for each array.
};

std::size_t size_of(Format format) {
  return format == Format::kDouble ? sizeof(double) : format == Format::kFloat ? sizeof(float) : 1;
}

struct Numbers {
  std::byte* first;
  std::ptrdiff_t stride;
};

template <class To, class From>
void copy_as(Numbers to, Numbers from, std::size_t count) {
  for (; count > 0; --count, to.first += to.stride, from.first += from.stride) {
    From given;
    std::memcpy(&given, from.first, sizeof given);
    auto wanted = static_cast<To>(given);
    if constexpr (std::is_same_v<From, Sign>) {
      if (given == Sign::undefined) wanted = std::numeric_limits<To>::quiet_NaN();
    }
    std::memcpy(to.first, &wanted, sizeof wanted);
  }
}

// None of these rounds.
auto copier(Format to, Format from) {
  if (to == Format::kTruth) return copy_as<bool, bool>;
  if (from == Format::kSign)
    return to == Format::kFloat ? copy_as<float, Sign> : copy_as<double, Sign>;
  if (to == Format::kFloat) return copy_as<float, float>;
  return from == Format::kFloat ? copy_as<double, float> : copy_as<double, double>;
}

// Where each number of an element is, in the order that the kernel takes them.
std::vector<std::ptrdiff_t> offsets_in(const Array& array) {
  std::vector<std::ptrdiff_t> offsets{0};
  for (std::size_t i = 1; i <= array.element_axes; ++i) {
    const std::size_t axis = array.shape.size() - i, known = offsets.size();
    for (std::size_t next = 0; offsets.size() < known * static_cast<std::size_t>(array.shape[axis]);
         ++next)
      offsets.push_back(offsets[next] + array.strides[axis]);
  }
  return offsets;
}

// One array along the innermost axis.
class Row {
 public:
  Row(const Array& array, std::ptrdiff_t stride, bool is_output, std::size_t length)
      : array_(array),
        offsets_(offsets_in(array)),
        stride_(stride),
        number_size_(static_cast<std::ptrdiff_t>(size_of(array.in_kernel))),
        size_(number_size_ * std::ssize(offsets_)),
        is_repeated_(stride == 0 && !is_output) {
    bool is_ready = array.stored == array.in_kernel && (is_repeated_ || stride >= size_);
    for (std::size_t i = 0; i < offsets_.size(); ++i)
      is_ready = is_ready && offsets_[i] == static_cast<std::ptrdiff_t>(i) * number_size_;
    if (!is_ready) buffer_.resize(static_cast<std::size_t>(size_) * std::min(length, kChunk));
  }

  [[nodiscard]] bool is_staged() const { return !buffer_.empty(); }

  [[nodiscard]] Run run_at(std::byte* first) {
    const std::ptrdiff_t stride = is_repeated_ ? 0 : is_staged() ? size_ : stride_;
    return {is_staged() ? buffer_.data() : first, static_cast<std::size_t>(stride),
            static_cast<std::size_t>(size_)};
  }

  void read(std::byte* first, std::size_t count) {
    for (std::size_t i = 0; is_staged() && i < offsets_.size(); ++i) {
      copier(array_.in_kernel, array_.stored)(staged(i), {first + offsets_[i], stride_},
                                              is_repeated_ ? 1 : count);
    }
  }

  void write(std::byte* first, std::size_t count) {
    for (std::size_t i = 0; is_staged() && i < offsets_.size(); ++i)
      copier(array_.stored, array_.in_kernel)({first + offsets_[i], stride_}, staged(i), count);
  }

 private:
  Numbers staged(std::size_t part) {
    return {buffer_.data() + static_cast<std::ptrdiff_t>(part) * number_size_, size_};
  }

  Array array_;
  std::vector<std::ptrdiff_t> offsets_;
  std::ptrdiff_t stride_, number_size_, size_;
  bool is_repeated_;
  std::vector<std::byte> buffer_;
};

// The axes of the loop, innermost first. Those that every array steps through as one are joined.
std::vector<Axis> axes_of(std::span<const Array> arrays) {
  const auto loop_axes = [](const Array& array) { return array.shape.size() - array.element_axes; };
  std::vector<Axis> axes;
  for (std::size_t back = 1; back <= loop_axes(arrays.back()); ++back) {
    Axis axis{static_cast<std::size_t>(arrays.back().shape[loop_axes(arrays.back()) - back]), {}};
    if (axis.length == 1) continue;
    for (const Array& array : arrays) {
      const std::size_t own = loop_axes(array) - back;
      axis.strides.push_back(back > loop_axes(array) || array.shape[own] == 1 ? 0
                                                                              : array.strides[own]);
    }
    const auto continues = [&](std::ptrdiff_t inner, std::ptrdiff_t outer) {
      return outer == inner * static_cast<std::ptrdiff_t>(axes.back().length);
    };
    if (!axes.empty() && std::ranges::equal(axes.back().strides, axis.strides, continues)) {
      axes.back().length *= axis.length;
    } else {
      axes.push_back(axis);
    }
  }
  if (axes.empty()) axes.push_back({1, std::vector<std::ptrdiff_t>(arrays.size())});
  // A call of the kernel costs as much as dozens of elements.
  if (axes.front().length < kChunk)
    std::ranges::iter_swap(axes.begin(), std::ranges::max_element(axes, {}, &Axis::length));
  return axes;
}

class Walk {
 public:
  Walk(std::span<const Array> arrays, std::size_t input_count, const Kernel& kernel)
      : axes_(axes_of(arrays)), runs_(arrays.size()), input_count_(input_count), kernel_(kernel) {
    for (std::size_t i = 0; i < arrays.size(); ++i) {
      rows_.emplace_back(arrays[i], axes_[0].strides[i], i >= input_count, axes_[0].length);
      firsts_.push_back(arrays[i].first);
    }
  }

  void run() {
    const auto is_empty = [](const Axis& axis) { return axis.length == 0; };
    if (std::ranges::none_of(axes_, is_empty)) run_axis(axes_.size() - 1);
  }

 private:
  void run_axis(std::size_t position) {
    const Axis& axis = axes_[position];
    const std::size_t step = position > 0                                  ? 1
                             : std::ranges::any_of(rows_, &Row::is_staged) ? kChunk
                                                                           : axis.length;
    for (std::size_t done = 0; done < axis.length; done += step) {
      move_along(axis, static_cast<std::ptrdiff_t>(done));
      position > 0 ? run_axis(position - 1) : run_chunk(std::min(step, axis.length - done));
      move_along(axis, -static_cast<std::ptrdiff_t>(done));
    }
  }

  void move_along(const Axis& axis, std::ptrdiff_t steps) {
    for (std::size_t i = 0; i < firsts_.size(); ++i) firsts_[i] += steps * axis.strides[i];
  }

  void run_chunk(std::size_t count) {
    for (std::size_t i = 0; i < rows_.size(); ++i) runs_[i] = rows_[i].run_at(firsts_[i]);
    for (std::size_t i = 0; i < input_count_; ++i) rows_[i].read(firsts_[i], count);
    kernel_(runs_, count);
    for (std::size_t i = input_count_; i < rows_.size(); ++i) rows_[i].write(firsts_[i], count);
  }

  std::vector<Axis> axes_;
  std::vector<Row> rows_;
  std::vector<std::byte*> firsts_;
  std::vector<Run> runs_;
  std::size_t input_count_;
  const Kernel& kernel_;
};

}  // namespace

void broadcast(std::span<const Array> inputs, std::span<const Array> outputs,
               const Kernel& kernel) {
  std::vector<Array> arrays(inputs.begin(), inputs.end());
  arrays.insert(arrays.end(), outputs.begin(), outputs.end());
  Walk walk(arrays, inputs.size(), kernel);
  // Another state could flush a float as it is widened.
  in_default_state([&] { walk.run(); });
}

}  // namespace truevec::bindings
