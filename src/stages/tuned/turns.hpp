// Turns by multiples of 1/16, from 0 to pi. Row k has the doubles nearest to cos(k / 16) and
// sin(k / 16), and the double nearest to atan2(sine, cosine) - k / 16. The proofs check each row.
#pragma once

#include <array>

namespace truevec::scalar {

struct Turn {
  double cosine, sine, offset;
};

inline constexpr double kTurnStep = 0x1p-4;

inline constexpr std::array<Turn, 51> kTurns{{
    {0x1.0000000000000p+0, 0x0.0p+0, 0x0.0p+0},
    {0x1.ff0015549f4d3p-1, 0x1.ffaaaeeed4edbp-5, 0x1.2f686451cd20fp-58},
    {0x1.fc015527d5bd3p-1, 0x1.feaaeee86ee36p-4, 0x1.45d0b54d15688p-57},
    {0x1.f706bdf9ece1cp-1, 0x1.7dc102fbaf2b5p-3, -0x1.62bbb56d56f55p-57},
    {0x1.f01549f7deea1p-1, 0x1.faaeed4f31577p-3, 0x1.6e0de0fdbab0fp-56},
    {0x1.e733ea0193d40p-1, 0x1.3ad129769d3d8p-2, -0x1.b9d9e9d8f6979p-57},
    {0x1.dc6b7eb995912p-1, 0x1.7710255764214p-2, 0x1.91da69cadaf74p-57},
    {0x1.cfc6cfa52ad9fp-1, 0x1.b1d8305321617p-2, 0x1.6a5135121e0ecp-55},
    {0x1.c1528065b7d50p-1, 0x1.eaee8744b05f0p-2, -0x1.2653959f8df3bp-56},
    {0x1.b11d04162a4c6p-1, 0x1.110d0c4b69c3bp-1, -0x1.43fc55c2b56f1p-55},
    {0x1.9f368ed912f85p-1, 0x1.2b91dea88421ep-1, 0x1.e76455ad07b89p-56},
    {0x1.8bb105a5dc900p-1, 0x1.44eb381cf386bp-1, 0x1.ee0f720f1f590p-55},
    {0x1.769fec655211fp-1, 0x1.5cffc16bf8f0dp-1, -0x1.6b82124e2d2d4p-55},
    {0x1.6018526f563dfp-1, 0x1.73b7680dea578p-1, 0x1.5110689b25366p-55},
    {0x1.4830bd7d4ceb3p-1, 0x1.88fb7640b8da2p-1, 0x1.21a435944605ap-54},
    {0x1.2f011326420e4p-1, 0x1.9cb6a9bbce64bp-1, 0x1.03afcef77f2a6p-55},
    {0x1.14a280fb5068cp-1, 0x1.aed548f090ceep-1, -0x1.7a5ca8f737e7dp-55},
    {0x1.f25ec6b852fc2p-2, 0x1.bf4536c24bb85p-1, -0x1.c4c00f6eb2490p-58},
    {0x1.b9865639d0596p-2, 0x1.cdf604a1cadcep-1, -0x1.9e1e59dd8d8bcp-57},
    {0x1.7ef4842f0bccdp-2, 0x1.dad902fa8ac87p-1, 0x1.395ece79a0646p-56},
    {0x1.42e3dd88bd952p-2, 0x1.e5e14fe11418cp-1, -0x1.c29ba451de3e4p-57},
    {0x1.05906dec537dap-2, 0x1.ef03e3f3d42a2p-1, -0x1.7ae257b670a20p-69},
    {0x1.8e6f075a987d6p-3, 0x1.f6379d619369dp-1, -0x1.0db06c2eaab1dp-57},
    {0x1.102ee507ff5f0p-3, 0x1.fb75490a83c2cp-1, -0x1.384806b34e210p-56},
    {0x1.21bd54fc5f9a7p-4, 0x1.feb7a9b2c6d8bp-1, 0x1.5b1a5cc04032bp-58},
    {0x1.0fd9d5c093df5p-7, 0x1.fffb7d3f3a253p-1, 0x1.2fdd43a918716p-64},
    {-0x1.bbd1afe4369efp-5, 0x1.ff3f7ff74c9a7p-1, 0x1.8fdfa96fc4a66p-61},
    {-0x1.dcef1441cb33cp-4, 0x1.fc846dc89c3afp-1, -0x1.26b5862b53a01p-59},
    {-0x1.6d0c449d3e98ap-3, 0x1.f7cd018b18246p-1, -0x1.4e23aab0676d9p-57},
    {-0x1.ea34113fa728fp-3, 0x1.f11df24662dadp-1, 0x1.2030f2c15b0d2p-57},
    {-0x1.32b8e9548fce1p-2, 0x1.e87dee7b2f393p-1, 0x1.27418d6b66bdbp-56},
    {-0x1.6f252aae8625bp-2, 0x1.ddf595754e444p-1, 0x1.463cf37e4005bp-58},
    {-0x1.aa22657537205p-2, 0x1.d18f6ead1b446p-1, 0x1.c48620d1b5b17p-57},
    {-0x1.e375a15821ab9p-2, 0x1.c357df40e4024p-1, -0x1.18c41680b8d25p-56},
    {-0x1.0d72c7f114e12p-1, 0x1.b35d1d90d2dd6p-1, 0x1.e855506e62d94p-56},
    {-0x1.281d62e1a3938p-1, 0x1.a1af2309bdca6p-1, 0x1.0bd619af505cap-57},
    {-0x1.419ff91b9ba6dp-1, 0x1.8e5f9c2d0e3a9p-1, 0x1.0d6219d191014p-54},
    {-0x1.59e10a28e82edp-1, 0x1.7981d6e5b8b11p-1, 0x1.62b7ac26d14d7p-59},
    {-0x1.70c856fdd6b67p-1, 0x1.632aaf3bed93bp-1, 0x1.278709aa0a68ep-55},
    {-0x1.863efa361dc25p-1, 0x1.4b707a7acdecdp-1, -0x1.eb03aedc74eedp-55},
    {-0x1.9a2f7ef858b7dp-1, 0x1.326af0dcfcab1p-1, -0x1.ff12c70c24edbp-55},
    {-0x1.ac85f6691793ep-1, 0x1.183315d65df2ap-1, 0x1.57e86acbf85afp-65},
    {-0x1.bd300b98112c3p-1, 0x1.f9c63e25718c7p-2, -0x1.7208524912f22p-56},
    {-0x1.cc1d15d38c71cp-1, 0x1.c12cb48474a24p-2, -0x1.4b7ce9efc2b11p-55},
    {-0x1.d93e294faed14p-1, 0x1.86d2239c183fbp-2, 0x1.267f0859cec4dp-55},
    {-0x1.e486261109c75p-1, 0x1.4af0e1208cd6dp-2, 0x1.23cbcece6b95cp-56},
    {-0x1.ede9c50b7e58fp-1, 0x1.0dc4c95708521p-2, -0x1.cb19d95bd2f32p-60},
    {-0x1.f55fa36858a40p-1, 0x1.9f16067cfb738p-3, 0x1.51aa1208dfaccp-56},
    {-0x1.fae04be85e5d2p-1, 0x1.210386db6d55bp-3, 0x1.792ebaa9aa28bp-59},
    {-0x1.fe663e586ef52p-1, 0x1.43a0378fadb65p-4, 0x1.862c8a20f9b74p-58},
    {-0x1.ffedf51141634p-1, 0x1.0fd770a03e5aap-6, -0x1.863617b23103ap-60},
}};

}  // namespace truevec::scalar
