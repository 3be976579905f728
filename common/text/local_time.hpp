#pragma once

#include <chrono>
#include <ctime>

namespace ludus {

// The date and time in this process's time zone, ready for a format such as "{:%F %T}". fmt 12 has no such function.
inline std::tm local_time(std::chrono::system_clock::time_point time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return local;
}

}  // namespace ludus
