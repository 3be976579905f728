#pragma once

#include "server/games/verba/queue.hpp"
#include "server/games/verba/sheet.hpp"

namespace ludus::games::verba {

// A game of Verba. In a race each player has a queue of questions, and in a led game all share one. quiz.cpp has the
// rules, and quiz_views.cpp what is shown.
class Quiz {
 public:
  using Dealt = verba::Dealt;
  using Action = std::variant<Answer>;
  using Event = std::variant<Answered, Revealed, MovedOn, Accepted, Joined, Stop>;
  using Decision = DecisionOf<Event>;

  static constexpr size_t most_returns = 2;

  explicit Quiz(const Dealt& dealt);

  static void read(const Json& sent, Answer& action);
  Decision decide(const Answer& action, const Occasion& occasion) const;
  std::vector<Event> obey(const StepOn& step, GameTime now) const;
  std::vector<Event> obey(const Ruling& ruling, GameTime now) const;
  Deal deal_to_latecomer(const games::Options& options, const Library& library, const UsedWords& used) const;

  void apply(const Answered& answer, const Moment& moment);
  void apply(const Revealed& revealed, const Moment& moment);
  void apply(const MovedOn& moved_on, const Moment& moment);
  void apply(const Accepted& accepted, const Moment& moment);
  void apply(const Joined& joined, const Moment& moment);
  void apply(const Stop& stop, const Moment& moment);
  void apply(const TimeUp& time_up, const Moment& moment) { finish(time_up.seat, Status::time_up, moment); }

  size_t seats() const { return players_.size(); }
  GameTime time_limit() const { return std::chrono::seconds(dealt_->seconds); }
  bool awaits(Seat seat) const;
  std::optional<Result> result(Seat seat) const;
  Progress progress(Seat seat) const;
  int64_t running_score(Seat seat, GameTime /*played*/) const { return score_of(seat); }
  std::optional<Attempt> attempt_in(const Answered& answer) const;

  void describe(const Answered& answer, Changes& changes) const;
  void describe(const Stop& stop, Changes& changes) const { describe_standing(stop.seat, changes); }
  CommonView common_view(const Viewer& viewer) const;
  OwnView view(const Viewer& viewer) const;
  Stage stage() const;
  std::string transcript(std::span<const std::string> names, const Viewer& reader) const;
  Review review(const Library& /*library*/) const { return {first_tries()}; }

 private:
  struct Player {
    Sheet sheet;
    Queue queue;  // empty in a led game
    GameTime asked_at{};
    GameTime time{};  // played; in a led game, only that spent thinking about first tries
    Status status = Status::playing;
    bool has_answered = false;  // the question that is being led

    bool is_playing() const { return status == Status::playing; }
  };

  struct Lead {
    Queue queue;
    size_t step = 0;  // it is odd while an answer is shown
    bool comes_back = false;

    bool is_revealed() const { return step % 2 == 1; }
  };

  const Queue& queue_of(Seat seat) const { return lead_ ? lead_->queue : players_[seat].queue; }
  int64_t score_of(Seat seat) const { return players_[seat].sheet.score(dealt_->cost); }
  bool is_over() const;
  std::vector<const Answered*> answers_to_led_question() const;

  Answered mark(const Answer& action, const Occasion& occasion) const;
  Revealed reveal(const Answered* latest) const;
  std::vector<Seat> others_yet_to_see(const Answered& answer) const;
  void finish(Seat seat, Status status, const Moment& moment);

  std::optional<Verdict> last_verdict(Seat seat) const;
  ShownPlayer shown_player(Seat seat) const;
  void describe_standing(Seat seat, Changes& changes) const;
  Stage::Led led_stage() const;
  std::vector<FirstTries> first_tries() const;

  std::shared_ptr<const Dealt> dealt_;  // copies of the game share it
  std::vector<Player> players_;
  std::optional<Lead> lead_;
};

}  // namespace ludus::games::verba
