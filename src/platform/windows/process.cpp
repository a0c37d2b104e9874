#include "platform/process.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <sstream>

#include "platform/environment.hpp"
#include "platform/windows/win32.hpp"

namespace ply::platform {
namespace {

using win32::Handle;
using win32::owned;

constexpr DWORD kPipeBytes = 1 << 16;

/// Our end of a pipe, on which one transfer at a time goes on in the background. It is a named
/// pipe, since nothing can wait for an anonymous one with a limit.
class Pipe {
 public:
  enum class Direction : std::uint8_t { FromChild, ToChild };

  explicit Pipe(Direction direction) {
    static std::atomic<unsigned> count = 0;
    const bool reads = direction == Direction::FromChild;
    const std::string name =
        fmt::format(R"(\\.\pipe\plyground-{}-{})", GetCurrentProcessId(), count++);
    const DWORD mode = (reads ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) | FILE_FLAG_OVERLAPPED |
                       FILE_FLAG_FIRST_PIPE_INSTANCE;
    ours_ = owned(CreateNamedPipeA(name.c_str(), mode, PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes,
                                   kPipeBytes, 0, nullptr));
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const DWORD access =
        reads ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
    theirs = owned(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    transfer_.hEvent = done_.get();
  }

  ~Pipe() {
    if (!busy_) return;
    // The system must have let go of the buffer before it is freed.
    CancelIoEx(ours_.get(), &transfer_);
    DWORD ignored = 0;
    GetOverlappedResult(ours_.get(), &transfer_, &ignored, TRUE);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  bool closed() const { return closed_; }

  std::size_t write(std::string_view bytes) {
    if (busy_ && !finish()) return 0;
    const auto size = static_cast<DWORD>(bytes.copy(buffer_.data(), buffer_.size()));
    begun(WriteFile(ours_.get(), buffer_.data(), size, nullptr, &transfer_));
    return size;
  }

  /// Adds to `events` the one that is set when there is something for take(). False if it has
  /// closed.
  bool listen(std::vector<HANDLE>& events) {
    if (!busy_ && !closed_) {
      begun(ReadFile(ours_.get(), buffer_.data(), kPipeBytes, nullptr, &transfer_));
    }
    if (busy_) events.push_back(done_.get());
    return busy_;
  }

  /// Appends what has arrived, without waiting. False if nothing has.
  bool take(std::string& text) {
    const auto size = busy_ ? finish() : std::nullopt;
    text.append(buffer_.data(), size.value_or(0));
    return size.has_value();
  }

  Handle theirs;

 private:
  void begun(BOOL at_once) {
    busy_ = at_once != FALSE || GetLastError() == ERROR_IO_PENDING;
    closed_ = !busy_;
  }

  /// The bytes transferred, or none while the transfer is under way.
  std::optional<DWORD> finish() {
    DWORD size = 0;
    const bool whole = GetOverlappedResult(ours_.get(), &transfer_, &size, FALSE) != FALSE;
    if (!whole && GetLastError() == ERROR_IO_INCOMPLETE) return std::nullopt;
    busy_ = false;
    closed_ = !whole;
    return size;
  }

  Handle ours_;
  Handle done_ = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  OVERLAPPED transfer_{};
  std::array<char, kPipeBytes> buffer_{};
  bool busy_ = false;
  bool closed_ = false;
};

void wait_for_any(const std::vector<HANDLE>& events, DWORD milliseconds) {
  if (events.empty()) {
    Sleep(milliseconds);
  } else {
    WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE, milliseconds);
  }
}

/// A program is given one line, and splits it by the rules of CommandLineToArgvW.
std::string as_one_argument(std::string_view argument) {
  if (!argument.empty() && argument.find_first_of(" \t\n\v\"") == std::string_view::npos) {
    return std::string(argument);
  }
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char character : argument) {
    if (character == '"') text.append(backslashes + 1, '\\');
    backslashes = character == '\\' ? backslashes + 1 : 0;
    text += character;
  }
  return text.append(backslashes, '\\') + '"';
}

/// Whatever is in it is killed when its last handle closes, however this program ends.
Handle job_that_kills() {
  Handle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  win32::require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                         sizeof limits));
  return job;
}

bool is_executable(const std::filesystem::path& path) {
  return lstrcmpiW(path.extension().c_str(), L".exe") == 0;
}

class WindowsChild final : public Child {
 public:
  WindowsChild(const std::string& path, const std::vector<std::string>& arguments,
               const std::string& folder) {
    // Windows would hand a batch file, and the arguments, to its shell.
    if (std::error_code absent; !is_executable(path)) {
      throw std::system_error(std::filesystem::exists(path, absent) ? ENOEXEC : ENOENT,
                              std::generic_category());
    }
    std::string line = as_one_argument(path);
    for (const std::string& argument : arguments) line += ' ' + as_one_argument(argument);
    const Handle thread = start(win32::wide(path), win32::wide(line), win32::wide(folder));
    if (AssignProcessToJobObject(job_.get(), process_.get()) == FALSE) {
      TerminateProcess(process_.get(), EXIT_FAILURE);
      win32::throw_last_error();
    }
    ResumeThread(thread.get());
    for (Pipe* pipe : {&input_, &output_, &errors_}) pipe->theirs.reset();
  }

