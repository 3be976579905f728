#pragma once

#include <deque>
#include <functional>
#include <ostream>
#include <string>

#include "client-cli/mode/mode.hpp"
#include "client-cli/plain/narrator.hpp"
#include "client-cli/server/leaderboards.hpp"

namespace ludus::client {

// The plain client, less the reading of input. Lines are handled in order, each once the one before is answered.
//
// A person who is typing is asked to confirm what cannot be undone, and their commands overtake a move that waits for
// its turn. A script is never asked anything, and its order is strict.
class Console final : public Mode {
 public:
  Console(Session& session, CommandTable table, std::ostream& output, bool person_is_typing);

  // For the main loop.
  void enter(const std::string& line);
  void update();
  bool is_idle() const;
  bool awaits_admission() const;

  // For commands.
  const Narrator& narrator() const { return narrator_; }
  void say(const std::string& sentence) override;
  void say_all(const Texts& sentences);

  // Sends the action, and tells the game's answer. If that asks a question, `say_yes` answers it until the next move.
  void make_move(const Json& action, const std::string& typed = "");
  void say_yes();

  void expect_end() override { words_may_be_late_ = false; }
  void confirm(const std::string& title, const std::string& question, Task if_yes) override;
  // A script is not asked, and its answer is no.
  void ask(const std::string& question, std::function<void(bool is_yes)> then);
  void hold_input_until(std::function<bool()> condition);
  // Takes the lines up to one that holds only a full stop as a text, and not as commands.
  void collect_text(std::function<void(const std::string&)> then);
  bool is_collecting_text() const { return on_text_ != nullptr; }

  // Holds the next line until the callback has run. For work in the background.
  template <class Callback>
  auto holding_input(Callback callback) {
    ++fetches_;
    return [this, callback = std::move(callback)](const auto& outcome) {
      --fetches_;
      callback(outcome);
    };
  }

  void read_out_top_tens(const TopQuery& query);

  // If the name will not do there, `rename` tries again.
  void join(const Invitation& invitation) override { try_joining(invitation, false); }
  void rename(const std::string& name);
  void enter_card(const std::string& code, bool is_own);

 private:
  struct PendingLine {
    std::string text;
    bool is_held_move = false;
    std::string untrimmed;
    std::string sitting;  // the game that a held move is for; empty for the next one
  };

  void report(const Reply& reply) override;
  // With `must_succeed`, a refusal ends the program, unless the name is taken or a teacher has been asked.
  void try_joining(const Invitation& invitation, bool must_succeed);
  std::optional<Command> command_in(std::string_view line) const;
  void run_command(const std::string& line);
  void tell_news();
  void tell_connection();
  void tell_way_in();
  void start_over(bool is_forgotten);
  void let_in(const std::string& text);
  void tell_doorstep();
  void follow_sitting();
  void follow_race();
  bool is_free() const;
  bool is_ready();
  bool handle_next_line();
  void drop_replaced_moves();
  bool is_move(const std::string& text) const;
  bool must_wait(PendingLine& line);
  void handle(const PendingLine& line);
  void collect(const PendingLine& line);
  void play_line(const std::string& text);
  Texts open_question() const;
  std::string slash_hint(const std::string& text) const;

  std::ostream& output_;
  bool person_is_typing_;
  Narrator narrator_;
  std::deque<PendingLine> lines_;
  std::function<void(bool is_yes)> on_answer_;
  std::function<void(const std::string&)> on_text_;
  std::string collected_;
  bool awaits_verdict_ = false;  // on tiles or an answer; it is told before the news that it brings
  Json if_yes_;
  std::string sitting_;  // that the open questions are about
  std::string doorstep_told_;
  bool must_get_in_ = false;  // a script has knocked at the lesson that it was started for
  std::string round_followed_;
  bool words_may_be_late_ = false;  // a race can end while somebody types, and "quit" is a word too
  std::function<bool()> awaited_;
  std::optional<Invitation> refused_invitation_;
  int fetches_ = 0;
  std::string top_ten_shown_for_;
  bool has_player_ = false;  // as of the last update
  bool greeted_ = false;
  bool cut_off_ = false;
};

}  // namespace ludus::client
