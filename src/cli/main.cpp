// The command line: its options, and the exit status.
#include <algorithm>
#include <iostream>
#include <new>

#include <fmt/ranges.h>
#include <CLI/CLI.hpp>
#include <truevec/simd_target.hpp>

#include "cli/adapters.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/words.hpp"

#include "conformance/run/child.hpp"
#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

CLI::Option* add_text(CLI::App& command, const std::string& name, std::optional<std::string>& text,
                      const std::string& type, const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [&text](const std::string& value) { text = value; }, help)
      ->type_name(type);
}

// One word each time, so that the option cannot swallow an adapter's name.
CLI::Option* add_list(CLI::App& command, const std::string& name, Words& list,
                      const std::string& help) {
  return command.add_option(name, list, help)
      ->type_name("NAME")
      ->delimiter(',')
      ->allow_extra_args(false);
}

void add_selection(CLI::App& command, Selection& selection) {
  add_list(command, "--op", selection.operations, "Only these operations (commas between them)");
  add_list(command, "--family", selection.families,
           "Only these of unit, world, grid, wide, cancel, tie, special, near");
  add_text(command, "--suite", selection.suite, "N",
           fmt::format("Which edition of the suite (default: a baseline's, or else {})",
                       conformance::kLatestSuite));
  add_text(command, "--count", selection.count, "N",
           "Cases per operation (default: up to 2000 a family, 1 a triangle)");
  add_text(command, "--seed", selection.seed, "N", "Which cases to draw (default: 1)");
  command
      .add_option("--frames", selection.frames,
                  "Only conversions, and only between these frames; an attitude needs all four")
      ->type_name("FROM TO [BODY_FROM BODY_TO]")
      ->delimiter(',')
      ->allow_extra_args(false);
  add_text(command, "--mesh", selection.mesh, "FILE.obj",
           "Draw from this mesh, and from no family unless it is named");
}

void add_profiles(CLI::App& command, Words& profiles) {
  add_list(command, "--profile", profiles,
           "textbook (the default), exact, faithful, wgsl, opencl, or a tolerance such as 4096ulp; "
           "or OPERATION=PROFILE");
}

void add_cases(CLI::App& command, CasesOptions& options) {
  add_selection(command, options.selection);
  add_text(command, "--format", options.format, "NAME",
           "text (the default), or jsonl, which gives the interval that a profile accepts");
  add_profiles(command, options.profiles);
}

void add_eval(CLI::App& command, EvalOptions& options) {
  command.add_flag("--bits", options.bits, "Print bits, and act as an adapter");
  command.add_flag("--array", options.array, "Use the array forms");
  command.footer(
      "Answers the request that follows, or else each line of standard input:\n"
      "  truevec eval cross 1 0 0  0 1 0");
}

void add_run(CLI::App& command, RunOptions& options) {
  add_selection(command, options.selection);
  add_text(command, "--cases", options.cases, "FILE",
           "Take the cases from this file (- is standard input)")
      ->excludes("--family", "--count", "--seed", "--mesh", "--frames");
  command.add_option("--timeout", options.timeout_seconds,
                     "Seconds that an adapter may neither read nor answer (default: 20)");
  command.add_option("--jobs", options.jobs, "Adapters to run at once (default: one a core)")
      ->check(CLI::Range(1U, conformance::kMostChildren).description(""));
}

void add_check(CLI::App& command, CheckOptions& options) {
  add_text(command, "adapter", options.adapter, "NAME",
           fmt::format("One of {}", fmt::join(bundled_adapter_names(), ", ")));
  add_profiles(command, options.profiles);
  add_list(command, "--fail-on", options.fail_on, "Hazards that fail the run, or all");
  add_run(command, options);
  add_text(command, "--results", options.results, "FILE",
           "Judge the answers in this file, not an adapter")
      ->needs("--cases");
  add_text(command, "--baseline", options.baseline, "FILE",
           "Fail if anything is worse than this record");
  command.add_flag("--update-baseline", options.update_baseline, "Write that record from this run")
      ->needs("--baseline");
  command.add_flag("--strict", options.strict, "Fail if any bit differs from that record")
      ->needs("--baseline")
      ->excludes("--update-baseline");
  add_text(command, "--tolerance", options.tolerance, "FACTOR",
           "How many times an error may grow against that record (default: 4)")
      ->needs("--baseline");
  add_text(command, "--json", options.json, "FILE", "Also write the report as JSON");
  add_text(command, "--junit", options.junit, "FILE", "Also write it as JUnit XML");
  add_text(command, "--junit-name", options.junit_name, "NAME",
           "The suite's name there (default: the subject's, as typed)")
      ->needs("--junit");
  add_text(command, "--html", options.html, "FILE", "Also write it as one HTML page, with charts");
  command.footer(
      "To check any program that speaks the adapter protocol, end with: -- COMMAND...\n"
      "Exit status: 0 passed, 1 did not conform, 2 could not judge.");
}

void add_diff(CLI::App& command, DiffOptions& options) {
  command.add_option("subjects", options.operands, "Adapters' names, or result files");
  add_run(command, options);
  command.footer(
      "Takes two subjects. Either may be a program at the end, after a -- of its own.\n"
      "Exit status: 0 same, 1 different, 2 could not compare.");
}

