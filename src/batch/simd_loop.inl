// Runs a kernel over arrays, a block at a time. The last few elements go to the scalar kernel.
// Structs of registers are not const here, since GCC would then keep them on the stack.

// Returns where the first block starts that `Look` leaves uncertain, or else `end`. Each block is
// started before the one before it is rounded: its chain of steps is longer than a CPU looks ahead.
template <class Look, class Out, class... Args>
TRUEVEC_OUT_OF_LINE std::size_t run_while_certain(std::size_t begin, std::size_t end, Out out,
                                                  Args... args) {
  auto halves = both_halves<Look>(begin, args...);
  for (std::size_t i = begin; i < end; i += kBlock) {
    auto next = both_halves<Look>(std::min(i + kBlock, end - kBlock), args...);
    auto rounded = round_block(halves.first, halves.second);
    if (!hn::AllTrue(FloatTag(), rounded.certain)) [[unlikely]]
      return i;
    store(rounded.values, out, i);
    halves = next;
  }
  return end;
}

// The lanes have tried all that the scalar kernel would, but for knowing which component is in
// doubt.
template <class ScalarKernel, class... Args>
auto settle_lane(Args... args) {
  if constexpr (std::is_same_v<decltype(scalar::run_stages<ScalarKernel>(args...)), float>) {
    return ScalarKernel::settle(args...);
  } else {
    return scalar::run_later_stages<ScalarKernel>(args...);
  }
}

// Nothing reaches `out` until every lane is settled, since it may be an input.
template <class ScalarKernel, class Values, class Out, class... Args>
TRUEVEC_OUT_OF_LINE void settle_lanes(const Rounded<Values>& rounded, std::size_t index, Out out,
                                      Args... args) {
  std::array<std::uint8_t, 8> mask{};
  hn::StoreMaskBits(FloatTag(), hn::Not(rounded.certain), mask.data());
  const auto each_uncertain_lane = [&](auto visit) {
    for (unsigned rest = mask[0]; rest != 0; rest &= rest - 1)
      visit(static_cast<std::size_t>(std::countr_zero(rest)));
  };
  std::array<decltype(settle_lane<ScalarKernel>(element(args, 0)...)), kBlock> results;
  each_uncertain_lane([&](std::size_t lane) {
    results[lane] = settle_lane<ScalarKernel>(element(args, index + lane)...);
  });
  store(rounded.values, out, index);
  each_uncertain_lane([&](std::size_t lane) { set_element(out, index + lane, results[lane]); });
}

template <class Kernel, class ScalarKernel, class Out, class... Args>
TRUEVEC_OUT_OF_LINE void recheck_blocks(std::size_t begin, std::size_t end, Out out, Args... args) {
  for (std::size_t i = begin; i < end; i += kBlock) {
    auto [lower, upper] = both_halves<LastLook<Kernel>>(i, args...);
    auto rounded = round_block(lower, upper);
    if (hn::AllTrue(FloatTag(), rounded.certain)) [[likely]] {
      store(rounded.values, out, i);
    } else {
      settle_lanes<ScalarKernel>(rounded, i, out, args...);
    }
  }
}

// Each look in turn takes the blocks that the one before it leaves, and `last` takes the rest.
template <class Look, class... LaterLooks, class Last, class... Arrays>
auto chain(Last last, const Arrays&... arrays) {
  auto later = [&] {
    if constexpr (sizeof...(LaterLooks) == 0) {
      return last;
    } else {
      return chain<LaterLooks...>(last, arrays...);
    }
  }();
  return
      [later, backoff = Backoff<kBlock>(), &arrays...](std::size_t begin, std::size_t end) mutable {
        const auto look = [&](std::size_t from) {
          return run_while_certain<Look>(from, end, arrays...);
        };
        backoff.run(begin, end, look, later);
      };
}

template <class Kernel, class ScalarKernel, class Out, class... Args>
void run_blocks(std::size_t count, Out out, Args... args) {
  const auto last = [&](std::size_t begin, std::size_t end) {
    recheck_blocks<Kernel, ScalarKernel>(begin, end, out, args...);
  };
  constexpr bool kHasRecheck = requires { Kernel::recheck(widen(args, 0)...); };
  if constexpr (!kHasRecheck) {
    chain<FirstLook<Kernel>, EndsLook<Kernel>>(last, out, args...)(0, count);
  } else if constexpr (OfKind<Kernel, Uncancelled<Kernel>>) {
    chain<FirstLook<Kernel>, EndsLook<Kernel>, ExactLook<Kernel>>(last, out, args...)(0, count);
  } else {
    chain<FirstLook<Kernel>, ExactLook<Kernel>>(last, out, args...)(0, count);
  }
}

template <class Kernel, class Out, class... Args>
TRUEVEC_FLATTEN void run_native_blocks(std::size_t end, Out out, Args... args) {
  std::size_t i = 0;
  const auto run_block = [&](std::size_t at) {
    store(canonical(Kernel::native(load(args, at)...)), out, at);
  };
  for (; i + 2 * kBlock <= end; i += 2 * kBlock) {
    run_block(i);
    run_block(i + kBlock);
  }
  if (i < end) run_block(i);
}

template <class Kernel, class ScalarKernel, class Out, class... Args>
void run_elements(std::size_t count, Out out, Args... args) {
  const std::size_t in_blocks = count - count % kBlock;
  if constexpr (requires { Kernel::native(load(args, 0)...); }) {
    run_native_blocks<Kernel>(in_blocks, out, args...);
  } else {
    run_blocks<Kernel, ScalarKernel>(in_blocks, out, args...);
  }
  for (std::size_t i = in_blocks; i < count; ++i)
    set_element(out, i, scalar::run_stages_out_of_line<ScalarKernel>(element(args, i)...));
}
