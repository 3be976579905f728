#include "bench/weaknesses/lesson.hpp"

#include <ranges>

#include "common/random/draw.hpp"

namespace ludus::bench {

Lesson::Lesson(const games::GameType& type, games::Options options, games::Library library,
               std::vector<std::string> skills, uint64_t seed)
    : type_(type), options_(std::move(options)), library_(std::move(library)), random_(Random::seeded(seed)) {
  shuffle(skills, random_);
  weak_.insert(skills.begin(), skills.begin() + weaknesses);
}

games::Event Lesson::seeded_deal() {
  Json seeded = options_.json();
  seeded["seed"] = random_.below(INT32_MAX);
  const games::Options options = type_.checked(type_.read(seeded), library_);
  return type_.deal(options, pupils, library_, {}, type_.preparation(options, library_)()).event;
}

void Lesson::start(const games::Event& deal) {
  game_ = type_.start(deal);
  activity_ = {{}, activity_.number + 1, type_.description().id};
}

games::Events Lesson::act(games::Seat seat, const Json& action) {
  static const std::array<games::SeatTime, pupils> times{};
  games::Events events = game_->decide(seat, action, {}, library_).events;
  for (const games::Event& event : events) {
    game_->apply(event, {.seats = times}, nullptr);
    const std::optional<games::Attempt> attempt = game_->attempt_in(event);
    if (!attempt) continue;
    findings_.add(activity_, std::to_string(seat), *attempt);
    for (const std::string& skill : attempt->skills) last_asked_[skill] = activity_.number;
  }
  return events;
}

std::optional<size_t> Lesson::draw_error(std::span<const std::string> skills) {
  bool has_weak = false;
  for (size_t place = 0; place < skills.size(); ++place) {
    if (!weak_.contains(skills[place])) continue;
    has_weak = true;
    met_.insert(skills[place]);
    if (has_chance(percent_missed_if_weak)) return place;
  }
  if (has_weak || skills.empty() || !has_chance(percent_of_slips)) return std::nullopt;
  return random_.below(skills.size());
}

size_t Lesson::weaknesses_found() const {
  const std::vector<std::string> reported = findings_.weak_skills();
  const auto is_planted = [this](const std::string& skill) { return weak_.contains(skill); };
  return static_cast<size_t>(std::ranges::count_if(reported | std::views::take(weaknesses), is_planted));
}

}  // namespace ludus::bench
