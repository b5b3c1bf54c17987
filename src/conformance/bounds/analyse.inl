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
Allowances run_on(Allowances (*formulas)(Parameters...), const Request& request) {
  ArgumentReader reader(request.arguments);
  // Braces evaluate from left to right.
  return std::apply(formulas, std::tuple<std::decay_t<Parameters>...>{
                                  reader.read(std::type_identity<std::decay_t<Parameters>>())...});
}

template <auto Formulas>
Allowances analyse(const Request& request) {
  return run_on(Formulas, request);
}
