#pragma once

#include "common/latin/topic.hpp"
#include "common/text/ascii.hpp"

namespace ludus::test {

// The ids are separated by spaces.
inline std::vector<latin::Topic> topics_called(std::string_view ids) {
  std::vector<latin::Topic> topics;
  for (const std::string_view id : split(ids, ' ')) topics.push_back(latin::Topic::parse(id).value());
  return topics;
}

}  // namespace ludus::test
