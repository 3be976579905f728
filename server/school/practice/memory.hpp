#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/runtime/runtime.hpp"
#include "server/school/practice/fsrs.hpp"

namespace ludus::school {

// What one pupil remembers of each skill. Tell it their attempts, oldest first.
class Memory {
 public:
  // What it holds of a skill that the pupil has met.
  struct Trace {
    std::optional<fsrs::State> state;  // none until the skill has been tested
    WallTime tested{};

    double recall_at(WallTime time) const;
    bool is_due(WallTime now) const;
    bool is_known(WallTime now) const;
  };

  // The kind and the skills are those of a games::Attempt.
  void note_attempt(std::string_view kind, std::span<const std::string> skills, WallTime at);
  void note_meeting(const std::string& skill) { traces_.try_emplace(skill); }

  const Trace* find(const std::string& skill) const;

 private:
  void review(const std::string& skill, fsrs::Grade grade, WallTime at);

  std::unordered_map<std::string, Trace> traces_;
};

}  // namespace ludus::school
