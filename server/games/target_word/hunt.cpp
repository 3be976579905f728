#include "server/games/target_word/hunt.hpp"

#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "server/games/latin_gloss.hpp"
#include "server/games/target_word/computer.hpp"
#include "server/games/target_word/deal.hpp"
#include "server/games/target_word/review.hpp"

namespace ludus::games::target_word {
namespace {

std::string how_it_ended(const Result& result, const std::string& target) {
  const std::string probes = count_of(result.score, "probe");
  if (result.outcome == Outcome::finished) return fmt::format("found {} in {}", ascii_upper(target), probes);
  return fmt::format("{} after {}; the target was {}", result.outcome == Outcome::gave_up ? "gave up" : "was stopped",
                     probes, ascii_upper(target));
}

std::shared_ptr<const Wordbook> wordbook_of(const Dealt& dealt) {
  const size_t length = dealt.targets.at(0).size();
  return dealt.latin ? latin_wordbook(length, dealt.latin->stock) : english_wordbook(length);
}

}  // namespace

Hunt::Hunt(const Dealt& dealt)
    : wordbook_(wordbook_of(dealt)),
      strict_(dealt.strict),
      has_few_words_(dealt.latin && dealt.latin->any_letters),
      turn_(Turn{.length = std::chrono::seconds(dealt.turn_seconds)}) {
  for (const std::string& target : dealt.targets) {
    add_hunter(target, dealt.latin ? dealt.latin->glosses.at(seats()) : Omittable<Meanings>(), dealt);
  }
}

void Hunt::add_hunter(const std::string& target, const Omittable<Meanings>& glosses, const Draw& draw) {
  hunters_.push_back({.target = target,
                      .glosses = glosses,
                      .is_from_few = draw.from_few.value_or(false),
                      .notes = std::vector<ShownNote>(target.size())});
  has_restarted_list_ |= draw.list_restarted.value_or(false);
}

Hunt::Decision Hunt::decide(const Play& action, const Occasion& occasion) const {
  const auto& [seat, now, library] = occasion;
  const Hunter& hunter = hunters_[seat];
  const std::string letters = wordbook_->letters_of(action.word);
  if (seat_to_move() != seat) throw Refusal("not_your_turn", "It is not your turn yet.");
  if (to_code_points(letters).size() != length()) {
    throw Refusal("wrong_length", "A probe must have {letters} letters.", {{"letters", length()}});
  }
  if (!is_lower_letters(letters)) throw Refusal("unknown_word", "A probe can only have the letters A to Z.");
  const Answer answer = answer_to(letters, wordbook_->letters_of(hunter.target));
  // The target stays playable even if its list has changed since the deal.
  const std::string word =
      answer == Answer::found ? hunter.target : wordbook_->accept(action.word, strict_ && !has_few_words_, library);
  if (std::ranges::any_of(hunter.probes,
                          [&](const Probe& probe) { return wordbook_->letters_of(probe.word) == letters; })) {
    throw Refusal("repeated", "You have already played {word}.", {{"word", ascii_upper(word)}});
  }
  if (hunter.probes.size() >= max_probes) {
    throw Refusal("limit_reached", "You have played {limit} probes, the most allowed. Give up.",
                  {{"limit", max_probes}});
  }
  return {.events = {Probed{{word, answer}, seat}},
          .reply = json_text(Reply{answer, is_latin() ? word : Omittable<std::string>()})};
}

void Hunt::read(const Json& sent, Note& note) const {
  const Fields fields = Fields::of_request(sent);
  note.position = static_cast<size_t>(fields.required_integer("position", 0, static_cast<int64_t>(length()) - 1));
  note.crossed = ascii_lower(fields.text("crossed").value_or(""));
  note.pinned = ascii_lower(fields.text("pinned").value_or(""));
  if (!is_lower_letters(note.crossed)) fields.refuse("crossed", "can only have the letters A to Z");
  if (!is_lower_letters(note.pinned) || note.pinned.size() > 1) fields.refuse("pinned", "must be one letter, or null");
  note.crossed = wordbook_->letters_of(note.crossed);
  note.pinned = wordbook_->letters_of(note.pinned);
  std::ranges::sort(note.crossed);
  note.crossed.erase(std::unique(note.crossed.begin(), note.crossed.end()), note.crossed.end());
}

Hunt::Decision Hunt::decide(const Note& note, const Occasion& occasion) const {
  if (hunters_[occasion.seat].note_changes >= max_note_changes) {
    throw Refusal("limit_reached", "Notes can be changed at most {limit} times in a game.",
                  {{"limit", max_note_changes}});
  }
  return {.events = {Noted{note, occasion.seat}}};
}

Deal Hunt::deal_to_latecomer(const games::Options& options, const Library& library, const UsedWords& used) const {
  std::vector<std::string_view> taken;
  std::ranges::transform(hunters_, std::back_inserter(taken), &Hunter::target);
  return deal_one_more(options.as<Options>(), *wordbook_, taken, library, used);
}

std::optional<Play> Hunt::computer_action(Seat seat, Strength strength, const Library& library, Random& random) const {
  return choose_probe(*wordbook_, hunters_[seat].probes, strength, library, random);
}

void Hunt::apply(const Probed& probed, const Moment& moment) {
  Hunter& hunter = hunters_.at(probed.seat);
  hunter.probes.push_back(
      {probed.word, probed.result, probed.result != Answer::found && wordbook_->is_unfit(probed.word)});
  if (probed.result == Answer::found) hunter.outcome = Outcome::finished;
  end_turn(moment.at);
}

void Hunt::apply(const Noted& noted, const Moment&) {
  Hunter& hunter = hunters_.at(noted.seat);
  hunter.notes.at(noted.position) = {noted.crossed, noted.pinned.empty() ? std::nullopt : std::optional(noted.pinned)};
  ++hunter.note_changes;
}

void Hunt::apply(const Withdrawn& withdrawn, const Moment& moment) {
  hunters_.at(withdrawn.seat).outcome = withdrawn.outcome;
  if (seat_to_move() == withdrawn.seat) end_turn(moment.at);
}

void Hunt::apply(const TimeUp& time_up, const Moment& moment) {
  ++hunters_.at(time_up.seat).passes;
  end_turn(moment.at);
  passed_ = {time_up.seat, time_up.is_away ? "away" : "time"};
}

// The turn goes to the next seat that is still hunting, which may be the same one.
void Hunt::end_turn(GameTime at) {
  const Turn ending = std::exchange(turn_, std::nullopt).value();
  hunters_[ending.seat].play_time += at - ending.started;
  passed_.reset();
  for (size_t step = 1; step <= seats() && !turn_; ++step) {
    const Seat seat = (ending.seat + step) % seats();
    if (!hunters_[seat].outcome) turn_ = {seat, ending.number + 1, at, ending.length};
  }
}

void Hunt::describe(const Probed& probed, Changes& changes) const {
  if (probed.result == Answer::found) return changes.resend_view();
  const std::vector<Probe>& probes = hunters_[probed.seat].probes;
  const std::string path = fmt::format("/state/players/{}/probes/{}", probed.seat, probes.size() - 1);
  changes.add(path, probes.back().in_public());
  if (probes.back().is_private) changes.replace_for(probed.seat, path, probes.back());
  describe_turn(changes);
}

void Hunt::describe(const Noted& noted, Changes& changes) const {
  changes.replace_for(noted.seat, fmt::format("/state/notes/{}", noted.position),
                      hunters_[noted.seat].notes[noted.position]);
}

void Hunt::describe(const TimeUp& time_up, Changes& changes) const {
  changes.replace(fmt::format("/state/players/{}/passes", time_up.seat), hunters_[time_up.seat].passes);
  describe_turn(changes);
}

void Hunt::describe_turn(Changes& changes) const {
  changes.replace("/state/turn", seat_to_move());
  // Most games have no pass at all, and their patches stay short.
  if (std::ranges::any_of(hunters_, &Hunter::passes)) changes.replace("/state/passed", passed_);
}

std::optional<Result> Hunt::result(Seat seat) const {
  const Hunter& hunter = hunters_[seat];
  if (!hunter.outcome) return std::nullopt;
  return Result{.score = std::ssize(hunter.probes), .outcome = *hunter.outcome, .play_time = hunter.play_time};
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

std::optional<Attempt> Hunt::attempt_in(const Probed& probed) const {
  const Omittable<Meanings>& glosses = hunters_[probed.seat].glosses;
  if (probed.result != Answer::found || !glosses || glosses->empty()) return std::nullopt;
  return Attempt::meeting(probed.seat, probed.word, glosses->front().entry);
}

OwnView Hunt::view(const Viewer& viewer) const {
  return viewer.seat ? OwnView{hunters_[*viewer.seat].notes} : OwnView();
}

ShownPlayer Hunt::shown_player(Seat seat, const Viewer& viewer) const {
  const Hunter& hunter = hunters_[seat];
  ShownPlayer shown{hunter.probes, hunter.passes, "playing"};
  if (seat != viewer.seat) std::ranges::transform(hunter.probes, shown.probes.begin(), &Probe::in_public);
  if (hunter.outcome) {
    shown.status = hunter.outcome == Outcome::finished ? "found" : "quit";
    shown.target = hunter.target;
    shown.glosses = hunter.glosses;
  }
  return shown;
}

CommonView Hunt::common_view(const Viewer& viewer) const {
  CommonView common{length(), seat_to_move(), passed_, has_restarted_list_};
  for (Seat seat = 0; seat < seats(); ++seat) common.players.push_back(shown_player(seat, viewer));
  if (is_latin()) common.language = Language::latin;
  common.any_letters = if_true(has_few_words_);
  return common;
}

std::string Hunt::transcript(std::span<const std::string> names, const Viewer& reader) const {
  std::string text = fmt::format("{}Target Word, {} letters\n", is_latin() ? "Latin " : "", length());
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (names[seat].empty()) continue;
    text +=
        fmt::format("\n{} {}. Playing time {}.\n", names[seat],
                    how_it_ended(result(seat).value(), hunters_[seat].target), clock_time(hunters_[seat].play_time));
    const ShownPlayer shown = shown_player(seat, reader);
    for (const auto& [entry, meaning] : shown.glosses.value_or(Meanings())) {
      text += text_of(Sense{entry, meaning}) + '\n';
    }
    size_t number = 0;
    for (const Probe& probe : shown.probes) {
      text += fmt::format("{:4}. {}  {}\n", ++number, ascii_upper(probe.word), enumerator_name(probe.result));
    }
  }
  return text;
}

Review Hunt::review(const Library& library) const {
  Review all;
  for (const Hunter& hunter : hunters_) {
    all.players.emplace_back(review_of(*wordbook_, hunter.target, hunter.probes, library)).glosses = hunter.glosses;
  }
  return all;
}

}  // namespace ludus::games::target_word
