#include "client-cli/server/private_server.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <mutex>
#include <system_error>
#include <thread>

#include "client-cli/text/layout.hpp"
#include "common/files/files.hpp"

namespace ludus::client {
namespace {

constexpr const char* server_program = "ludus-server";
constexpr std::chrono::milliseconds longest_start = std::chrono::seconds(30);

std::filesystem::path log_file(const DataFolder& folder) { return folder.path / "server.log"; }

// The program next to this one, or else its bare name, which is looked up in PATH.
std::string find_server_program() {
  std::error_code error;
  const auto beside = std::filesystem::read_symlink("/proc/self/exe", error).replace_filename(server_program);
  return !error && ::access(beside.c_str(), X_OK) == 0 ? beside.string() : server_program;
}

// LUDUS_ variables are meant for a shared server, and could give this one another token or other limits.
std::vector<char*> environment_without_settings() {
  std::vector<char*> kept;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with("LUDUS_")) kept.push_back(*variable);
  }
  kept.push_back(nullptr);
  return kept;
}

// Starts the server in a session of its own, out of reach of the terminal's signals. Returns 0 or an errno value.
int spawn_server(const DataFolder& folder, int output, pid_t& pid) {
  Texts arguments{find_server_program(), "--bind",    "127.0.0.1",        "--port", "0",
                  "--data-dir",          folder.path, "--exit-when-idle", "5",      "--solo"};
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });

  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  ::posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_addopen(&files, STDERR_FILENO, log_file(folder).c_str(), O_WRONLY | O_CREAT | O_APPEND,
                                     S_IRUSR | S_IWUSR);
  ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

  // Nobody reads the server's output after its first line, and more of it must not kill the server.
  sigset_t blocked;
  ::sigemptyset(&blocked);
  ::sigaddset(&blocked, SIGPIPE);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigmask(&attributes, &blocked);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

  const int error =
      ::posix_spawnp(&pid, pointers[0], &files, &attributes, pointers.data(), environment_without_settings().data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  return error;
}

// The URL in the server's "listening on" line, or nothing if it ends or stalls first.
std::optional<std::string> read_announced_url(int input) {
  constexpr std::string_view announcement = "listening on ";
  std::string output;
  while (true) {
    if (const size_t found = output.find(announcement); found != std::string::npos) {
      const size_t start = found + announcement.size();
      const size_t end = output.find_first_of(" \n", start);
      if (end != std::string::npos) return output.substr(start, end - start);
    }
    pollfd watched{.fd = input, .events = POLLIN};
    const int ready = ::poll(&watched, 1, static_cast<int>(longest_start.count()));
    if (ready < 0 && errno == EINTR) continue;
    std::array<char, 512> block{};
    const ssize_t size = ready > 0 ? ::read(input, block.data(), block.size()) : 0;
    if (size <= 0) return std::nullopt;
    output.append(block.data(), static_cast<size_t>(size));
  }
}

std::optional<std::string> start_server(const DataFolder& folder) {
  constexpr uintmax_t longest_log = 1'000'000;
  create_private_folder(folder.path);
  std::error_code ignored;
  if (std::filesystem::file_size(log_file(folder), ignored) > longest_log) {
    std::filesystem::resize_file(log_file(folder), 0, ignored);
  }

  std::array<int, 2> pipe{};
  if (::pipe2(pipe.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  pid_t pid = 0;
  const int error = spawn_server(folder, pipe[1], pid);
  ::close(pipe[1]);
  auto url = read_announced_url(pipe[0]);
  ::close(pipe[0]);
  if (error != 0) {
    throw std::runtime_error(fmt::format("Cannot run {} for a private server: {}. To play elsewhere, pass --server.",
                                         server_program, std::strerror(error)));
  }
  std::thread([pid] { ::waitpid(pid, nullptr, 0); }).detach();
  return url;
}

// A server that holds the folder has either not yet said where it listens, or is on its way out.
std::optional<std::string> await_holder(const DataFolder& folder) {
  const auto deadline = std::chrono::steady_clock::now() + longest_start;
  while (FileLock::is_held(folder.lock_file()) && std::chrono::steady_clock::now() < deadline) {
    if (auto url = folder.running_server_url()) return url;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return std::nullopt;
}

}  // namespace

DataFolder private_folder() { return {user_data_folder() / "private"}; }

Address reach_private_server() {
  // The players at one keyboard all reconnect at once.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);

  const DataFolder folder = private_folder();
  auto url = await_holder(folder);
  if (!url) url = start_server(folder);
  if (!url) url = await_holder(folder);  // another client's server won the race
  if (url) return parse_address(*url);
  throw std::runtime_error(fmt::format("The private server did not start. Its log, {}, ends: {}",
                                       log_file(folder).string(),
                                       lines_of(read_file(log_file(folder)).value_or("")).back()));
}

}  // namespace ludus::client
