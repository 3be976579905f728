#include "server/school/reports/findings.hpp"

#include <algorithm>
#include <ranges>

#include "common/latin/topic.hpp"

namespace ludus::school {
namespace {

constexpr size_t occasions_for_weak_skills = 5;

// A topic has many forms to practise, but a word makes only a question or two.
constexpr size_t weak_topics_of_a_family = 6;
constexpr size_t weak_words = 15;

void sort_weakest_first(std::vector<Findings::WeakSkill>& skills) {
  std::ranges::stable_sort(skills, std::greater(), &Findings::WeakSkill::weakness);
}

std::string family_of(const std::string& skill) { return skill.substr(0, skill.find(':')); }

}  // namespace

void Findings::add(const Activity& activity, const std::string& pupil, const games::Attempt& attempt) {
  totals.count(attempt);
  by_pupil[pupil].count(attempt);
  if (attempt.kind != "right") {
    for (const std::string& property : attempt.fails) ++fails[{activity.game, property}];
  }
  if (attempt.skills.empty()) return;

  std::map<std::string, std::vector<std::string>> families;
  for (const std::string& skill : attempt.skills) {
    families[family_of(skill)].push_back(skill);
    game_by_skill_[skill] = activity.game;
    if (attempt.kind != "right") setbacks_[activity].insert(skill);
    if (!attempt.answer || family_of(skill) != family_of_words) continue;
    words_[skill].skill = skill;
    words_[skill].add(pupil, attempt.kind, *attempt.answer);
  }
  for (auto& [family, skills] : families) {
    std::ranges::sort(skills);
    by_family_[family][activity.occasion][skills].count(attempt.kind);
  }
  if (!attempt.answer && !attempt.forms.empty()) add_tiles(activity.game, pupil, attempt);
}

void Findings::add_tiles(const std::string& game, const std::string& pupil, const games::Attempt& attempt) {
  if (attempt.kind == "hint") ++hints[{attempt.forms.front().text, attempt.forms.front().entry}];
  if (attempt.kind != "wrong") return;
  std::set<std::string> texts;
  for (const games::Attempt::Form& form : attempt.forms) texts.insert(form.text);
  WrongMatch& match = wrong_matches.try_emplace(texts, WrongMatch{game, attempt}).first->second;
  ++match.count;
  match.pupils.insert(pupil);
}

SkillTallies Findings::skills() const {
  SkillTallies all;
  for (const auto& [family, tested] : by_family_) {
    for (const auto& [occasion, moves] : tested) {
      for (const auto& [skill, tally] : tallies_by_skill(moves)) all[skill] += tally;
    }
  }
  return all;
}

std::vector<const AskedWord*> Findings::words() const {
  std::vector<const AskedWord*> all;
  all.reserve(words_.size());
  for (const auto& [skill, word] : words_) all.push_back(&word);
  std::ranges::stable_sort(all, std::greater(), [](const AskedWord* word) { return weakness_of(word->tally); });
  return all;
}

std::string Findings::name_of(const std::string& skill) const {
  if (const auto topic = latin::Topic::of_skill(skill)) return topic->name();
  const auto word = words_.find(skill);
  return word == words_.end() ? skill.substr(skill.find(':') + 1) : word->second.entry;
}

// Weeks of practice are counted apart, or one keen pupil could push out all that the whole class has done.
std::set<Findings::Occasion> Findings::latest_of(const MovesByOccasion& tested) {
  std::set<Occasion> latest;
  for (const Occasion& occasion : tested | std::views::keys | std::views::reverse) {
    if (!occasion.is_practice && latest.size() < occasions_for_weak_skills) latest.insert(occasion);
  }
  const WallTime since = latest.size() == occasions_for_weak_skills ? latest.begin()->at : WallTime::min();
  size_t weeks = 0;
  for (const Occasion& occasion : tested | std::views::keys | std::views::reverse) {
    const bool is_recent_practice = occasion.is_practice && occasion.at + std::chrono::weeks(1) > since;
    if (is_recent_practice && ++weeks <= occasions_for_weak_skills) latest.insert(occasion);
  }
  return latest;
}

std::vector<Findings::WeakSkill> Findings::weak_among(const MovesByOccasion& tested) const {
  MoveTallies recent;
  for (const Occasion& occasion : latest_of(tested)) {
    for (const auto& [skills, tally] : tested.at(occasion)) recent[skills] += tally;
  }
  const std::map<std::string, double> weaknesses = weaknesses_in(recent);
  std::vector<WeakSkill> weakest;
  for (const auto& [skill, tally] : tallies_by_skill(recent)) {
    if (tally.wrong + tally.hints == 0) continue;
    weakest.push_back({skill, name_of(skill), game_by_skill_.at(skill), tally, weaknesses.at(skill)});
  }
  sort_weakest_first(weakest);
  return weakest;
}

std::vector<Findings::WeakSkill> Findings::weak() const {
  std::vector<WeakSkill> all;
  for (const auto& [family, tested] : by_family_) {
    std::vector<WeakSkill> weakest = weak_among(tested);
    weakest.resize(std::min(weakest.size(), family == family_of_words ? weak_words : weak_topics_of_a_family));
    all.insert(all.end(), weakest.begin(), weakest.end());
  }
  sort_weakest_first(all);
  return all;
}

std::vector<std::string> Findings::weak_skills() const {
  std::vector<std::string> weakest;
  for (const WeakSkill& one : weak()) weakest.push_back(one.skill);
  return weakest;
}

std::vector<Findings::Activity> Findings::activities_behind_weak_skills(const std::string& game) const {
  const std::vector<std::string> weakest = weak_skills();
  std::map<std::string, std::set<Occasion>> latest;
  for (const auto& [family, tested] : by_family_) latest[family] = latest_of(tested);
  std::vector<Activity> activities;
  for (const auto& [activity, missed] : setbacks_ | std::views::reverse) {
    const auto skill = std::ranges::find_first_of(missed, weakest);
    if (activity.game != game || skill == missed.end()) continue;
    if (latest.at(family_of(*skill)).contains(activity.occasion)) activities.push_back(activity);
  }
  return activities;
}

}  // namespace ludus::school
