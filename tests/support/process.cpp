#include "tests/support/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace ludus::test {
namespace {

std::vector<char*> as_c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& string : strings) pointers.push_back(string.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::array<int, 2> open_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot open a pipe");
  return ends;
}

void close_pipe(int& descriptor) {
  if (descriptor >= 0) ::close(std::exchange(descriptor, -1));
}

void drain_pipe(const pollfd& polled, int& descriptor, std::string& text) {
  if (polled.revents == 0) return;
  std::array<char, 65536> block{};
  const ssize_t size = ::read(descriptor, block.data(), block.size());
  if (size > 0) {
    text.append(block.data(), static_cast<size_t>(size));
  } else {
    close_pipe(descriptor);
  }
}

}  // namespace

void exec_command(const Command& command) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGPIPE, SIG_DFL);
  // Or a restarted server would hold the sockets of all its clients twice.
  ::closefrom(STDERR_FILENO + 1);
  Command copy = command;
  for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"}) {
    if (const char* value = std::getenv(name)) copy.environment.push_back(fmt::format("{}={}", name, value));
  }
  // No test may call on the real network. One with a network of its own sets this to 0, and the first setting wins.
  copy.environment.emplace_back("LUDUS_NO_DISCOVERY=1");
  ::execve(copy.arguments.front().c_str(), as_c_strings(copy.arguments).data(), as_c_strings(copy.environment).data());
  ::_exit(127);
}

Process::Process(const Command& command) {
  std::signal(SIGPIPE, SIG_IGN);
  const auto input = open_pipe();
  const auto output = open_pipe();
  const auto errors = open_pipe();
  // A server's log is read only while a test waits on it, and must not block the server meanwhile.
  ::fcntl(errors[0], F_SETPIPE_SZ, 1 << 20);
  pid_ = ::fork();
  if (pid_ < 0) throw std::runtime_error("cannot fork");
  if (pid_ == 0) {
    ::dup2(input[0], STDIN_FILENO);
    ::dup2(output[1], STDOUT_FILENO);
    ::dup2(errors[1], STDERR_FILENO);
    exec_command(command);
  }
  for (const int childs_end : {input[0], output[1], errors[1]}) ::close(childs_end);
  input_pipe_ = input[1];
  output_pipe_ = output[0];
  error_pipe_ = errors[0];
}

Process::~Process() {
  if (!status_) {
    signal(SIGKILL);
    ::waitpid(pid_, nullptr, 0);
  }
  for (int* descriptor : {&input_pipe_, &output_pipe_, &error_pipe_}) close_pipe(*descriptor);
}

void Process::write(std::string_view input) const {
  if (::write(input_pipe_, input.data(), input.size()) != std::ssize(input) && errno != EPIPE) {
    throw std::runtime_error("cannot write to the process");
  }
}

void Process::close_input() { close_pipe(input_pipe_); }

void Process::signal(int number) const {
  if (!status_) ::kill(pid_, number);
}

// False once both output streams have ended.
bool Process::read_some(std::chrono::steady_clock::time_point deadline) {
  if (output_pipe_ < 0 && error_pipe_ < 0) return false;
  std::array<pollfd, 2> polled{{{output_pipe_, POLLIN, 0}, {error_pipe_, POLLIN, 0}}};
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now()).count();
  if (left <= 0 || ::poll(polled.data(), polled.size(), static_cast<int>(left)) == 0) {
    throw std::runtime_error(fmt::format("gave up waiting\noutput:\n{}\nerrors:\n{}", output_, errors_));
  }
  drain_pipe(polled[0], output_pipe_, output_);
  drain_pipe(polled[1], error_pipe_, errors_);
  return true;
}

std::string Process::wait_for_line(std::string_view text) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  do {
    for (size_t end = 0; (end = output_.find('\n', searched_)) != std::string::npos;) {
      std::string line = output_.substr(searched_, end - searched_);
      searched_ = end + 1;
      if (line.find(text) != std::string::npos) return line;
    }
  } while (read_some(deadline));
  throw std::runtime_error(fmt::format("ended without \"{}\"\noutput:\n{}\nerrors:\n{}", text, output_, errors_));
}

int Process::wait() {
  if (status_) return *status_;
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (read_some(deadline)) {
  }
  int status = 0;
  ::waitpid(pid_, &status, 0);
  status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return *status_;
}

Finished run(const Command& command, std::string_view input) {
  Process process(command);
  process.write(input);
  process.close_input();
  const int status = process.wait();
  return {status, process.output(), process.errors()};
}

}  // namespace ludus::test
