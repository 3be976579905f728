#include "client-cli/session/vocabularies.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/text/list_text.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

constexpr const char* only_teachers_store =
    "On this server only the teacher can add word lists. For your own, start ludus with --private. A teacher passes "
    "--token.";

void ask_in_background(EventLoop& loop, std::function<Json()> ask, OnVocabularyAnswer done) {
  loop.fetch(std::move(ask), [done = std::move(done)](const Fetched<Json>& answer) {
    const bool is_refusal = answer.value.contains("code");
    done({.fields = answer.value, .problem = is_refusal ? answer.value.value("message", "") : answer.problem});
  });
}

}  // namespace

void request_vocabularies(Session& session, OnVocabularyAnswer done) {
  ask_in_background(
      session.loop, [server = session.server] { return server.fetch_json({.target = "/api/v1/vocabularies"}); },
      std::move(done));
}

void store_vocabulary(Session& session, const std::string& name, std::string text, const ReadingChoices& choices,
                      OnVocabularyAnswer done) {
  const auto store = [server = session.server, clues = session.admin, name, query = choices.query(),
                      text = std::move(text)] {
    const auto token = find_admin_token(server, clues);
    if (!token) throw std::runtime_error(only_teachers_store);
    return server.fetch_report({.method = "PUT",
                                .target = "/api/v1/admin/vocabularies/" + percent_encode(name) + query,
                                .bearer_token = *token,
                                .body = text},
                               "problems");
  };
  ask_in_background(session.loop, store, std::move(done));
}

void request_vocabulary(Session& session, const std::string& name, OnVocabularyAnswer done) {
  const auto fetch = [server = session.server, clues = session.admin, name] {
    return server.fetch_json({.target = "/api/v1/admin/vocabularies/" + percent_encode(name),
                              .bearer_token = find_admin_token(server, clues).value_or("")});
  };
  ask_in_background(session.loop, fetch, std::move(done));
}

Json lists_in(const Json& catalogue) {
  return catalogue.contains("vocabularies") ? catalogue.at("vocabularies") : Json::array();
}

bool has_list_called(const Json& lists, const std::string& name) {
  return std::any_of(lists.begin(), lists.end(),
                     [&](const Json& list) { return fold(list.value("name", "")) == fold(name); });
}

std::string why_lists_cannot_be_stored(const Session& session) {
  try {
    return find_admin_token(session.server, session.admin) ? "" : only_teachers_store;
  } catch (const std::exception& error) {
    return error.what();
  }
}

Texts describe_storing(const VocabularyAnswer& answer) {
  const Json& report = answer.fields;
  Texts paragraphs{answer.problem.empty() ? fmt::format("The list \"{}\" is stored: {}.", report.value("name", ""),
                                                        describe_vocabulary(report))
                                          : "The list was not stored. " + answer.problem};
  append(paragraphs, describe_remarks(report));
  append(paragraphs, describe_skipped(report));
  return paragraphs;
}

}  // namespace ludus::client
