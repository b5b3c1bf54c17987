// Until stand_ins_off.inl, the library's code meets symbols for numbers, and unknowns for stages.
#define scalar unknown
#define float listing::Number<decltype(0.0f)>
#define double listing::Double
#define Vec3d Vec3<listing::Double>
#define DoubleArgument listing::ScalarArgument
#define floating_point derived_from<listing::AnyNumber>
