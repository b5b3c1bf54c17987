#include "cli/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <optional>

#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

namespace fs = std::filesystem;

// The path, and then each that a link leads on to. The last need not exist.
std::vector<fs::path> chain_of_links(const fs::path& path) {
  constexpr std::size_t kMostLinks = 40;
  std::vector chain{path};
  std::error_code error;
  while (chain.size() <= kMostLinks && fs::is_symlink(chain.back(), error))
    chain.push_back(chain.back().parent_path() / fs::read_symlink(chain.back(), error));
  return chain;
}

// Through any links, so that a rename replaces the file and not the link.
fs::path resolved(const fs::path& path) {
  std::error_code error;
  const fs::path result =
      fs::weakly_canonical(fs::absolute(chain_of_links(path).back(), error), error);
  return error ? path : result;
}

conformance::Error cannot_write(const std::string& path, std::string_view cause) {
  return conformance::Error("{}: cannot write it: {}", conformance::printable(path), cause);
}

void require_success(bool succeeded, const std::string& path) {
  if (!succeeded) throw cannot_write(path, std::generic_category().message(errno));
}

// The descriptor that /dev/fd/3 names, or that of standard output or error if it is the same file.
std::optional<int> descriptor_of(const std::string& path) {
  struct stat named = {}, open = {};
  if (stat(path.c_str(), &named) != 0) return std::nullopt;
  for (const fs::path& link : chain_of_links(path)) {
    if (!S_ISDIR(named.st_mode) && resolved(link.parent_path()) == resolved("/dev/fd"))
      return std::stoi(link.filename());
  }
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    if (fstat(descriptor, &open) == 0 && open.st_dev == named.st_dev && open.st_ino == named.st_ino)
      return descriptor;
  }
  return std::nullopt;
}

void write_in_place(const std::string& path, std::string_view content) {
  // A file that was opened anew would be emptied, and would not share the descriptor's position.
  const std::optional<int> descriptor = descriptor_of(path);
  std::FILE* const stream =
      descriptor ? fdopen(dup(*descriptor), "w") : std::fopen(path.c_str(), "w");
  require_success(stream != nullptr, path);
  const bool written = std::fwrite(content.data(), 1, content.size(), stream) == content.size();
  require_success(std::fclose(stream) == 0 && written, path);
}

// A temporary file beside the one that it is to replace. Signals wait until it is gone.
class Replacement {
 public:
  explicit Replacement(const std::string& path)
      : path_(path),
        target_(resolved(path)),
        temporary_(fmt::format("{}.{}.tmp", target_.string(), getpid())),
        signal_mask_(hold_signals()) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;

  ~Replacement() {
    unlink(temporary_.c_str());
    pthread_sigmask(SIG_SETMASK, &signal_mask_, nullptr);
  }

  void write(std::string_view content) const {
    struct stat old = {};
    const bool exists = stat(target_.c_str(), &old) == 0;
    // A rename heeds neither, and root may write to anything.
    if (exists &&
        ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(target_.c_str(), W_OK) != 0))
      throw cannot_write(path_, "it is read-only");
    std::ofstream file(temporary_, std::ios::binary);
    require_success(file.is_open(), path_);
    if (exists) fs::permissions(temporary_, static_cast<fs::perms>(old.st_mode) & fs::perms::mask);
    file << content;
    file.close();
    require_success(!file.fail(), path_);
  }

  void rename() const {
    require_success(std::rename(temporary_.c_str(), target_.c_str()) == 0, path_);
  }

 private:
  std::string path_;
  fs::path target_, temporary_;
  sigset_t signal_mask_;
};

}  // namespace

Destination destination_of(const std::string& path) {
  std::error_code ignored;
  if (fs::is_other(path, ignored)) return Destination::kDevice;
  const std::optional<int> descriptor = descriptor_of(path);
  if (!descriptor) return Destination::kFile;
  return descriptor == STDOUT_FILENO ? Destination::kStandardOutput : Destination::kOpenFile;
}

void check_outputs(const std::vector<std::string>& outputs, std::vector<std::string> inputs) {
  for (const std::string& output : outputs) {
    if (is_stream(output)) {
      if (descriptor_of(output) == STDIN_FILENO) throw cannot_write(output, "it is standard input");
      continue;
    }
    if (output == "-")
      throw cannot_write(output, "name a file, since the table takes standard output");
    const fs::path path = resolved(output);
    if (fs::is_directory(path)) throw cannot_write(output, "it is a folder");
    if (!fs::is_directory(path.parent_path()))
      throw cannot_write(output, "its folder does not exist");
    for (const std::string& other : inputs) {
      if (resolved(other == "-" ? "/dev/stdin" : other) == path)
        throw cannot_write(output, "another option names the same file");
    }
    Replacement(output).write("");  // A trial.
    inputs.push_back(output);
  }
}

void write_file(const std::string& path, std::string_view content) {
  if (is_stream(path)) return write_in_place(path, content);
  const Replacement replacement(path);
  replacement.write(content);
  replacement.rename();
}

sigset_t hold_signals() {
  sigset_t all, previous;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &previous);
  return previous;
}

}  // namespace truevec::cli
