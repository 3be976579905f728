#include <fmt/format.h>

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "common/words/cubes.hpp"
#include "common/words/path.hpp"
#include "protocol/fields.hpp"
#include "protocol/refusal.hpp"
#include "server/games/bog/deal.hpp"
#include "server/games/bog/round.hpp"

namespace ludus::games::bog {
namespace {

// Gives the words of the text that are fit for a class, and adds the others to `unfit`.
WordList fit_words_in(const Json& text, std::vector<std::string_view>& unfit) {
  std::vector<std::string_view> fit;
  for (const std::string_view word : split_terminated(text.get_ref<const std::string&>(), ' ')) {
    (Library::is_unfit(word) ? unfit : fit).push_back(word);
  }
  return WordList(std::move(fit));
}

// An offensive word is not said back.
[[noreturn]] void refuse_word(const char* code, const std::string& word, const std::string& problem,
                              const char* reason = "") {
  if (Library::is_offensive(word)) throw Refusal(code, "That word is not allowed.").because("offensive");
  throw Refusal(code, fmt::format("{} {}.", ascii_upper(excerpt(word)), problem)).because(reason);
}

}  // namespace

Round::Round(const Event& deal)
    : searchers_(deal.at("seats").get<size_t>()),
      still_searching_(searchers_.size()),
      timing_(searchers_.size(), std::chrono::seconds(Options::table().read(deal.at("options")).seconds)) {
  const Options options = Options::table().read(deal.at("options"));
  std::vector<std::string_view> unfit;
  Dealt dealt{options, Grid(options.board.value()), fit_words_in(deal.at("common"), unfit),
              fit_words_in(deal.at("rare"), unfit)};
  dealt.unfit = WordList(std::move(unfit));
  for (const WordList* list : {&dealt.common, &dealt.rare}) {
    for (const std::string_view word : list->words()) dealt.points += points_for(word.size());
  }
  dealt_ = std::make_shared<Dealt>(std::move(dealt));
}

Decision Round::decide(Seat seat, const Json& action, GameTime /*now*/, const Library& library) const {
  const Fields fields = Fields::of_request(action);
  const std::string_view type = fields.required_text("type");
  if (type == "word") return accept(seat, playable_word(seat, fields.required_text("word")));
  if (type == "propose") return decide_proposal(seat, playable_word(seat, fields.required_text("word")), library);
  if (type == "done") return {.events = {withdraw(seat, Outcome::finished)}};
  if (type == "quit") return {.events = {withdraw(seat, Outcome::gave_up)}};
  throw Refusal("bad_request",
                fmt::format("There is no action \"{}\". Use word, propose, done or quit.", excerpt(type)));
}

bool Round::knows(const std::string& word) const {
  return dealt_->common.contains(word) || dealt_->rare.contains(word) || dealt_->unfit.contains(word) ||
         approved_.contains(word);
}

// A word is refused when it is too short, cannot be formed, or was already entered.
std::string Round::playable_word(Seat seat, std::string_view typed) const {
  const Options& options = dealt_->options;
  std::string word = ascii_lower(trim(typed));
  if (to_code_points(word).size() < options.min_length) {
    throw Refusal("too_short", fmt::format("A word needs at least {} letters.", options.min_length));
  }
  if (!knows(word) && !find_path(dealt_->grid, word, options.rules, guesses_for_typed_text)) {
    const bool needs_reuse = find_path(dealt_->grid, word, {Reuse::any, options.rules.bare_q}).has_value();
    const std::string in_a_row = options.rules.reuse == Reuse::apart ? " in a row" : "";
    refuse_word("not_on_board", word,
                needs_reuse ? "would use a cube twice" + in_a_row : "cannot be formed from cubes that touch");
  }
  if (const auto found = finders_.find(word);
      found != finders_.end() && std::ranges::binary_search(found->second, seat)) {
    throw Refusal("repeated", fmt::format("You have already found {}.", ascii_upper(excerpt(word))));
  }
  if (searchers_[seat].finds.size() >= max_words_per_player) {
    throw Refusal("limit_reached", fmt::format("You have found {} words, the most allowed.", max_words_per_player));
  }
  return word;
}

Decision Round::accept(Seat seat, const std::string& word) const {
  if (knows(word)) return {.events = {find_event(seat, word)}, .reply = object_of("points", points_for(word.size()))};
  const Proposal* proposal = searchers_[seat].proposal_of(word);
  if (!proposal) refuse_word("unknown_word", word, "is not in the dictionary");
  refuse_word("unknown_word", word, proposal->status == "pending" ? "is waiting for the teacher" : "was rejected",
              "proposed");
}

Event Round::find_event(Seat seat, const std::string& word) {
  return object_of("type", "word", "seat", seat, "word", word, "points", points_for(word.size()));
}

Event Round::withdraw(Seat seat, Outcome outcome) const {
  return {{"type", "stop"}, {"seat", seat}, {"outcome", outcome}};
}

std::optional<GameTime> Round::time_limit() const { return is_over() ? std::nullopt : timing_.limit(); }

Events Round::expire() const {
  Events events;
  events.push_back(timing_.expiry());
  return events;
}

void Round::apply(const Event& event, GameTime at) {
  const auto& type = event.at("type").get_ref<const std::string&>();
  if (timing_.apply(event, at)) {
    still_searching_ += timing_.seats() - searchers_.size();
    searchers_.resize(timing_.seats());
  } else if (type == "word") {
    const auto seat = event.at("seat").get<Seat>();
    const Find& find = searchers_.at(seat).finds.emplace_back(Find{event.at("word"), event.at("points")});
    std::vector<Seat>& finders = finders_[find.word];
    finders.insert(std::ranges::upper_bound(finders, seat), seat);
  } else if (type == "proposal") {
    searchers_.at(event.at("seat")).proposals.push_back({event.at("word")});
  } else if (type == "ruling") {
    apply_ruling(event);
  } else if (type == "stop") {
    stop(event.at("seat"), event.at("outcome"), at);
  } else if (type == "time_up") {
    for (const Seat seat : timing_.stopped_by(event)) stop(seat, Outcome::finished, at);
  } else {
    throw std::runtime_error("unknown event " + type);
  }
}

void Round::stop(Seat seat, Outcome outcome, GameTime at) {
  Searcher& searcher = searchers_.at(seat);
  searcher.outcome = outcome;
  searcher.play_time = timing_.stop(seat, at);
  --still_searching_;
}

// Cancelling waits for the end. Sooner, it would tell a player what the others have found.
int64_t Round::points_of(const Find& find) const {
  const bool is_cancelled = dealt_->options.cancel_shared && is_over() && finders_.at(find.word).size() > 1;
  return is_cancelled ? 0 : find.points;
}

int64_t Round::score_of(const Searcher& searcher) const {
  int64_t score = 0;
  for (const Find& find : searcher.finds) score += points_of(find);
  return score;
}

// It counts the words of the viewer's final list.
Round::Worth Round::worth_for(std::optional<Seat> viewer) const {
  Worth worth{std::ssize(dealt_->common) + std::ssize(dealt_->rare), dealt_->points};
  const auto add = [&worth](const std::string& word) {
    ++worth.words;
    worth.points += points_for(word.size());
  };
  for (const std::string& word : approved_) {
    if (!Library::is_unfit(word)) add(word);
  }
  if (!viewer) return worth;
  for (const Find& find : searchers_[*viewer].finds) {
    if (find.is_private()) add(find.word);
  }
  return worth;
}

std::optional<Result> Round::result(Seat seat) const {
  const Searcher& searcher = searchers_[seat];
  if (!searcher.outcome) return std::nullopt;
  return Result{.score = score_of(searcher), .outcome = *searcher.outcome, .play_time = searcher.play_time};
}

Progress Round::progress(Seat seat) const {
  return {.done = searchers_[seat].finds.size(), .score = score_of(searchers_[seat])};
}

Json Round::totals(Seat seat) const {
  const Worth board = worth_for(seat);
  return {{"rounds", 1},
          {"words", searchers_[seat].finds.size()},
          {"points", score_of(searchers_[seat])},
          {"board_words", board.words},
          {"board_points", board.points}};
}

}  // namespace ludus::games::bog
