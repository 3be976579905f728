#pragma once

#include <vector>

#include "client-cli/net/link.hpp"
#include "protocol/json.hpp"

namespace ludus::client {

class RecordingLink : public Link {
 public:
  explicit RecordingLink(std::vector<Json>& sent) : sent_(sent) {}
  void send(std::string message) override { sent_.push_back(parse_json(message)); }

 private:
  std::vector<Json>& sent_;
};

}  // namespace ludus::client
