// The figure that docs/library.md gives for the stack.
#include <pthread.h>

#include "conformance/catalogue/columns.hpp"
#include "support/generators.hpp"
#include "support/targets.hpp"

namespace truevec::test::stack_test {
namespace {

// Runs the work on a painted stack, and returns how far it went.
std::size_t stack_bytes_of(std::function<void()> work) {
  constexpr std::byte kPaint{0xa5};
  std::vector<std::byte> stack(std::size_t{1} << 20, kPaint);
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, stack.data(), stack.size());
  const auto start = [](void* function) -> void* {
    return (*static_cast<std::function<void()>*>(function))(), nullptr;
  };
  if (pthread_create(&thread, &attributes, start, &work) != 0) return stack.size();
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return static_cast<std::size_t>(
      stack.end() - std::ranges::find_if(stack, [](std::byte byte) { return byte != kPaint; }));
}

TEST(Stack, NoOperationNeedsMoreThan100KB) {
#if !defined(NDEBUG) || defined(__clang__) || defined(__SANITIZE_ADDRESS__)
  GTEST_SKIP() << "the figure is measured for GCC's optimised build, without sanitizers";
#endif
  const std::size_t of_thread = stack_bytes_of([] {});
  for (const Operation& operation : conformance::catalogue()) {
    if (!operation.array_form) continue;
    conformance::Columns columns(sample(operation, 16));
    for_each_target([&] {
      const std::size_t used = stack_bytes_of([&] {
        EXPECT_EQ(operation.array_form(columns.arrays()), Status::ok);
        operation.single_form_on_each(columns.arrays());
      });
      EXPECT_LE(used - of_thread, 100 * 1024) << operation.name;
    });
  }
}

}  // namespace
}  // namespace truevec::test::stack_test
