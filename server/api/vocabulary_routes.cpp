#include "common/text/name.hpp"
#include "server/api/routes.hpp"
#include "server/games/tiles/shortfalls.hpp"

namespace ludus::api {
namespace {

using rooms::VocabularyPtr;

Json summary_of_vocabulary(const games::Vocabulary& vocabulary) {
  const latin::Lexicon& lexicon = vocabulary.lexicon;
  return {{"name", vocabulary.name},
          {"entries", lexicon.words().size()},
          {"nouns", lexicon.count(latin::Part::noun)},
          {"adjectives", lexicon.count(latin::Part::adjective)},
          {"verbs", lexicon.count(latin::Part::verb)},
          {"macrons", lexicon.shows_lengths()}};
}

Json shown_lines(const std::vector<latin::LineReport>& reports) {
  Json lines = Json::array();
  for (const auto& [line, text, reason] : reports)
    lines.push_back({{"line", line}, {"text", text}, {"reason", reason}});
  return lines;
}

Json unused_lines_of(const latin::EntryList& list) {
  return {{"problems", shown_lines(list.problems)}, {"skipped", shown_lines(list.skipped)}};
}

Json report_on(const VocabularyPtr& vocabulary) {
  Json report = summary_of_vocabulary(*vocabulary);
  report.update(unused_lines_of(vocabulary->list));
  report.update({{"notes", vocabulary->list.notes}, {"lacks", games::tiles::shortfalls_of(vocabulary)}});
  Json& words = report["words"] = Json::array();
  for (const latin::Word& word : vocabulary->lexicon.words()) {
    words.push_back({{"line", vocabulary->list.lines.at(words.size())},
                     {"entry", latin::marked_entry_of(word)},
                     {"part", latin::name_of(word.part)},
                     {"meaning", word.meaning}});
  }
  return report;
}

void send_report(Context& context, const Responder& responder, VocabularyPtr vocabulary) {
  responder.send_once_stored(context.runtime,
                             [vocabulary = std::move(vocabulary)] { return json_response(report_on(vocabulary)); });
}

net::HttpResponse refusal_of_empty(const latin::EntryList& list) {
  Json body = unused_lines_of(list);
  body.update({{"code", "bad_request"},
               {"message",
                "The list has no entry that can be read, so nothing was stored. Give one a line, such as "
                "\"puella, puellae, f.\""}});
  net::HttpResponse response = json_response(body);
  response.status = 400;
  return response;
}

CheckedName name_in(const Call& call) {
  return check_name(decode_path_piece(call.parameter), rooms::max_vocabulary_name);
}

VocabularyPtr vocabulary_in(Context& context, const Call& call) {
  const CheckedName checked = name_in(call);
  return context.rooms.vocabularies().named(checked.problem.empty() ? checked.name : call.parameter);
}

}  // namespace

void get_vocabularies(Context& context, Call& call) {
  call.responder.send_once_stored(context.runtime, [library = context.rooms.library()] {
    Json list = Json::array();
    for (const auto& [key, vocabulary] : library.vocabularies()) list.push_back(summary_of_vocabulary(*vocabulary));
    return json_response({{"vocabularies", std::move(list)}});
  });
}

void get_vocabulary(Context& context, Call& call) {
  send_report(context, call.responder, vocabulary_in(context, call));
}

void get_vocabulary_text(Context& context, Call& call) {
  call.responder.send_once_stored(text_response(vocabulary_in(context, call)->list.text));
}

void put_vocabulary(Context& context, Call& call) {
  const CheckedName checked = name_in(call);
  if (!checked.problem.empty()) throw Refusal("bad_request", checked.problem);
  context.runtime.in_background(
      [name = checked.name, file = std::move(call.body)]() -> VocabularyPtr {
        try {
          return std::make_shared<games::Vocabulary>(name, file);
        } catch (const std::invalid_argument& error) {
          throw Refusal("bad_request", error.what());
        }
      },
      [&context, responder = call.responder](std::future<VocabularyPtr> read) {
        responder.attempt([&] {
          const VocabularyPtr vocabulary = read.get();
          if (vocabulary->lexicon.words().empty()) return responder.send(refusal_of_empty(vocabulary->list));
          context.rooms.vocabularies().put(vocabulary);
          send_report(context, responder, vocabulary);
        });
      });
}

void remove_vocabulary(Context& context, Call& call) {
  const VocabularyPtr vocabulary = vocabulary_in(context, call);
  context.rooms.vocabularies().remove(vocabulary->name);
  send_report(context, call.responder, vocabulary);
}

}  // namespace ludus::api
