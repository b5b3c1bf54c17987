#undef floating_point
#undef DoubleArgument
#undef Vec3d
#undef double
#undef float
#undef scalar
