#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ludus::test {

// How long a test waits for an event before it fails. No test that passes ever waits this long.
inline constexpr std::chrono::seconds patience{60};

struct Command {
  std::vector<std::string> arguments;    // the first is the program's path
  std::vector<std::string> environment;  // NAME=VALUE; nothing is inherited but the sanitizers' settings
};

// Replaces the calling process with the command, which is killed if the test dies. For use after fork.
[[noreturn]] void exec_command(const Command& command);

// A child process with pipes for its three standard streams. It is killed with this object.
// Every wait throws std::runtime_error, with the output so far, if the event does not come.
class Process {
 public:
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void write(std::string_view input) const;
  void close_input();
  void signal(int number) const;

  // Waits for the next line of standard output that holds the text, and returns that line.
  std::string wait_for_line(std::string_view text);

  // Waits for the end. Returns the exit status, or 128 plus the signal.
  int wait();

  pid_t pid() const { return pid_; }
  const std::string& output() const { return output_; }
  const std::string& errors() const { return errors_; }

 private:
  bool read_some(std::chrono::steady_clock::time_point deadline);

  pid_t pid_ = -1;
  int input_pipe_ = -1;
  int output_pipe_ = -1;
  int error_pipe_ = -1;
  std::string output_;
  std::string errors_;
  size_t searched_ = 0;
  std::optional<int> status_;
};

struct Finished {
  int status = 0;
  std::string output;
  std::string errors;
};

// Runs a command to its end, with a short input.
Finished run(const Command& command, std::string_view input = "");

}  // namespace ludus::test
