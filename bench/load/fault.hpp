#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace ludus::load {

// Ends the run: the server has not done what it promises.
template <class... Arguments>
[[noreturn]] void fault(fmt::format_string<Arguments...> text, Arguments&&... arguments) {
  throw std::runtime_error(fmt::format(text, std::forward<Arguments>(arguments)...));
}

}  // namespace ludus::load