bool is_option_of(const CLI::App& command, const std::string& word) {
  return word.starts_with("--") &&
         command.get_option_no_throw(word.substr(0, word.find('='))) != nullptr;
}

// After `--json $UNSET`, the next option would be taken for the file's name.
void refuse_missing_values(const CLI::App& command, const Words& words) {
  for (std::size_t i = 1; i < words.size(); ++i) {
    const CLI::Option* const before =
        words[i - 1].starts_with("--") ? command.get_option_no_throw(words[i - 1]) : nullptr;
    if (before != nullptr && before->get_items_expected_min() > 0 &&
        is_option_of(command, words[i]))
      throw conformance::Error("{} needs a value, but {} follows it", words[i - 1],
                               conformance::quote(words[i]));
  }
}

// That is legal, but a gate that has lost its options passes anything.
void warn_of_lost_options(const CLI::App& command, const Words& adapter) {
  Words lost;
  for (const std::string& word : adapter) {
    if (is_option_of(command, word)) lost.push_back(word.substr(0, word.find('=')));
  }
  if (lost.empty()) return;
  print_warning(fmt::format(
      "the adapter gets all that follows --, including {}. Options for truevec go before the --",
      fmt::join(lost, ", ")));
}

void require_subcommand(const CLI::App& app, const std::string& word) {
  if (word.starts_with('-')) return;
  std::vector<std::string_view> names;
  for (const CLI::App* command : app.get_subcommands(nullptr))
    names.emplace_back(command->get_name());
  conformance::index_of_name("command", word, names);
}

ExitStatus run(Words words, ReportFiles& reports) {
  CLI::App app("Correctly rounded 3D vector arithmetic, and a judge of other implementations.",
               "truevec");
  app.set_version_flag("--version",
                       fmt::format("truevec {}\nSIMD target: {}", TRUEVEC_VERSION, simd_target()));
  app.require_subcommand(1);
  EvalOptions eval_options;
  CasesOptions cases_options;
  CheckOptions check_options;
  CLI::App* const eval =
      app.add_subcommand("eval", "Print the correctly rounded result of a request");
  CLI::App* const cases = app.add_subcommand("cases", "Write test cases with their right results");
  CLI::App* const check = app.add_subcommand("check", "Judge a vector library through its adapter");
  DiffOptions diff_options;
  CLI::App* const diff =
      app.add_subcommand("diff", "Find the inputs on which two adapters or result files differ");
  add_diff(*diff, diff_options);
  CLI::App* const frames =
      app.add_subcommand("frames", "List the preset frames, or explain a conversion");
  frames->footer(
      "Name two frames to see how one converts to the other:\n  truevec frames unity blender");
  Words tokens;
  add_eval(*eval, eval_options);
  add_cases(*cases, cases_options);
  add_check(*check, check_options);

  if (words.empty()) throw conformance::Error("a command is needed\n\n{}", app.help());
  if (words.front() == "help") words = {"--help"};
  require_subcommand(app, words.front());
  if (words.front() == "eval") eval_options.request = take_operands(words);
  if (words.front() == "frames") tokens = take_operands(words);
  if (words.front() == "check") check_options.command = take_after_dashes(words);
  if (words.front() == "diff") diff_options.commands = split_commands(take_after_dashes(words));
  warn_of_lost_options(*check, check_options.command);
  for (const Words& command : diff_options.commands) warn_of_lost_options(*diff, command);
  attach_frames(words);
  for (const CLI::App* command : {cases, check, diff}) {
    if (words.front() == command->get_name()) refuse_missing_values(*command, words);
  }
  try {
    std::reverse(words.begin(), words.end());  // As CLI11 wants them.
    app.parse(words);
  } catch (const CLI::Success& help_or_version) {
    app.exit(help_or_version);
    return kPassed;
  } catch (const CLI::ExtrasError& error) {
    throw conformance::Error("{}; see --help. A program of your own goes last, after --",
                             conformance::printable(error.what()));
  } catch (const CLI::ParseError& error) {
    throw conformance::Error("{}; see --help", conformance::printable(error.what()));
  }

  if (eval->parsed()) return run_eval(eval_options);
  if (diff->parsed()) return run_diff(diff_options);
  if (frames->parsed()) return run_frames(tokens);
  if (cases->parsed()) return run_cases(cases_options);
  return run_check(check_options, reports);
}

ExitStatus give_up(std::string_view cause, const ReportFiles& reports) {
  print_error(cause);
  reports.withdraw(cause);
  return kCouldNotJudge;
}

}  // namespace
}  // namespace truevec::cli

int main(int argc, char** argv) {
  using namespace truevec::cli;
  std::ios::sync_with_stdio(false);  // Gives std::cin a buffer.
  const Words words(argv + 1, argv + argc);
  ReportFiles reports(words);
  try {
    const int status = run(words, reports);
    flush_output();
    return status;
  } catch (const std::bad_alloc&) {
    return give_up("ran out of memory; a smaller mesh or fewer --jobs need less", reports);
  } catch (const std::exception& error) {
    return give_up(error.what(), reports);
  }
}
