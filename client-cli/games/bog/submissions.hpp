#pragma once

#include <deque>
#include <string>

#include "client-cli/games/game.hpp"

namespace ludus::client::bog {

struct RefusedWord {
  std::string word;
  std::string reason;  // in two or three words
};

// What has become of the words that were entered on the play screen. Answers come while the player types on, so what
// they say stays until it is replaced, and not only until the next key.
class Submissions {
 public:
  // A new word, which also says no to the question.
  void enter(const std::string& word);

  // Whether the player is being asked if a word is real, and the answer yes.
  bool is_asking() const { return !question_.if_yes.is_null(); }
  void say_yes();

  // The actions to send now, in order. Each must come back through `receive`.
  std::vector<Json> take_unsent() { return std::exchange(unsent_, {}); }
  void receive(const Json& action, const Reply& reply);

  // Replaces the latest answer, which may have been that this very proposal waits.
  void tell_of_proposal(const std::string& sentence) { verdict_ = {.text = sentence, .style = Style::strong}; }

  // Words with no answer yet, oldest first.
  const std::deque<std::string>& unanswered() const { return unanswered_; }

  // Those of them that have not been taken to be sent.
  Texts unsent() const;
  // The last few, newest first.
  const std::deque<RefusedWord>& refused() const { return refused_; }

  // The question, or else the latest answer.
  Span verdict() const { return is_asking() ? Span{.text = question_.sentence, .style = Style::warm} : verdict_; }

 private:
  void queue(Json action);

  std::vector<Json> unsent_;
  std::deque<std::string> unanswered_;
  std::deque<RefusedWord> refused_;
  Answer question_;
  Span verdict_;
};

}  // namespace ludus::client::bog
