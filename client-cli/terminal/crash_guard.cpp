#include "client-cli/terminal/crash_guard.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace ludus::client::terminal {
namespace {

constexpr std::array crash_signals{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGQUIT, SIGSEGV};

// A signal handler cannot call curses or allocate, so all that it needs is made ready here.
termios original_modes;
std::array<char, 256> reset_bytes;
size_t reset_size = 0;
std::array<struct sigaction, NSIG> former_actions;
std::array<char, 65536> spare_stack;

void restore_and_die(int number) {
  [[maybe_unused]] const ssize_t written = ::write(STDOUT_FILENO, reset_bytes.data(), reset_size);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &original_modes);
  ::sigaction(number, &former_actions[number], nullptr);
  ::raise(number);
}

// After a stack overflow the handler needs a stack of its own. A sanitizer may have set one up already.
void provide_spare_stack() {
  stack_t stack{};
  if (::sigaltstack(nullptr, &stack) != 0 || !(stack.ss_flags & SS_DISABLE)) return;
  stack = {.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
  ::sigaltstack(&stack, nullptr);
}

}  // namespace

void note_original_modes() { ::tcgetattr(STDIN_FILENO, &original_modes); }

void arm_crash_guard(std::string_view reset_sequence) {
  reset_size = reset_sequence.copy(reset_bytes.data(), reset_bytes.size());
  provide_spare_stack();
  struct sigaction action = {};
  action.sa_handler = restore_and_die;
  action.sa_flags = SA_ONSTACK;
  for (const int number : crash_signals) ::sigaction(number, &action, &former_actions[number]);
}

void disarm_crash_guard() {
  for (const int number : crash_signals) ::sigaction(number, &former_actions[number], nullptr);
}

}  // namespace ludus::client::terminal
