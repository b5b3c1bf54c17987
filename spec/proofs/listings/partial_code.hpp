// Lists code that recurses or loops, in the terms of Ending.v. A call that may not end is bound
// to a name. A loop is cut at its test, and what runs from one cut to the next is listed for any
// values of the variables.
#pragma once

#include <cstddef>
#include <deque>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace truevec::listing::partial {

// Kept in a table, so that a term is as cheap to copy as the number that it stands for.
class Text {
 public:
  Text(const std::string& text) : text_(&table.emplace_back(text)) {}
  Text(const char* text) : Text(std::string(text)) {}

  [[nodiscard]] const std::string& string() const { return *text_; }
  friend bool operator==(const Text& a, const Text& b) { return *a.text_ == *b.text_; }

 private:
  static inline std::deque<std::string> table;
  const std::string* text_;
};

struct Term {
  mutable Text text;  // A cut renames constants too.
};

inline std::string text_of(const Term& term) { return term.text.string(); }
inline std::string text_of(const std::string& text) { return text; }

template <class... Parts>
std::string form(const Parts&... parts) {
  std::string text;
  ((text += (text.empty() ? "(" : " ") + text_of(parts)), ...);
  return text + ")";
}

// The cut that a listing starts from, and the answers that lead there.
struct Start {
  int cut = -1;
  std::vector<bool> way{};
};

struct Run {
  Start start;
  std::vector<bool> answers;
  int names = 0;
  std::size_t steered = 0, answered = 0;
  std::map<std::string, bool> known{};
  std::string bindings{};  // Since the last answer.
};
inline Run run;

// Both end a run.
struct Question : Term {};
struct Result : Term {};

inline bool decide(const std::string& question) {
  if (run.start.cut >= 0) return run.start.way.at(run.steered++);
  if (!run.known.contains(question)) {
    if (run.answered == run.answers.size()) throw Question{{question}};
    run.known[question] = run.answers[run.answered++];
    run.bindings.clear();
  }
  return run.known[question];
}

inline std::string bound(const std::string& code) {
  std::string name = "v" + std::to_string(run.names++);
  run.bindings += name + " <- " + code + " ;;\n ";
  return name;
}

// Whether the listing starts here. Once it has started, it ends here, with this state.
inline bool starts_at(int cut, const std::string& state) {
  if (run.start.cut < 0) throw Result{{form("Some", form("Again", state))}};
  if (run.start.cut != cut) return false;
  run.start.cut = -1;
  run.bindings.clear();
  return true;
}

// It may be called within a run, to list a lambda.
template <class Code>
std::string explore(const Code& code, const Start& start = {}, std::vector<bool> answers = {}) {
  Run outer = std::exchange(run, Run{start, answers, run.names});
  std::string text;
  bool branches = false;
  try {
    text = text_of(code());
  } catch (const Result& result) {
    text = text_of(result);
  } catch (const Question& question) {
    text = text_of(question);
    branches = true;
  }
  const std::string bindings = std::exchange(run, std::move(outer)).bindings;
  if (!branches) return "(" + bindings + text + ")";
  answers.push_back(true);
  const std::string if_true = explore(code, start, answers);
  answers.back() = false;
  return form(bindings, "if", text, "then", if_true, "\n else", explore(code, start, answers));
}

inline void define(const std::string& signature, const std::string& body) {
  std::cout << "Definition listed_" << signature << " :=\n " << body << ".\n";
}

}  // namespace truevec::listing::partial
