// The operations on doubles, against GLM's.
#include "conformance/catalogue/catalogue.hpp"
#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {

Table double_table() {
  Table table{"Doubles",
              {"operation", "array ratio", "array ns", "on integers", "call ratio", "call ns"}};
  for (const Operation& operation : conformance::catalogue()) {
    if (operation.argument_format != conformance::Format::kBinary64 ||
        !glm_doubles_peer().contains(operation.stem()))
      continue;
    const PeerLoops glm = glm_doubles_peer().at(operation.stem());
    const Workload work(smooth_requests(operation, kInCache));
    const Workload integers(family_requests(operation, conformance::Family::kGrid, kInCache));
    const std::string row = "doubles/" + operation.name + "/";
    const Timing array = work.time_array_form(row + "array"), call = work.time_calls(row + "call");
    table.rows.push_back(
        {text(operation.name),
         ratio_at_most(6, {array}, {work.time_peer(row + "GLM", glm.inlined)}),
         nanoseconds({array}), ratio({integers.time_array_form(row + "integers")}, {array}),
         ratio({call}, {work.time_peer(row + "GLM call", glm.called)}), nanoseconds({call})});
  }
  return table;
}

}  // namespace truevec::bench
