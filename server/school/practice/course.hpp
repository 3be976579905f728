#pragma once

#include <unordered_map>

#include "server/games/latin_options.hpp"
#include "server/games/library.hpp"

namespace ludus::school {

// The words and endings that practice may ask a class, as skills.
class Course {
 public:
  struct Chapter {
    std::optional<std::string> name;  // none for the words that are in no chapter
    std::vector<std::string> words;
  };

  // Throws a `bad_option` Refusal if Verba can ask nothing of those words.
  Course(const games::LatinOptions& options, const games::Library& library);

  // Each is here once, in the order in which it is learnt.
  const std::vector<std::string>& skills() const { return skills_; }
  const std::vector<Chapter>& chapters() const { return chapters_; }

  // Without a syllabus, nothing but having met an ending shows that the pupil has been taught it.
  bool introduces(const std::string& skill) const;

  // A word that was played with other macrons, or none, is still the course's word.
  std::string own_name_of(const std::string& skill) const;

 private:
  bool has_syllabus_;
  std::vector<std::string> skills_;
  std::vector<Chapter> chapters_;
  std::unordered_map<std::string, std::string> words_by_spelling_;  // of the whole list
};

}  // namespace ludus::school
