// Converts packed vectors in two passes over each run of them: one moves their numbers into a row
// for each axis, and one scales the rows. In one pass, a block's steps would wait for each other.
// A row holds `Work` numbers. A box has its min in an even lane, and its max in the next.

inline constexpr std::size_t kRun = 128;

template <class Work>
using Rows = std::array<std::array<Work, kRun>, 3>;

template <class Work>
using Axes = std::array<hn::Vec<TagOf<Work>>, 3>;

template <class Work, class In>
Axes<Work> load_axes(const In* numbers) {
  if constexpr (std::is_same_v<Work, float>) {
    Axes<float> v{};
    hn::LoadInterleaved3(FloatTag(), numbers, v[0], v[1], v[2]);
    return v;
  } else {
    return each_of(load_vectors(numbers), [](const Lanes& axis) { return axis.raw; });
  }
}

// -size for each min, and size for each max.
template <class Work>
auto outwards(Work size) {
  return hn::OddEven(hn::Set(TagOf<Work>(), size), hn::Set(TagOf<Work>(), -size));
}

// As in Shapes::box, an empty box takes its one form, and corners change places on a negated axis.
template <class Work>
Axes<Work> corners_of(const Axes<Work>& v, const std::array<bool, 3>& negated) {
  const auto in_order = [](auto x) { return hn::Le(hn::DupEven(x), hn::DupOdd(x)); };
  const auto is_filled = hn::And(in_order(v[0]), hn::And(in_order(v[1]), in_order(v[2])));
  const auto empty = outwards(-std::numeric_limits<Work>::infinity());
  return array_of<3>([&](auto axis) {
    const auto x = hn::IfThenElse(is_filled, v[axis], empty);
    return negated[axis] ? hn::Reverse2(TagOf<Work>(), x) : x;
  });
}

// P v
template <class Work, class In>
TRUEVEC_OUT_OF_LINE void move_to_rows(const Mapping& mapping, bool are_boxes, const In* in,
                                      std::size_t count, Rows<Work>& rows) {
  const TagOf<Work> tag;
  std::array<Work*, 3> to{};  // These two are by the axes of the input.
  std::array<bool, 3> negated{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    to[mapping.sources[axis].index] = rows[axis].data();
    negated[mapping.sources[axis].index] = mapping.sources[axis].negated;
  }
  const Axes<Work> signs =
      each_of(negated, [&](bool is) { return hn::Set(tag, is ? -0.0f : 0.0f); });
  for (std::size_t i = 0; i < count; i += kBlock<Work>) {
    Axes<Work> v = load_axes<Work>(in + 3 * i);
    if (are_boxes) v = corners_of<Work>(v, negated);
    for (std::size_t axis = 0; axis < 3; ++axis)
      hn::Store(hn::Xor(v[axis], signs[axis]), tag, to[axis] + i);
  }
}

// `scale` takes a register of a row, and a flag to clear if it is in doubt.
template <class Work, class Out, class In>
void scale_rows(const Job<Out, In>& run, const Rows<Work>& rows, auto scale) {
  for (std::size_t i = 0; i < run.count; i += kBlock<Out>) {
    bool is_certain = true;
    const Axes<Out> results = array_of<3>([&](auto axis) {
      const auto scaled = [&](std::size_t first) {
        return scale(hn::Load(TagOf<Work>(), rows[axis].data() + first), is_certain);
      };
      if constexpr (std::is_same_v<Work, Out>) {
        return canonical(scaled(i));
      } else {
        return canonical(narrow(Lanes(scaled(i)), Lanes(scaled(i + kBlock<double>))));
      }
    });
    is_certain ? store_vectors(results, run.out + 3 * i) : convert_singly(run.part(i, kBlock<Out>));
  }
}

enum class Takes { kAnyNumber, kModerateNumbers };

template <class Work, class Out, class In>
TRUEVEC_OUT_OF_LINE void convert_runs(const Job<Out, In> job, Takes takes, auto scale) {
  const bool are_boxes = job.meaning == Meaning::kBoxes || job.meaning == Meaning::kOutwardBoxes;
  alignas(sizeof(Lanes)) Rows<Work> rows;
  for (std::size_t begin = 0; begin < job.count; begin += kRun) {
    const Job<Out, In> run = job.part(begin, std::min(kRun, job.count - begin));
    if (std::is_same_v<In, double> && takes == Takes::kModerateNumbers &&
        !extent_of<3>(run.in, 3 * run.count).is_within(kModerateExponent)) {
      convert_singly(run);
    } else {
      move_to_rows<Work>(*run.mapping, are_boxes, run.in, run.count, rows);
      scale_rows<Work>(run, rows, scale);
    }
  }
}

template <class Work, class Out, class In>
void convert_by_product(const Job<Out, In>& job, Work k) {
  convert_runs<Work>(job, Takes::kAnyNumber, [k](auto x, bool& /*is_certain*/) {
    return hn::Mul(x, hn::Set(TagOf<Work>(), k));
  });
}

// Picks the cheapest kernel that is right for k.
template <class Out, class In>
void convert_blocks(const Job<Out, In>& job) {
  const Factor& k = job.mapping->distance;
  const bool is_scaled = job.meaning != Meaning::kDirections,
             is_outward = job.meaning == Meaning::kOutwardBoxes;

  // One product will do if it is the only rounding.
  if (!is_scaled || (k.low == 0 && !is_outward)) {
    const double factor = is_scaled ? k.high : 1;
    const bool is_power_of_two = bits_of(factor) << 12 == 0;
    if constexpr (std::is_same_v<Out, float> && std::is_same_v<In, float>) {
      if (const auto single = static_cast<float>(factor); single == factor)
        return convert_by_product(job, single);
    } else if (std::is_same_v<Out, double> || is_power_of_two) {
      return convert_by_product(job, factor);
    }
  }

  const Multiplier<Out, In> times(k);
  const auto convert_by = [&](auto kernel) {
    convert_runs<double>(job, Takes::kModerateNumbers, [kernel](auto x, bool& is_certain) {
      return kernel(Lanes(x), is_certain).raw;
    });
  };
  if (k.small_denominator == 0) {
    if (is_outward) return convert_singly(job);
    convert_by(
        [times](const Lanes& x, bool& is_certain) { return times.estimated(x, is_certain); });
  } else if (is_outward) {
    convert_by([times](const Lanes& x, bool&) { return times.directed(x, Lanes(outwards(1.0))); });
  } else {
    convert_by([times](const Lanes& x, bool&) { return times.nearest(x); });
  }
}

// The last few vectors are padded to a block.
template <class Out, class In>
void convert_on_target(const Job<Out, In>& job) {
  const std::size_t rest = job.count % kBlock<Out>, whole = job.count - rest;
  if (whole != 0) convert_blocks(job.part(0, whole));
  if (rest == 0) return;
  std::array<In, 3 * kBlock<Out>> in{};
  std::array<Out, 3 * kBlock<Out>> out;
  std::memcpy(in.data(), job.in + 3 * whole, rest * sizeof(Vec3<In>));
  convert_blocks<Out, In>({job.mapping, job.meaning, in.data(), out.data(), kBlock<Out>});
  std::memcpy(job.out + 3 * whole, out.data(), rest * sizeof(Vec3<Out>));
}
