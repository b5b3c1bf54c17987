// The loop of a target without binary64 lanes: one single call for each element.

using namespace scalar;  // NOLINT(google-build-using-namespace): its kernels are this target's.

template <class Kernel, class ScalarKernel, class Out, class... Args>
TRUEVEC_FLATTEN void run_elements(std::size_t count, Out out, Args... args) {
  for (std::size_t i = 0; i < count; ++i)
    set_element(out, i, scalar::run_stages<ScalarKernel>(element(args, i)...));
}
