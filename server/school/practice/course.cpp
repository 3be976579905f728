#include "server/school/practice/course.hpp"

#include <algorithm>
#include <unordered_set>

#include "server/games/verba/skills.hpp"

namespace ludus::school {
namespace {

namespace verba = games::verba;

constexpr size_t words_between_endings = 3;

using ChapterWords = std::pair<std::optional<std::string>, std::vector<const latin::Word*>>;

// A pupil without a syllabus may have met any ending.
verba::Options options_for_all_of(const games::LatinOptions& latin) {
  Json asked = {{"kinds", {"meaning", "latin", "parse", "form"}}};
  if (!latin.syllabus) {
    asked.update({{"cases", latin::usual_case_tags}, {"tenses", latin::tense_tags}, {"voices", latin::voice_tags}});
  }
  verba::Options options = verba::Options::table().read(asked);
  options.latin = latin;
  return options;
}

std::vector<ChapterWords> words_by_chapter(const verba::Stock& stock) {
  const games::Chapters& listed = stock.words().listed_chapters();
  const std::unordered_set<std::string> chosen(stock.words().chapters().begin(), stock.words().chapters().end());
  const std::unordered_set<const latin::Word*> asked(stock.asked_words().begin(), stock.asked_words().end());
  std::unordered_set<const latin::Word*> placed;
  std::vector<ChapterWords> chapters;
  for (size_t chapter = 0; chapter < listed.names().size(); ++chapter) {
    if (!chosen.empty() && !chosen.contains(listed.names()[chapter])) continue;
    auto& [name, words] = chapters.emplace_back();
    name = listed.names()[chapter];
    for (const size_t place : listed.words_of(chapter)) {
      const latin::Word* word = &stock.words().listed().words()[place];
      if (asked.contains(word)) words.push_back(word);
    }
    placed.insert(words.begin(), words.end());
  }
  std::ranges::copy_if(stock.asked_words(), std::back_inserter(chapters.emplace_back().second),
                       [&placed](const latin::Word* word) { return !placed.contains(word); });
  return chapters;
}

// An ending follows the first word that has it, but the many endings of one word are spread among the next words.
std::vector<std::string> in_course_order(const std::vector<ChapterWords>& chapters, const verba::Skills& askable) {
  std::vector<std::string> skills;
  std::unordered_set<std::string> seen;
  std::vector<std::string> endings;
  const auto add_new = [&seen](std::vector<std::string>& list, const std::string& skill) {
    const bool is_new = seen.insert(skill).second;
    if (is_new) list.push_back(skill);
    return is_new;
  };
  size_t words_placed = 0;
  size_t endings_placed = 0;
  for (const auto& [name, words] : chapters) {
    for (const latin::Word* word : words) {
      for (const std::string& ending : askable.endings_of(*word)) add_new(endings, ending);
      if (!askable.has_meaning_of(*word) || !add_new(skills, verba::skill_of_word(*word))) continue;
      if (++words_placed % words_between_endings == 0 && endings_placed < endings.size())
        skills.push_back(endings[endings_placed++]);
    }
  }
  skills.insert(skills.end(), endings.begin() + static_cast<std::ptrdiff_t>(endings_placed), endings.end());
  return skills;
}

std::string letters_in_skill(const std::string& skill) {
  return verba::letters_of(skill.substr(verba::family_of_words.size()));
}

}  // namespace

Course::Course(const games::LatinOptions& options, const games::Library& library)
    : has_syllabus_(options.syllabus.has_value()) {
  const verba::Stock stock(options_for_all_of(options), library);
  const verba::Skills askable(stock);
  const std::vector<ChapterWords> listed = words_by_chapter(stock);
  skills_ = in_course_order(listed, askable);
  for (const auto& [name, words] : listed) {
    Chapter chapter{.name = name};
    for (const latin::Word* word : words) {
      if (askable.has_meaning_of(*word)) chapter.words.push_back(verba::skill_of_word(*word));
    }
    if (!chapter.words.empty()) chapters_.push_back(std::move(chapter));
  }
  for (const latin::Word& word : stock.words().listed().words()) {
    const std::string skill = verba::skill_of_word(word);
    words_by_spelling_.emplace(skill, skill);
    words_by_spelling_.emplace(letters_in_skill(skill), skill);
  }
}

bool Course::introduces(const std::string& skill) const {
  return has_syllabus_ || skill.starts_with(verba::family_of_words);
}

// The exact spelling comes first, since liber is not līber.
std::string Course::own_name_of(const std::string& skill) const {
  if (!skill.starts_with(verba::family_of_words) || words_by_spelling_.contains(skill)) return skill;
  const auto found = words_by_spelling_.find(letters_in_skill(skill));
  return found == words_by_spelling_.end() ? skill : found->second;
}

}  // namespace ludus::school
