#pragma once

#include <functional>
#include <memory>

#include "protocol/refusal.hpp"
#include "server/games/tiles/face.hpp"
#include "server/games/vocabulary.hpp"

namespace ludus::games::tiles {

// Whether a reading is of the grammar that a level is about.
using LevelTest = std::function<bool(const latin::Reading&)>;

// The words of one room: those that are dealt, and beside them the rest of their list and the built-in ones, whose
// readings count too.
class Words {
 public:
  // Without a vocabulary, the built-in words are dealt. Throws a `bad_option` Refusal if a chapter is not there.
  Words(std::shared_ptr<const Vocabulary> vocabulary, bool wants_macrons, std::span<const std::string> chapters = {});

  // The whole list, of which only the chosen chapters are dealt.
  const latin::Lexicon& listed() const { return vocabulary_ ? vocabulary_->lexicon : latin::Lexicon::built_in(); }
  const std::vector<std::string>& chapters() const { return chapters_.names; }
  bool deals(const latin::Word& word) const;
  bool has_macrons() const { return has_macrons_; }

  // The refusal "LIST is too small for LACK", which ends in what to do about it. The parameters fill its places.
  Refusal too_small_for(const std::string& lack, Json params) const;

  // A form as a tile shows it.
  std::string shown(std::string_view form) const;

  // Of a spelling as shown. A face without words means that none has that form.
  std::vector<const latin::Reading*> readings_of(std::string_view text, latin::Part part) const;
  Face face_of(const std::string& text, latin::Part part, const LevelTest& is_inside) const;

  // A tile of a fixed deal, in standard spelling.
  struct Chosen {
    std::string text;
    latin::Part part;
  };

  // The same words for a fixed deal, which is played without macrons if it was typed without them. Throws a
  // `bad_option` Refusal for a form that no word has.
  Words for_fixed_deal(std::span<const Chosen> tiles) const;

 private:
  std::string title() const;  // to start a refusal with

  std::shared_ptr<const Vocabulary> vocabulary_;
  ChosenChapters chapters_;
  bool has_macrons_;
};

}  // namespace ludus::games::tiles
