#include "common/text/ascii.hpp"
#include "common/words/dictionary_file.hpp"
#include "server/api/routes.hpp"

namespace ludus::api {
namespace {

constexpr size_t longest_admins_word = 100;

std::string word_in(const Call& call) {
  std::string word = ascii_lower(call.parameter());
  if (word.size() < shortest_word || word.size() > longest_admins_word || !is_lower_letters(word)) {
    throw Refusal("bad_request", "A word must have {least} to {most} letters from A to Z.",
                  {{"least", shortest_word}, {"most", longest_admins_word}});
  }
  return word;
}

// This may be slow, as Bog's dictionary builds its index on first use.
Json use_of_word(const std::string& word, const games::Library& library) {
  const bool fits_target_word = word.size() <= games::longest_target;
  const bool is_in_bog = library.approved_words().contains(word) || library.bog_dictionary().index().trie.find(word);
  Json status;
  if (library.added_words().contains(word)) status = "added";
  if (library.banned_words().contains(word)) status = "banned";
  return {{"word", word},
          {"status", std::move(status)},
          {"bog", is_in_bog && !library.refuses(word)},
          {"probe", fits_target_word && library.knows(word)},
          {"target", fits_target_word && library.targets(word.size()).contains(word)}};
}

void get_word(Context& context, Call& call) {
  call.responder.send_once_stored(context.runtime, [word = word_in(call), library = context.words.library()] {
    return json_response(use_of_word(word, library));
  });
}

void rule_on_word(Context& context, Call& call, bool is_added) {
  const std::string word = word_in(call);
  words::Proposals& proposals = context.words.proposals();
  proposals.check_admins_ruling(word, is_added);
  // Whoever has proposed the word in a running round gets their answer too.
  const auto known = proposals.all().find(word);
  if (known != proposals.all().end() && known->second.status == "pending") context.rooms.rule_on(word, is_added);
  proposals.rule_as_admin(word, is_added);
  get_word(context, call);
}

void get_admins_words(Context& context, Call& call) {
  const games::Library& library = context.words.library();
  call.responder.send_once_stored(
      json_response({{"added", library.added_words().words()}, {"banned", library.banned_words().words()}}));
}

void add_word(Context& context, Call& call) { rule_on_word(context, call, true); }

void ban_word(Context& context, Call& call) { rule_on_word(context, call, false); }

void forget_word(Context& context, Call& call) {
  context.words.proposals().forget_admins(word_in(call));
  get_word(context, call);
}

}  // namespace

Routes word_routes() {
  return {
      {"GET", "/api/v1/admin/words", Access::admin, get_admins_words},
      {"GET", "/api/v1/admin/words/{word}", Access::admin, get_word},
      {"DELETE", "/api/v1/admin/words/{word}", Access::admin, forget_word},
      {"POST", "/api/v1/admin/words/{word}/add", Access::admin, add_word},
      {"POST", "/api/v1/admin/words/{word}/ban", Access::admin, ban_word},
  };
}

}  // namespace ludus::api
