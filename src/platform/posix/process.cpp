#include "platform/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <system_error>
#include <tuple>

#include "platform/descriptor.hpp"
#include "platform/environment.hpp"

namespace ply::platform {
namespace {

/// The end to read, then the end to write.
std::pair<Descriptor, Descriptor> pipe_ends() {
  std::array<int, 2> ends{};
#ifdef __APPLE__
  checked(pipe(ends.data()));
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#else
  checked(pipe2(ends.data(), O_CLOEXEC));
#endif
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

struct ChildSetup {
  char* const* arguments;
  const char* folder;
  int input;
  int output;
  int errors;
  int start_failure;  // takes errno if the program cannot be run
};

/// Runs in the child, so it makes only system calls.
[[noreturn]] void execute(const ChildSetup& child) {
  // Its own group keeps Ctrl+C from it, and lets one signal end all that it starts.
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  dup2(child.input, STDIN_FILENO);
  dup2(child.output, STDOUT_FILENO);
  dup2(child.errors, STDERR_FILENO);
  if (*child.folder == '\0' || chdir(child.folder) == 0) execv(child.arguments[0], child.arguments);
  const int error = errno;
  [[maybe_unused]] const ssize_t written = write(child.start_failure, &error, sizeof error);
  _exit(EXIT_FAILURE);
}

/// posix_spawn cannot tie a child's life to ours, and fork would stall every thread while it
/// copied the page tables of a large transposition table.
[[gnu::noinline]] pid_t spawn(const ChildSetup& child) {
  // NOLINTNEXTLINE(bugprone-unsafe-functions,clang-analyzer-security.insecureAPI.vfork)
  const pid_t id = vfork();
  if (id == 0) execute(child);
  return id;
}

void kill_and_reap(pid_t id) {
  kill(-id, SIGKILL);
  kill(id, SIGKILL);  // in case it has left its group
  while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

/// Appends what has arrived, without waiting. False once the other end has closed.
bool read_available(const Descriptor& from, std::string& text) {
  std::array<char, 1 << 16> piece;  // as much as a pipe holds
  const ssize_t size = read(from.number(), piece.data(), piece.size());
  if (size > 0) text.append(piece.data(), size);
  return size > 0 || (size < 0 && errno == EAGAIN);
}

class PosixChild final : public Child {
 public:
  PosixChild(std::string program, std::vector<std::string> arguments, const std::string& folder) {
    std::vector<char*> pointers{program.data()};
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);

    std::tie(input_reader_, input_) = pipe_ends();
    auto [output, their_output] = pipe_ends();
    auto [errors, their_errors] = pipe_ends();
    auto [failure, their_failure] = pipe_ends();
    id_ = checked(spawn({pointers.data(), folder.c_str(), input_reader_.number(),
                         their_output.number(), their_errors.number(), their_failure.number()}));
    their_failure = Descriptor();
    if (int error = 0; ::read(failure.number(), &error, sizeof error) > 0) {
      kill_and_reap(id_);
      throw std::system_error(error, std::generic_category());
    }
    output_ = std::move(output);
    errors_ = std::move(errors);
    for (const int ours : {input_.number(), output_.number(), errors_.number()}) {
      fcntl(ours, F_SETFL, O_NONBLOCK);
    }
  }

  ~PosixChild() override { kill_and_reap(id_); }

  std::size_t write(std::string_view bytes) override {
    return std::max<ssize_t>(0, ::write(input_.number(), bytes.data(), bytes.size()));
  }

  bool read(std::string& output, std::string& errors, std::chrono::milliseconds wait) override {
    std::array<pollfd, 2> outputs{{{output_.number(), POLLIN}, {errors_.number(), POLLIN}}};
    poll(outputs.data(), outputs.size(), static_cast<int>(wait.count()));
    if (outputs[1].revents != 0) take_errors(errors);
    return outputs[0].revents == 0 || read_available(output_, output);
  }

  void read_errors(std::string& errors, std::chrono::milliseconds wait) override {
    pollfd output{errors_.number(), POLLIN};
    if (poll(&output, 1, static_cast<int>(wait.count())) > 0) take_errors(errors);
  }

  bool read_blocking(std::string& output) override {
    if (!std::exchange(blocking_, true)) fcntl(output_.number(), F_SETFL, 0);
    return read_available(output_, output);
  }

  std::optional<std::string> ending() override {
    // It is left unreaped, so that its id cannot pass to another process before the destructor.
    siginfo_t end{};
    waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT);
    if (end.si_pid == 0) return std::nullopt;
    return end.si_code == CLD_EXITED ? fmt::format("exited with status {}", end.si_status)
                                     : fmt::format("crashed with signal {}", end.si_status);
  }

 private:
  void take_errors(std::string& errors) {
    if (!read_available(errors_, errors)) errors_ = Descriptor();  // or poll() would not wait
  }

  Descriptor input_;
  Descriptor input_reader_;  // kept open, so that writing to a dead program raises no SIGPIPE
  Descriptor output_;
  Descriptor errors_;
  pid_t id_ = 0;
  bool blocking_ = false;
};

}  // namespace

std::optional<std::string> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return name;
  std::istringstream folders(environment_variable("PATH") + ":/usr/games");
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string file = fmt::format("{}/{}", folder, name);
    std::error_code absent;
    if (folder.empty() || !std::filesystem::is_regular_file(file, absent)) continue;
    if (access(file.c_str(), X_OK) == 0) return file;
  }
  return std::nullopt;
}

std::optional<std::string> find_python() { return find_program("python3"); }

bool is_program(const std::filesystem::directory_entry& file) {
  using std::filesystem::perms;
  return (file.status().permissions() & perms::owner_exec) != perms::none;
}

std::unique_ptr<Child> start_child(const std::string& path,
                                   const std::vector<std::string>& arguments,
                                   const std::string& folder) {
  return std::make_unique<PosixChild>(path, arguments, folder);
}

}  // namespace ply::platform
