// Each of these registers its timings, and returns the table that shows them.
#pragma once

#include "conformance/text/mesh.hpp"
#include "table.hpp"

namespace truevec::bench {

Table summary_table();

Table array_table();
Table large_array_table();
Table arrangement_table();

Table call_table();
Table sign_table();
Table compare_table();

Table sum_table();
Table double_table();
Table formula_table();
Table geometry_table();

Table everyday_data_table(const conformance::Mesh* mesh);
Table exact_path_table();

Table conversion_table();
Table conversion_data_table(const conformance::Mesh* mesh);
Table point_cloud_table();

}  // namespace truevec::bench
