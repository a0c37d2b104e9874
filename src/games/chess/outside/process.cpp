#include "games/chess/outside/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <thread>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ply::chess::outside {
namespace {

[[noreturn]] void refuse_to_start(const std::string& command, int error) {
  throw InputError(fmt::format("cannot start {}: {}", in_quotes(command),
                               std::generic_category().message(error)));
}

std::pair<Descriptor, Descriptor> socket_pair(const std::string& command) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    refuse_to_start(command, errno);
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Runs in the child, so it makes only system calls. Writes errno to `failures` if it cannot.
[[noreturn]] void become(char* path, int talk, int failures) {
  // Its own group keeps Ctrl+C from it, and lets one signal end all that it starts.
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  dup2(talk, STDIN_FILENO);
  dup2(talk, STDOUT_FILENO);
  dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
  const std::array<char*, 2> arguments{path, nullptr};
  execv(path, arguments.data());
  const int error = errno;
  send(failures, &error, sizeof error, MSG_NOSIGNAL);
  _exit(EXIT_FAILURE);
}

/// posix_spawn cannot tie a child's life to ours, and fork would stall every thread while it
/// copied the page tables of a large transposition table.
[[gnu::noinline]] pid_t spawn(char* path, int talk, int failures) {
  // NOLINTNEXTLINE(bugprone-unsafe-functions,clang-analyzer-security.insecureAPI.vfork)
  const pid_t id = vfork();
  if (id == 0) become(path, talk, failures);
  return id;
}

void kill_and_reap(pid_t id) {
  kill(-id, SIGKILL);
  kill(id, SIGKILL);  // in case it has left its group
  while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace

std::optional<std::string> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return name;
  const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  const std::string folders = fmt::format("{}:/usr/games", path ? path : "");
  for (const std::string_view folder : split(folders, ":")) {
    std::string file = fmt::format("{}/{}", folder, name);
    std::error_code absent;
    if (std::filesystem::is_regular_file(file, absent) && access(file.c_str(), X_OK) == 0) {
      return file;
    }
  }
  return std::nullopt;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Process::Process(const std::string& command) {
  auto path = find_program(command);
  if (!path) {
    throw InputError(
        fmt::format("cannot start {}: it is not on the PATH or in /usr/games; for a "
                    "program in this folder, put ./ before its name",
                    in_quotes(command)));
  }
  auto [ours, theirs] = socket_pair(command);
  auto [failures, their_failures] = socket_pair(command);
  id_ = spawn(path->data(), theirs.number(), their_failures.number());
  if (id_ < 0) refuse_to_start(command, errno);
  their_failures = Descriptor();
  if (int error = 0; recv(failures.number(), &error, sizeof error, 0) > 0) {
    kill_and_reap(id_);
    refuse_to_start(command, error);
  }
  socket_ = std::move(ours);
}

Process::~Process() { kill_and_reap(id_); }

void Process::write_line(std::string_view line) {
  unsent_.append(line).push_back('\n');
  flush();
}

void Process::flush() {
  if (unsent_.empty()) return;
  const ssize_t sent =
      send(socket_.number(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  if (sent > 0) unsent_.erase(0, sent);
}

bool Process::read(std::string& text, std::chrono::milliseconds wait) {
  flush();
  pollfd request{.fd = socket_.number(), .events = POLLIN};
  if (poll(&request, 1, static_cast<int>(wait.count())) <= 0) return true;
  std::array<char, 1 << 14> piece{};
  const ssize_t size = recv(socket_.number(), piece.data(), piece.size(), MSG_DONTWAIT);
  if (size > 0) text.append(piece.data(), size);
  return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

std::optional<std::string> Process::await_end(std::chrono::milliseconds wait) const {
  const auto deadline = std::chrono::steady_clock::now() + wait;
  do {
    // It is left unreaped, so that its id cannot pass to another process before the destructor.
    siginfo_t end{};
    if (waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0) {
      return end.si_code == CLD_EXITED ? fmt::format("exited with status {}", end.si_status)
                                       : fmt::format("crashed with signal {}", end.si_status);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  } while (std::chrono::steady_clock::now() < deadline);
  return std::nullopt;
}

}  // namespace ply::chess::outside
