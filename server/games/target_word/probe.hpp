#pragma once

#include <string>
#include <string_view>

#include "protocol/json_struct.hpp"

namespace ludus::games::target_word {

inline constexpr size_t max_probes = 1000;

BOOST_DEFINE_ENUM_CLASS(Answer, even, odd, found)

// Count the positions at which probe and target have the same letter, and tell only if that is even or odd.
inline Answer answer_to(std::string_view probe, std::string_view target) {
  size_t same = 0;
  for (size_t position = 0; position < target.size(); ++position) same += probe[position] == target[position] ? 1 : 0;
  if (same == target.size()) return Answer::found;
  return same % 2 == 0 ? Answer::even : Answer::odd;
}

struct Probe {
  std::string word;
  Answer result = Answer::even;
  bool is_private = false;  // it is unfit for a class and was not the target, so only its player sees it

  // What all but its player see.
  Probe in_public() const { return {is_private ? std::string(word.size(), '*') : word, result}; }

  // Whether this would have been the answer if the candidate were the target.
  bool allows(std::string_view candidate) const { return answer_to(word, candidate) == result; }
};
BOOST_DESCRIBE_STRUCT(Probe, (), (word, result))

}  // namespace ludus::games::target_word
