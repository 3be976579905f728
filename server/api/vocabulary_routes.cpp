#include "common/text/name.hpp"
#include "server/api/list_reports.hpp"
#include "server/api/routes.hpp"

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

Json report_on(const VocabularyPtr& vocabulary) {
  Json report = summary_of_vocabulary(*vocabulary);
  report.update(lines_of_vocabulary(vocabulary));
  return report;
}

void send_report(Context& context, const Responder& responder, VocabularyPtr vocabulary) {
  responder.send_once_stored(context.runtime,
                             [vocabulary = std::move(vocabulary)] { return json_response(report_on(vocabulary)); });
}

CheckedName name_in(const Call& call) {
  return check_name(decode_path_piece(call.parameter()), rooms::max_vocabulary_name);
}

VocabularyPtr vocabulary_in(Context& context, const Call& call) {
  const CheckedName checked = name_in(call);
  return context.rooms.vocabularies().named(checked.problem.empty() ? checked.name : call.parameter());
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
      [name = checked.name, file = call.take_file()]() -> VocabularyPtr {
        return refusing_bad_file([&] { return std::make_shared<games::Vocabulary>(name, file.decoded()); });
      },
      [&context, responder = call.responder](std::future<VocabularyPtr> read) {
        responder.attempt([&] {
          const VocabularyPtr vocabulary = read.get();
          if (vocabulary->lexicon.words().empty()) {
            return responder.send(refusal_of_empty_list(lines_of_vocabulary(vocabulary), "puella, puellae, f."));
          }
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
