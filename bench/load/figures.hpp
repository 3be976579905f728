#pragma once

#include <algorithm>
#include <vector>

#include "bench/load/fault.hpp"
#include "bench/load/net/loop.hpp"

namespace ludus::load {

inline double ms_since(Clock::time_point then) {
  return std::chrono::duration<double, std::milli>(Clock::now() - then).count();
}

inline double seconds_since(Clock::time_point then) { return ms_since(then) / 1000; }

// The smallest value that so many percent do not pass.
inline double percentile(std::vector<double> values, size_t percent) {
  if (values.empty()) fault("nothing was measured");
  std::ranges::sort(values);
  return values.at((values.size() * percent + 99) / 100 - 1);
}

// The median, with the lowest and the highest.
inline std::string spread_of(const std::vector<double>& values, int decimals) {
  const double median = percentile(values, 50);
  return fmt::format("{0:.{3}f} ({1:.{3}f} to {2:.{3}f})", median, std::ranges::min(values), std::ranges::max(values),
                     decimals);
}

// Of times in ms.
inline std::string percentiles_of(const std::vector<double>& times) {
  const double median = percentile(times, 50);
  return fmt::format("median {:.1f} ms, p99 {:.1f} ms, slowest {:.1f} ms", median, percentile(times, 99),
                     std::ranges::max(times));
}

}  // namespace ludus::load
