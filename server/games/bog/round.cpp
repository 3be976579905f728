#include "server/games/bog/round.hpp"

#include <fmt/format.h>

#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/words/cubes.hpp"
#include "server/games/bog/transcript.hpp"

namespace ludus::games::bog {
namespace {

Found find_of(Seat seat, const std::string& word) { return {seat, word, points_for(word.size())}; }

void hide_rivals(std::vector<ListedWord>& list, const Viewer& viewer) {
  for (ListedWord& entry : list) {
    std::erase_if(entry.found_by, [&viewer](Seat seat) { return !viewer.sees_standing_of(seat); });
  }
}

}  // namespace

Round::Round(const Dealt& dealt)
    : terms_(dealt.options), grid_(terms_.board), solution_(dealt), searchers_(dealt.seats) {}

std::span<const Found> Round::finds_of(std::optional<Seat> seat) const {
  return seat ? searchers_[*seat].finds : std::span<const Found>();
}

const Proposal* Round::proposal_of(Seat seat, const std::string& word) const {
  const std::vector<Proposal>& proposals = searchers_[seat].proposals;
  const auto found = std::ranges::find(proposals, word, &Proposal::word);
  return found == proposals.end() ? nullptr : &*found;
}

// As the cubes spell it.
std::string Round::letters_of(std::string_view word) const {
  return solution_.glossary() ? latin::skeleton_of_typed(word) : ascii_lower(trim(word));
}

// An offensive word is not said back. It may be good Latin, so a Latin round still gives the true cause.
void Round::refuse_word(const char* code, const std::string& predicate, std::string_view typed,
                        const char* reason) const {
  const std::string word = ascii_lower(trim(typed));
  if (Library::is_offensive(word)) {
    throw Refusal(code, solution_.glossary() ? "That word " + predicate : "That word is not allowed.")
        .because("offensive");
  }
  const std::string shown = solution_.glossary() ? latin::without_macrons(fold(word)) : word;
  throw Refusal(code, "{word} " + predicate, {{"word", ascii_upper(excerpt(shown))}}).because(reason);
}

// A word is refused when it is too short, cannot be formed, or was already entered. A Latin one has one spelling,
// however it was typed.
std::string Round::playable_word(Seat seat, std::string_view typed) const {
  const std::string letters = letters_of(typed);
  if (to_code_points(letters).size() < terms_.min_length) {
    throw Refusal("too_short", "A word needs at least {letters} letters.", {{"letters", terms_.min_length}});
  }
  std::string word = solution_.glossary() ? solution_.glossary()->spelling_of(letters).value_or(letters) : letters;
  if (!solution_.has(word) && !find_path(grid_, letters, terms_.path_rules(), guesses_for_typed_text)) {
    if (!find_path(grid_, letters, {Reuse::any, terms_.bare_q})) {
      refuse_word("not_on_board", "cannot be formed from cubes that touch.", typed);
    }
    if (terms_.reuse == Reuse::apart) refuse_word("not_on_board", "would use a cube twice in a row.", typed);
    refuse_word("not_on_board", "would use a cube twice.", typed);
  }
  if (std::ranges::binary_search(solution_.finders_of(word), seat)) {
    throw Refusal("repeated", "You have already found {word}.", {{"word", ascii_upper(excerpt(word))}});
  }
  if (finds_of(seat).size() >= max_words_per_player) {
    throw Refusal("limit_reached", "You have found {limit} words, the most allowed.",
                  {{"limit", max_words_per_player}});
  }
  return word;
}

Round::Decision Round::scoring(Seat seat, const std::string& word, Omittable<Verdict> status) const {
  const Found find = find_of(seat, word);
  Reply reply{.points = find.points, .status = status};
  if (const Glossary* glossary = solution_.glossary()) {
    reply.word = word;
    reply.senses = glossary->senses_of(word);
  }
  return {.events = {find}, .reply = json_text(reply)};
}

Round::Decision Round::decide(const Enter& action, const Occasion& occasion) const {
  const std::string word = playable_word(occasion.seat, action.word);
  if (solution_.has(word)) return scoring(occasion.seat, word);
  if (solution_.glossary()) {
    refuse_word("unknown_word", "is not in this game's vocabulary, though it may be Latin.", action.word, "latin");
  }
  const Proposal* proposal = proposal_of(occasion.seat, word);
  if (!proposal) refuse_word("unknown_word", "is not in the dictionary.", word);
  refuse_word("unknown_word", proposal->status == Verdict::pending ? "is waiting for the teacher." : "was rejected.",
              word, "proposed");
}

Round::Decision Round::decide(const Propose& action, const Occasion& occasion) const {
  const auto& [seat, now, library] = occasion;
  const std::string word = playable_word(seat, action.word);
  if (solution_.has(word)) return scoring(seat, word, Verdict::approved);

  // Approved words join the English dictionary. A Latin word needs its entry, so it comes in by a vocabulary.
  if (solution_.glossary()) {
    throw Refusal("not_allowed", "Latin words are not proposed. To play one, add its entry to a vocabulary.")
        .because("latin");
  }
  if (library.refuses(word)) throw Refusal("not_allowed", "That word is not allowed.").because("offensive");
  if (proposal_of(seat, word)) {
    throw Refusal("repeated", "You have already proposed {word}.", {{"word", ascii_upper(word)}});
  }
  if (word.size() > longest_proposal) {
    throw Refusal("limit_reached", "A proposed word can have at most {limit} letters.", {{"limit", longest_proposal}});
  }
  if (searchers_[seat].proposals.size() >= max_proposals_per_player) {
    throw Refusal("limit_reached", "You can propose {limit} words in a round.", {{"limit", max_proposals_per_player}});
  }

  Decision decision{
      .events = {Proposed{seat, word}}, .reply = json_text(Reply{0, Verdict::pending}), .words = {.proposed = {word}}};
  const bool was_approved_since_deal = library.approved_words().contains(word);
  if (was_approved_since_deal || library.trusts_players()) {
    decision.reply = json_text(Reply{points_for(word.size()), Verdict::approved});
    add_approval(decision.events, word, library.trusts_players());
    decision.events.emplace_back(find_of(seat, word));
  }
  return decision;
}

// An approved word is one of the round's words for good, and scores for those who proposed it. Whoever has finished is
// not among them: their result is stored, and stays as it is.
void Round::add_approval(std::vector<Event>& events, const std::string& word, bool is_unchecked) const {
  events.emplace_back(Ruled{word, true, is_unchecked});
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (!searchers_[seat].outcome && proposal_of(seat, word)) events.emplace_back(find_of(seat, word));
  }
}

