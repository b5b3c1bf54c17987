// Runs the formulas of an operation on a request.

class ArgumentReader {
 public:
  explicit ArgumentReader(const Values& values) : next_(values.begin()), end_(values.end()) {}

  // A Scalar, or a struct of nothing else.
  template <class Whole>
  Whole read(std::type_identity<Whole> /*shape*/) {
    Flat<Scalar, Whole> numbers;
    for (Scalar& number : numbers) number = Scalar::input(next_++->to_double());
    return std::bit_cast<Whole>(numbers);
  }

  template <class Element>
  std::vector<Element> read(std::type_identity<std::vector<Element>> /*list*/) {
    std::vector<Element> list;
    while (next_ != end_) list.push_back(read(std::type_identity<Element>()));
    return list;
  }

 private:
  Values::const_iterator next_, end_;
};

template <class... Parameters>
Allowances analyse(Allowances (*formulas)(Parameters...), const Request& request) {
  ArgumentReader reader(request.arguments);
  // Braces evaluate from left to right.
  return std::apply(formulas, std::tuple<std::decay_t<Parameters>...>{
                                  reader.read(std::type_identity<std::decay_t<Parameters>>())...});
}

inline Analysis analysis_named(std::string_view wanted) {
#define TRUEVEC_OPERATION(name, ...) \
  {#name, [](const Request& request) { return analyse(name, request); }},
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_FORMULA TRUEVEC_SINCE_SUITE_2
#define TRUEVEC_COMPOSED TRUEVEC_SINCE_SUITE_2
  static const std::map<std::string_view, Analysis> kAnalyses{
      TRUEVEC_SINCE_SUITE_2(sum, v) TRUEVEC_SINCE_SUITE_2(mean, v)
          TRUEVEC_SINCE_SUITE_2(mesh_area, a, b, c) TRUEVEC_SINCE_SUITE_2(mesh_volume, a, b, c)
              TRUEVEC_SINCE_SUITE_2(mesh_centroid, a, b, c)
#include "formula/operations.def"
  };
  const auto found = kAnalyses.find(wanted);
  return found == kAnalyses.end() ? nullptr : found->second;
}