  ~WindowsChild() override {
    constexpr DWORD kMostMilliseconds = 5000;
    TerminateJobObject(job_.get(), EXIT_FAILURE);
    WaitForSingleObject(process_.get(), kMostMilliseconds);  // until then it holds its files
  }

  std::size_t write(std::string_view bytes) override { return input_.write(bytes); }

  bool read(std::string& output, std::string& errors, std::chrono::milliseconds wait) override {
    std::vector<HANDLE> events;
    errors_.listen(events);
    if (output_.listen(events)) wait_for_any(events, static_cast<DWORD>(wait.count()));
    errors_.take(errors);
    output_.take(output);
    return !output_.closed();
  }

  void read_errors(std::string& errors, std::chrono::milliseconds wait) override {
    std::vector<HANDLE> events;
    errors_.listen(events);
    wait_for_any(events, static_cast<DWORD>(wait.count()));
    // A read that was waiting took only the first write; the next takes all that came after it.
    if (errors_.take(errors) && errors_.listen(events)) errors_.take(errors);
  }

  bool read_blocking(std::string& output) override {
    if (std::vector<HANDLE> events; output_.listen(events)) wait_for_any(events, INFINITE);
    output_.take(output);
    return !output_.closed();
  }

  std::optional<std::string> ending() override {
    constexpr DWORD kFirstException = 0xC0000000;
    if (WaitForSingleObject(process_.get(), 0) != WAIT_OBJECT_0) return std::nullopt;
    DWORD status = 0;
    GetExitCodeProcess(process_.get(), &status);
    return status >= kFirstException ? fmt::format("crashed with code {:#X}", status)
                                     : fmt::format("exited with status {}", status);
  }

 private:
  /// Gives its first thread, which is suspended.
  Handle start(const std::wstring& path, std::wstring line, const std::wstring& folder) {
    // It inherits these three alone, and not the pipes of a child that another thread is starting.
    std::array handles{input_.theirs.get(), output_.theirs.get(), errors_.theirs.get()};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> memory(size);
    auto* list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory.data());
    win32::require(InitializeProcThreadAttributeList(list, 1, 0, &size));
    const std::unique_ptr<void, void (*)(void*)> cleanup(list, [](void* attributes) {
      DeleteProcThreadAttributeList(static_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes));
    });
    win32::require(UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                             static_cast<void*>(handles.data()), sizeof handles,
                                             nullptr, nullptr));

    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                           .dwFlags = STARTF_USESTDHANDLES,
                                           .hStdInput = handles[0],
                                           .hStdOutput = handles[1],
                                           .hStdError = handles[2]},
                           .lpAttributeList = list};
    PROCESS_INFORMATION started{};
    // A hidden console of its own also keeps Ctrl+C from it.
    win32::require(
        CreateProcessW(path.c_str(), line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                       folder.empty() ? nullptr : folder.c_str(), &startup.StartupInfo, &started));
    process_.reset(started.hProcess);
    return Handle(started.hThread);
  }

  Pipe input_{Pipe::Direction::ToChild};
  Pipe output_{Pipe::Direction::FromChild};
  Pipe errors_{Pipe::Direction::FromChild};
  Handle job_ = job_that_kills();
  Handle process_;
};

}  // namespace

std::optional<std::string> find_program(const std::string& name) {
  const std::string file = is_executable(name) ? name : name + ".exe";
  // Not std::filesystem, which takes the links that the Microsoft Store makes for broken files.
  const auto exists = [](const std::string& path) {
    const DWORD attributes = GetFileAttributesW(win32::wide(path).c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
  };
  if (name.find_first_of("/\\:") != std::string::npos) return exists(file) ? file : name;
  std::istringstream folders(environment_variable("PATH"));
  for (std::string folder; std::getline(folders, folder, ';');) {
    std::erase(folder, '"');
    std::string path = fmt::format("{}\\{}", folder, file);
    if (!folder.empty() && exists(path)) return path;
  }
  return std::nullopt;
}

std::optional<std::string> find_python() {
  // The launcher comes first, since `python` may only be an advert for the Microsoft Store.
  auto launcher = find_program("py");
  return launcher ? launcher : find_program("python");
}

bool is_program(const std::filesystem::directory_entry& file) { return is_executable(file.path()); }

std::unique_ptr<Child> start_child(const std::string& path,
                                   const std::vector<std::string>& arguments,
                                   const std::string& folder) {
  return std::make_unique<WindowsChild>(path, arguments, folder);
}

}  // namespace ply::platform