std::vector<Round::Event> Round::follow(const Library& library) const {
  std::map<std::string, bool> rulings;
  for (const Searcher& searcher : searchers_) {
    for (const auto& [word, status] : searcher.proposals) {
      const auto is_approved = searcher.outcome || solution_.has(word) ? std::nullopt : library.ruling_on(word);
      if (is_approved && (*is_approved || status == Verdict::pending)) rulings[word] = *is_approved;
    }
  }
  std::vector<Event> events;
  for (const auto& [word, is_approved] : rulings) {
    if (is_approved)
      add_approval(events, word, false);
    else
      events.emplace_back(Ruled{word});
  }
  return events;
}

void Round::apply(const Found& find, const Moment&) {
  searchers_.at(find.seat).finds.push_back(find);
  solution_.add_finder(find.word, find.seat);
}

void Round::apply(const Proposed& proposed, const Moment&) {
  searchers_.at(proposed.seat).proposals.push_back({proposed.word});
}

void Round::apply(const Ruled& ruling, const Moment&) {
  if (ruling.approved) solution_.add_word(ruling.word);
  for (Searcher& searcher : searchers_) {
    if (searcher.outcome) continue;
    searcher.played_with_unchecked_word |= ruling.unchecked;
    const auto proposal = std::ranges::find(searcher.proposals, ruling.word, &Proposal::word);
    if (proposal != searcher.proposals.end())
      proposal->status = ruling.approved ? Verdict::approved : Verdict::rejected;
  }
}

void Round::apply(const Stop& stop, const Moment& moment) {
  searchers_.at(stop.seat).outcome = stop.outcome;
  searchers_[stop.seat].play_time = moment.played(stop.seat);
  ++stopped_;
}

void Round::describe(const Found& find, Changes& changes) const {
  const size_t count = finds_of(find.seat).size();
  changes.add_for(find.seat, fmt::format("/state/words/{}", count - 1), find.word);
  changes.add_for(find.seat, fmt::format("/state/points/{}", count - 1), find.points);
  changes.replace_standing(find.seat, fmt::format("/state/players/{}/count", find.seat), count);
}

void Round::describe(const Proposed& proposed, Changes& changes) const {
  const std::vector<Proposal>& proposals = searchers_[proposed.seat].proposals;
  changes.add_for(proposed.seat, fmt::format("/state/proposals/{}", proposals.size() - 1), proposals.back());
}

void Round::describe(const Stop& stop, Changes& changes) const {
  changes.replace_standing(stop.seat, fmt::format("/state/players/{}/status", stop.seat), status_of(stop.seat));
}

// Cancelling waits for the end. Sooner, it would tell a player what the others have found.
int64_t Round::points_of(const Found& find) const {
  return terms_.cancel_shared && is_over() && solution_.finders_of(find.word).size() > 1 ? 0 : find.points;
}

