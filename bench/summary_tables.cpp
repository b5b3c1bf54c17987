// The rows that a user would choose by. They are made of other tables' timings.
#include "tables.hpp"

namespace truevec::bench {

Table summary_table() {
  Table table{"Summary", "", {"work", "ratio", "truevec ns", "against"}};
  const auto add = [&](const char* work, const std::string& row, const char* ours, const char* peer,
                       const char* against) {
    table.rows.push_back(
        {text(work), ratio({row + ours}, {row + peer}), nanoseconds({row + ours}), text(against)});
  };
  add("dot, 1,024 floats", "array/dot/", "truevec", "GLM", "GLM");
  add("normalize, 1,024 floats", "array/normalize/", "truevec", "GLM", "GLM");
  add("cross, 16 million floats", "large/cross/", "truevec", "GLM", "GLM");
  add("dot, 1,024 doubles", "doubles/dot:f64/", "array", "GLM", "GLM");
  add("one quaternion, 1,024 points", "geometry/rotate, by one/", "array", "GLM", "GLM");
  add("one transform, 1,024 points", "geometry/transform_point, by one/", "array", "GLM", "GLM");
  add("orientation, 1,024 in doubles", "sign/orientation:f64, random/", "array", "CGAL array",
      "CGAL");
  add("sum, 8,192 floats", "sums/sum of floats/", "smooth", "plain", "a plain loop");
  add("normalize, 30% NaN", "everyday/normalize/", "NaN", "smooth", "itself on smooth data");
  add("cross, on a mesh", "everyday/cross/", "mesh", "smooth", "itself on smooth data");
  add("dot, one call", "call/dot/", "truevec", "GLM", "a call of GLM's");
  add("dot, one call", "call/dot/", "truevec", "GLM inlined", "GLM inlined in a loop");
  add("normalize, one call", "call/normalize/", "truevec", "GLM inlined", "GLM inlined in a loop");
  return table;
}

}  // namespace truevec::bench
