#include "client-cli/session/diagnostics.hpp"

#include <fmt/format.h>

#include <chrono>

#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

std::FILE* diagnostics_file = nullptr;
std::chrono::steady_clock::time_point diagnostics_began;

}  // namespace

void enable_diagnostics(std::FILE* file) {
  diagnostics_file = file;
  diagnostics_began = std::chrono::steady_clock::now();
}

bool are_diagnostics_enabled() { return diagnostics_file != nullptr; }

void diagnose(std::string_view line) {
  if (diagnostics_file == nullptr) return;
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - diagnostics_began;
  std::fputs(fmt::format("[{:.3f}] {}\n", elapsed.count(), printable(line)).c_str(), diagnostics_file);
  std::fflush(diagnostics_file);
}

}  // namespace ludus::client