int64_t Round::score_of(Seat seat) const {
  int64_t score = 0;
  for (const Found& find : finds_of(seat)) score += points_of(find);
  return score;
}

double Round::share_of(Seat seat) const {
  return static_cast<double>(finds_of(seat).size()) /
         static_cast<double>(std::max<int64_t>(solution_.worth_for(finds_of(seat)).words, 1));
}

std::string_view Round::status_of(Seat seat) const {
  if (!searchers_[seat].outcome) return "playing";
  return searchers_[seat].outcome == Outcome::finished ? "done" : "quit";
}

std::optional<Result> Round::result(Seat seat) const {
  const Searcher& searcher = searchers_[seat];
  if (!searcher.outcome) return std::nullopt;
  return Result{.score = score_of(seat), .outcome = *searcher.outcome, .play_time = searcher.play_time};
}

Progress Round::progress(Seat seat) const {
  Progress so_far{.done = finds_of(seat).size(), .score = score_of(seat)};
  for (const Proposal& proposal : searchers_[seat].proposals) so_far.proposed.push_back(proposal.word);
  return so_far;
}

std::optional<std::string> Round::why_unranked(Seat seat) const {
  if (searchers_[seat].played_with_unchecked_word) return "A proposed word was counted.";
  return std::nullopt;
}

// Finding a form shows nothing about its meaning. Its first sense is the one that the class knows best.
std::optional<Attempt> Round::attempt_in(const Found& find) const {
  if (!solution_.glossary() || solution_.is_unfit(find.word)) return std::nullopt;
  const std::vector<Sense> senses = solution_.glossary()->senses_of(find.word);
  return senses.empty() ? std::nullopt : std::optional(Attempt::meeting(find.seat, find.word, senses.front().entry));
}

Totals Round::totals(Seat seat) const {
  const Solution::Worth board = solution_.worth_for(finds_of(seat));
  return {.words = std::ssize(finds_of(seat)),
          .points = score_of(seat),
          .board_words = board.words,
          .board_points = board.points};
}

OwnView Round::view(const Viewer& viewer) const {
  OwnView own;
  for (const Found& find : finds_of(viewer.seat)) {
    own.words.emplace_back(find.word);
    own.points.push_back(points_of(find));
  }
  if (viewer.seat) own.proposals = searchers_[*viewer.seat].proposals;
  if (!is_over()) return own;
  std::vector<ListedWord> beyond = solution_.beyond_syllabus_in(finds_of(viewer.seat));
  hide_rivals(beyond, viewer);
  if (!beyond.empty()) own.beyond_syllabus = std::move(beyond);
  return own;
}

bool Round::sees_more(Seat seat) const {
  return is_over() &&
         std::ranges::any_of(finds_of(seat), [this](const Found& find) { return solution_.is_unfit(find.word); });
}

CommonView Round::common_view(const Viewer& viewer) const {
  CommonView common;
  if (!viewer.is_paused) {
    auto& rows = common.board.emplace(grid_.side());
    for (size_t cell = 0; cell < grid_.size(); ++cell) rows[cell / grid_.side()].push_back(grid_.face(cell));
  }
  for (Seat seat = 0; seat < seats(); ++seat) {
    const bool is_shown = viewer.sees_standing_of(seat);
    common.players.push_back({is_shown ? finds_of(seat).size() : 0, status_of(seat)});
    if (is_over()) common.players.back().share = is_shown ? share_of(seat) : 0;
  }
  if (is_over()) hide_rivals(common.solution.emplace(solution_.list_for(finds_of(viewer.seat))), viewer);
  return common;
}

std::string Round::transcript(std::span<const std::string> names, const Viewer& reader) const {
  std::vector<Account> accounts;
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (names[seat].empty()) continue;
    Account& account = accounts.emplace_back(Account{names[seat], result(seat).value(), share_of(seat)});
    for (const Found& find : finds_of(seat)) {
      const std::string word =
          seat != reader.seat && solution_.is_unfit(find.word) ? std::string(find.word.size(), '*') : find.word;
      account.words.push_back(points_of(find) > 0 ? word : '[' + word + ']');
    }
  }
  std::vector<ListedWord> list = solution_.list_for(finds_of(reader.seat));
  std::ranges::move(solution_.beyond_syllabus_in(finds_of(reader.seat)), std::back_inserter(list));
  return transcript_of(terms_, solution_.glossary() ? Language::latin : Language::english, std::move(accounts), list);
}

Review Round::review(const Library& /*library*/) const {
  Review found;
  for (const ListedWord& entry : solution_.list_for({})) {
    found.paths[std::string(entry.word)] = find_path(grid_, letters_of(entry.word), terms_.path_rules()).value();
  }
  return found;
}

}  // namespace ludus::games::bog
