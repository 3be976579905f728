#include "server/school/practice/replay.hpp"

#include <unordered_set>

#include "server/games/verba/question.hpp"
#include "server/store/pupil_attempts.hpp"

namespace ludus::school {
namespace {

// Parsing the JSON would take most of the replay's time. A headword needs no escapes, and it starts its entry, as in
// "rēx, rēgis, m." and "ad + acc.".
void add_headwords_in(std::string_view forms, std::unordered_set<std::string>& headwords) {
  constexpr std::string_view key = R"("entry":")";
  for (size_t at = forms.find(key); at != std::string_view::npos; at = forms.find(key, at + 1)) {
    const std::string_view rest = forms.substr(at + key.size());
    std::string_view headword = rest.substr(0, rest.find_first_of(",+\""));
    if (headword.ends_with(' ')) headword.remove_suffix(1);
    headwords.emplace(headword);
  }
}

}  // namespace

Memory replayed_memory(store::Database& database, const std::string& pupil, const Course& course) {
  Memory memory;
  std::unordered_map<std::string, std::vector<std::string>> skills_by_text;
  std::unordered_set<std::string> headwords;
  store::read_attempts_of_pupil(database, pupil, [&](const store::PupilsAttempt& attempt) {
    const auto [read, is_new] = skills_by_text.try_emplace(attempt.skills);
    if (is_new) {
      for (const Json& skill : Json::parse(attempt.skills))
        read->second.push_back(course.own_name_of(skill.get<std::string>()));
    }
    memory.note_attempt(attempt.kind, read->second, attempt.at);
    add_headwords_in(attempt.forms, headwords);
  });
  for (const std::string& headword : headwords) {
    memory.note_meeting(course.own_name_of(std::string(games::verba::family_of_words) + headword));
  }
  return memory;
}

}  // namespace ludus::school
