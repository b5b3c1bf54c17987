// Runs the fuzz targets without libFuzzer, and gives it their seeds.
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "conformance/text/names.hpp"
#include "fuzz/target.hpp"

namespace truevec::fuzz {
namespace {

constexpr std::string_view kUsage =
    "usage: fuzz_replay                        run every target on its seeds\n"
    "       fuzz_replay NAME FILE...           run a target on these inputs\n"
    "       fuzz_replay --list                 name the targets\n"
    "       fuzz_replay --prepare NAME FOLDER  write a target's seeds and dictionary";

void run_on_seeds(const Target& target) {
  const Texts seeds = target.seeds();
  require(!seeds.empty() && !target.dictionary().empty(), "{} has nothing to start from",
          target.name);
  for (const std::string& seed : seeds) {
    require(target.run(seed), "{} refuses its seed {}", target.name, quote(seed));
    target.run(seed.substr(0, seed.size() / 2));  // So that refusals are tried too.
  }
  fmt::print("{}: {} seeds\n", target.name, seeds.size());
}

void run_on_file(const Target& target, const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  require(file.is_open(), "cannot open {}", path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  fmt::print("{}: {}\n", path, target.run(bytes.str()) ? "accepted" : "refused");
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file << bytes << std::flush;
  require(file.good(), "cannot write {}", path.string());
}

void prepare(const Target& target, const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder / "seeds");
  std::size_t count = 0;
  for (const std::string& seed : target.seeds())
    write_file(folder / "seeds" / std::to_string(++count), seed);

  constexpr std::size_t kLongestWord = 64;  // libFuzzer's limit.
  std::string dictionary;
  for (const std::string& word : target.dictionary()) {
    if (word.empty() || word.size() > kLongestWord) continue;
    dictionary += '"';
    for (const char letter : word)
      dictionary += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
    dictionary += "\"\n";
  }
  write_file(folder / "dictionary", dictionary);
}

void replay(std::span<const std::string> words) {
  if (words.empty()) {
    for (const Target* target : targets()) run_on_seeds(*target);
  } else if (words.size() == 1 && words[0] == "--list") {
    for (const Target* target : targets()) fmt::print("{}\n", target->name);
  } else if (words.size() == 3 && words[0] == "--prepare") {
    prepare(target_named(words[1]), words[2]);
  } else {
    require(words.size() > 1 && !words[0].starts_with('-'), "{}", kUsage);
    for (const std::string& path : words.subspan(1)) run_on_file(target_named(words[0]), path);
  }
}

}  // namespace
}  // namespace truevec::fuzz

int main(int argc, char** argv) try {
  truevec::fuzz::replay(std::vector<std::string>(argv + 1, argv + argc));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
