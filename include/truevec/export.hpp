// Marks what a shared build of the library exports. The CMake target and the pkg-config file define
// TRUEVEC_SHARED where it is one. Not part of the interface.
#pragma once

#if !defined(TRUEVEC_SHARED)
#define TRUEVEC_API
#elif !defined(_WIN32)
#define TRUEVEC_API __attribute__((visibility("default")))
#elif defined(TRUEVEC_BUILDING_LIBRARY)
#define TRUEVEC_API __declspec(dllexport)
#else
#define TRUEVEC_API __declspec(dllimport)
#endif
