#include "oracle/node.hpp"

#include <memory>

namespace truevec::oracle {

void Real::retain(const Node* node) noexcept { shared(node); }

// In a loop, since a formula can be a million nodes deep.
void Real::release(const Node* node) noexcept {
  const Node* unowned = nullptr;
  const auto let_go = [&unowned](const Node* owned) {
    if (owned && owned->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
      owned->next_to_delete = std::exchange(unowned, owned);
  };
  let_go(node);
  while (unowned) {
    const Node* last = std::exchange(unowned, unowned->next_to_delete);
    for (const Node* operand : last->operands) let_go(operand);
    delete last;
  }
}

// Threads that race each build the same formula, and the first to finish keeps its own.
const Real& Deferred::formula() const {
  const Real* kept = built_.load();
  if (kept) return *kept;
  auto own = std::make_unique<const Real>(abs(built(build())));
  return built_.compare_exchange_strong(kept, own.get()) ? *own.release() : *kept;
}

Real built(const Real& x) {
  if (!x.node() || x.node()->op != Operator::kDeferred) return x;
  const Real& size = static_cast<const Deferred*>(x.node())->formula();
  return x.has_sign_bit() ? -size : size;
}

}  // namespace truevec::oracle
