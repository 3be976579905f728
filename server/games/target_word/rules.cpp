#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/games/target_word/hunt.hpp"

namespace ludus::games::target_word {

Hunt::Hunt(const Event& deal)
    : timing_(deal.at("targets").size(), {}),
      strict_(deal.at("strict")),
      turn_length_(deal.at("turn_seconds").get<int64_t>()) {
  for (const Json& target : deal.at("targets")) add_hunter(target, deal);
}

void Hunt::add_hunter(const std::string& target, const Event& deal) {
  hunters_.push_back(
      {.target = target, .is_from_few = deal.value("from_few", false), .notes = std::vector<Note>(target.size())});
  has_restarted_list_ |= deal.value("list_restarted", false);
}

Decision Hunt::decide(Seat seat, const Json& action, GameTime /*now*/, const Library& library) const {
  const Fields fields = Fields::of_request(action);
  const std::string_view type = fields.required_text("type");
  if (type == "probe") return decide_probe(seat, fields.required_text("word"), library);
  if (type == "notes") return decide_notes(seat, fields);
  if (type == "quit") return {.events = {withdraw(seat, Outcome::gave_up)}};
  throw Refusal("bad_request", fmt::format("There is no action \"{}\". Use probe, notes or quit.", excerpt(type)));
}

Decision Hunt::decide_probe(Seat seat, std::string_view typed, const Library& library) const {
  const Hunter& hunter = hunters_[seat];
  const std::string word = ascii_lower(trim(typed));
  if (turn_ != seat) throw Refusal("not_your_turn", "It is not your turn yet.");
  if (to_code_points(word).size() != length()) {
    throw Refusal("wrong_length", fmt::format("A probe must have {} letters.", length()));
  }
  if (!is_lower_letters(word)) throw Refusal("unknown_word", "A probe can only have the letters A to Z.");
  // The target stays playable even if its list has changed since the deal.
  if (word != hunter.target) {
    if (library.keeps_from_table(word)) throw Refusal("unknown_word", "That is not in the dictionary.");
    if (strict_ && !library.knows(word))
      throw Refusal("unknown_word", ascii_upper(word) + " is not in the dictionary.");
  }
  if (std::ranges::find(hunter.probes, word, &Probe::word) != hunter.probes.end()) {
    throw Refusal("repeated", fmt::format("You have already played {}.", ascii_upper(word)));
  }
  if (hunter.probes.size() >= max_probes) {
    throw Refusal("limit_reached", fmt::format("You have played {} probes, the most allowed. Give up.", max_probes));
  }
  const Answer answer = answer_to(word, hunter.target);
  Decision decision{.reply = object_of("result", answer)};
  decision.events.push_back(object_of("type", "probe", "seat", seat, "word", word, "result", answer));
  return decision;
}

Decision Hunt::decide_notes(Seat seat, const Fields& action) const {
  const int64_t position = action.required_integer("position", 0, static_cast<int64_t>(length()) - 1);
  std::string crossed = ascii_lower(action.text("crossed").value_or(""));
  const std::string pinned = ascii_lower(action.text("pinned").value_or(""));
  if (!is_lower_letters(crossed)) action.refuse("crossed", "can only have the letters A to Z");
  if (!is_lower_letters(pinned) || pinned.size() > 1) action.refuse("pinned", "must be one letter, or null");
  if (hunters_[seat].note_changes >= max_note_changes) {
    throw Refusal("limit_reached", fmt::format("Notes can be changed at most {} times in a game.", max_note_changes));
  }
  std::ranges::sort(crossed);
  crossed.erase(std::unique(crossed.begin(), crossed.end()), crossed.end());
  Decision decision;
  decision.events.push_back(
      {{"type", "notes"}, {"seat", seat}, {"position", position}, {"crossed", crossed}, {"pinned", pinned}});
  return decision;
}

Event Hunt::withdraw(Seat seat, Outcome outcome) const {
  return object_of("type", "withdraw", "seat", seat, "outcome", outcome);
}

// All see the clock of a turn, so the whole table goes at its slowest pace. Otherwise it would show whose that is.
std::optional<GameTime> Hunt::time_limit() const {
  if (!turn_ || turn_length_.count() == 0) return std::nullopt;
  GameTime longest{};
  for (Seat seat = 0; seat < hunters_.size(); ++seat) {
    const auto length = timing_.pace(seat).stretch(turn_length_);
    if (!length) return std::nullopt;
    longest = std::max(longest, *length);
  }
  return turn_started_ + longest + added_to_turn_;
}

// A turn passes when its time runs out, or its player has been disconnected for long enough.
std::optional<GameTime> Hunt::deadline(Absences absences) const {
  if (!turn_ || !absences[*turn_]) return time_limit();
  return std::min<GameTime>(time_limit().value_or(GameTime::max()), *absences[*turn_] + wait_for_absent_player);
}

Events Hunt::expire() const {
  Events events;
  events.push_back({{"type", "pass"}, {"seat", *turn_}});
  return events;
}

void Hunt::apply(const Event& event, GameTime at) {
  const auto& type = event.at("type").get_ref<const std::string&>();
  if (timing_.apply(event, at)) {
    if (type == "arrival") add_hunter(event.at("target"), event);
    if (type == "more_time") added_to_turn_ += std::chrono::seconds(event.at("seconds").get<int64_t>());
    return;
  }
  const auto seat = event.at("seat").get<Seat>();
  Hunter& hunter = hunters_.at(seat);
  if (type == "probe") {
    hunter.probes.push_back(event.get<Probe>());
    if (hunter.probes.back().result == Answer::found) hunter.outcome = Outcome::finished;
    end_turn(at);
  } else if (type == "pass") {
    const PassedTurn passed{seat, at >= time_limit().value_or(GameTime::max())};
    ++hunter.passes;
    end_turn(at);
    passed_ = passed;
  } else if (type == "withdraw") {
    hunter.outcome = event.at("outcome").get<Outcome>();
    if (turn_ == seat) end_turn(at);
  } else if (type == "notes") {
    hunter.notes.at(event.at("position")) = {event.at("crossed"), event.at("pinned")};
    ++hunter.note_changes;
  } else {
    throw std::runtime_error("unknown event " + type);
  }
}

// The turn goes to the next seat that is still hunting, which may be the same one.
void Hunt::end_turn(GameTime at) {
  const Seat ending = turn_.value();
  hunters_[ending].play_time += at - turn_started_;
  turn_started_ = at;
  added_to_turn_ = {};
  passed_.reset();
  turn_.reset();
  for (size_t step = 1; step <= hunters_.size() && !turn_; ++step) {
    const Seat seat = (ending + step) % hunters_.size();
    if (!hunters_[seat].outcome) turn_ = seat;
  }
}

Progress Hunt::progress(Seat seat) const {
  const Hunter& hunter = hunters_[seat];
  return {.done = hunter.outcome == Outcome::finished ? 1U : 0U,
          .total = 1,
          .score = std::ssize(hunter.probes),
          .is_stuck = hunter.probes.size() >= probes_per_letter_until_stuck * length()};
}

std::optional<std::string> Hunt::why_unranked(Seat seat) const {
  if (!hunters_[seat].is_from_few) return std::nullopt;
  return "So few unused words were left that the target could be worked out.";
}

std::optional<Result> Hunt::result(Seat seat) const {
  const Hunter& hunter = hunters_[seat];
  if (!hunter.outcome) return std::nullopt;
  return Result{.score = std::ssize(hunter.probes), .outcome = *hunter.outcome, .play_time = hunter.play_time};
}

}  // namespace ludus::games::target_word
