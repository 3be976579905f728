#include "common/text/ascii.hpp"
#include "server/api/routes.hpp"

namespace ludus::api {
namespace {

using Loaded = words::DictionaryLoader::Loaded;

Json summary_of_dictionary(const games::Library& library) {
  return {{"source", library.dictionaries().contains(games::admins_dictionary) ? "custom" : "built_in"},
          {"words", library.bog_dictionary().size()},
          {"approved", library.approved_words().size()}};
}

Json dropped_from(const Loaded& loaded) {
  Json reasons = Json::array();
  for (const auto& [reason, dropped] : loaded.dropped) {
    reasons.push_back({{"reason", reason},
                       {"count", dropped.count},
                       {"first_line", dropped.first_line},
                       {"first_text", dropped.first_text}});
  }
  return reasons;
}

// A callback for the loader that answers with `describe(loaded)`, or with the error.
template <class Describe>
words::DictionaryLoader::Done answer_with(const Call& call, Describe describe) {
  return [responder = call.responder, describe](const std::function<Loaded()>& outcome) {
    responder.run_or_refuse([&] { responder.send(json_response(describe(outcome()))); });
  };
}

std::string all_words_of(const games::Library& library) {
  const std::vector<std::string_view> listed = split_terminated(library.bog_dictionary().lines(), '\n');
  std::vector<std::string_view> words;
  std::ranges::set_union(listed, library.approved_words().words(), std::back_inserter(words));
  std::erase_if(words, [&library](std::string_view word) { return library.refuses(word); });
  return join_terminated(words, '\n');
}

void get_dictionary(Context& context, Call& call) {
  call.responder.send_once_stored(json_response(summary_of_dictionary(context.words.library())));
}

void get_dictionary_words(Context& context, Call& call) {
  call.responder.send_once_stored(context.runtime,
                                  [library = context.words.library()] { return text_response(all_words_of(library)); });
}

void replace_dictionary(Context& context, Call& call) {
  context.words.dictionaries().replace(call.take_file(), answer_with(call, [&context](const Loaded& loaded) {
                                         Json answer = summary_of_dictionary(context.words.library());
                                         answer["dropped"] = dropped_from(loaded);
                                         return answer;
                                       }));
}

void restore_dictionary(Context& context, Call& call) {
  const auto describe = [&context](const Loaded&) { return summary_of_dictionary(context.words.library()); };
  context.words.dictionaries().restore_built_in(answer_with(call, describe));
}

void add_word_list(Context& context, Call& call) {
  const auto describe = [](const Loaded& loaded) -> Json {
    return {{"id", loaded.name}, {"words", loaded.dictionary->size()}, {"dropped", dropped_from(loaded)}};
  };
  context.words.dictionaries().add_word_list(call.take_file(), answer_with(call, describe));
}

}  // namespace

Routes dictionary_routes() {
  return {
      {"GET", "/api/v1/admin/dictionary", Access::admin, get_dictionary},
      {"PUT", "/api/v1/admin/dictionary", Access::admin, replace_dictionary},
      {"DELETE", "/api/v1/admin/dictionary", Access::admin, restore_dictionary},
      {"GET", "/api/v1/admin/dictionary/words", Access::admin, get_dictionary_words},
      {"POST", "/api/v1/admin/word-lists", Access::admin, add_word_list},
  };
}

}  // namespace ludus::api
