#include "conformance/run/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <mutex>
#include <system_error>

#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr pid_t kFree = 0, kStarting = -1;

// A child's group does not get the terminal's Ctrl-C, so the signal handler needs this list.
std::array<std::atomic<pid_t>, kMostChildren> live_groups;
std::atomic<bool> stopping;

void stop_children_and_exit(int signal_number) {
  stopping = true;
  for (const std::atomic<pid_t>& group : live_groups) {
    while (group == kStarting) {  // In another thread, which has these signals blocked.
    }
    if (const pid_t id = group; id > 0) kill(-id, SIGKILL);
  }
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

void install_signal_handlers() {
  std::signal(SIGPIPE, SIG_IGN);  // A child that stops reading must not end this program.
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, no exit status could be read.
  for (const int signal_number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (std::signal(signal_number, stop_children_and_exit) == SIG_IGN)
      std::signal(signal_number, SIG_IGN);
  }
}

std::atomic<pid_t>& reserve_registration() {
  for (;;) {
    for (std::atomic<pid_t>& group : live_groups) {
      pid_t expected = kFree;
      if (group.compare_exchange_strong(expected, kStarting)) return group;
    }
  }
}

void open_pipe(Descriptor& read_end, Descriptor& write_end) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw Error("cannot make a pipe: {}", std::generic_category().message(errno));
  read_end.reset(ends[0]);
  write_end.reset(ends[1]);
}

// Returns 0 or an errno.
int spawn(pid_t& id, char* const* arguments, const std::array<Descriptor, 3>& streams,
          const sigset_t& mask) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int number = 0;
  for (const Descriptor& stream : streams)
    posix_spawn_file_actions_adddup2(&actions, stream.get(), number++);
  sigset_t to_default;
  sigemptyset(&to_default);
  sigaddset(&to_default, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &to_default);
  posix_spawnattr_setsigmask(&attributes, &mask);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  const int failure = posix_spawnp(&id, arguments[0], &actions, &attributes, arguments, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return failure;
}

}  // namespace

void Descriptor::reset(int number) {
  if (is_open()) close(number_);
  number_ = number;
}

Child::Child(const std::vector<std::string>& command) {
  static std::once_flag once;
  std::call_once(once, install_signal_handlers);

  std::array<Descriptor, 3> streams;
  open_pipe(streams[0], input);
  open_pipe(output, streams[1]);
  open_pipe(error, streams[2]);
  for (const Descriptor* ours : {&input, &output, &error}) fcntl(ours->get(), F_SETFL, O_NONBLOCK);

  std::vector<std::string> words = command;
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  sigset_t all, previous;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &previous);
  registration_ = &reserve_registration();
  const int failure = stopping ? EINTR : spawn(id_, arguments.data(), streams, previous);
  *registration_ = failure == 0 ? id_ : kFree;
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  if (failure != 0)
    throw Error("cannot start {}: {}", quote(command[0]), std::generic_category().message(failure));
}

Child::~Child() {
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // It may have left its group.
  *registration_ = kFree;
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::optional<std::string> Child::ending() const {
  // Left unreaped, so that its number cannot go to another process before the group is killed.
  siginfo_t info{};
  if (waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
      info.si_pid == 0)
    return std::nullopt;
  if (info.si_code != CLD_EXITED)
    return fmt::format("was killed by signal {} ({})", info.si_status, strsignal(info.si_status));
  return info.si_status == 0 ? "" : fmt::format("exited with status {}", info.si_status);
}

}  // namespace truevec::conformance
