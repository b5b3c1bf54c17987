// The operations on doubles, against GLM's.
#include "conformance/catalogue/catalogue.hpp"
#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {

Table double_table() {
  Table table{
      "Doubles",
      "Against GLM's `dvec3`, on 1,024 elements. The goal for arrays of `dot`, `cross`, `length` "
      "and `normalize` is 3.0, and to beat the same formulas in `long double` and in QD's pairs of "
      "doubles, which are not always right.",
      {"operation", "array ratio", "array ns", "to long double", "to QD", "call ratio", "call ns"}};
  for (const Operation& operation : conformance::catalogue()) {
    if (operation.argument_format != conformance::Format::kBinary64 ||
        !glm_doubles_peer().contains(operation.stem()))
      continue;
    const PeerLoops glm = glm_doubles_peer().at(operation.stem());
    const Workload work(smooth_requests(operation, kInCache));
    const std::string row = "doubles/" + operation.name + "/";
    const Timing array = work.time_array_form(row + "array"), call = work.time_calls(row + "call");
    const bool has_goal = long_double_peer().contains(operation.stem());
    const auto against = [&](const char* who, const Peer& peer) {
      if (!has_goal) return text("");
      return ratio_at_most(1, {array},
                           {work.time_peer(row + who, peer.at(operation.stem()).inlined)});
    };
    table.rows.push_back(
        {text(operation.name),
         ratio_at_most(has_goal ? 3 : INFINITY, {array},
                       {work.time_peer(row + "GLM", glm.inlined)}),
         nanoseconds({array}), against("long double", long_double_peer()), against("QD", qd_peer()),
         ratio({call}, {work.time_peer(row + "GLM call", glm.called)}), nanoseconds({call})});
  }
  return table;
}

}  // namespace truevec::bench
