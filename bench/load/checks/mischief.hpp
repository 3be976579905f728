#pragma once

#include <string>
#include <vector>

namespace ludus::load {

// One way to misbehave, as the bytes that each connection sends. They are made beforehand, so sending costs little.
struct Mischief {
  std::string name;
  size_t connections = 1;
  std::string request;  // the HTTP request that opens a WebSocket, if any
  std::string opening;  // sent once after it
  std::string flood;    // then sent over and over
  bool reads = true;
};

// Guesses leave out the lesson's code: a pupil who finds that simply joins.
std::vector<Mischief> all_mischief(size_t connection_limit, const std::string& lesson_code);

}  // namespace ludus::load
