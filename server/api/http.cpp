#include "server/api/http.hpp"

#include <boost/url/url.hpp>
#include <set>

#include "common/text/ascii.hpp"
#include "common/text/name.hpp"
#include "protocol/protocol.hpp"
#include "server/api/negotiation.hpp"

namespace ludus::api {
namespace {

boost::urls::pct_string_view with_whole_escapes(std::string_view text) {
  const auto checked = boost::urls::make_pct_string_view(text);
  if (!checked) throw Refusal("bad_request", "The address has a % that is not followed by two hexadecimal digits.");
  return *checked;
}

int status_for(const std::string& code) {
  static const std::map<std::string, int> statuses = {
      {"bad_token", 401},          {"no_card", 403},     {"not_found", 404},
      {"method_not_allowed", 405}, {"too_large", 413},   {"rate_limited", 429},
      {"internal_error", 500},     {"server_full", 503}, {"storage_failed", 503}};
  static const std::set<std::string> conflicts = {"already_started", "in_a_game",  "limit_reached", "locked",
                                                  "name_taken",      "no_players", "no_time_limit", "no_weak_forms",
                                                  "not_playing",     "paused",     "room_full",     "archived"};
  if (conflicts.contains(code)) return 409;
  return statuses.contains(code) ? statuses.at(code) : 400;
}

}  // namespace

std::string_view path_of(std::string_view target) { return target.substr(0, target.find('?')); }

std::string decode_path_piece(std::string_view piece) { return with_whole_escapes(piece).decode(); }

Query query_of(std::string_view target) {
  // Browsers leave signs such as [ unescaped, which the setter takes and the parser would not.
  boost::urls::url url;
  url.set_encoded_query(with_whole_escapes(target.substr(std::min(path_of(target).size() + 1, target.size()))));
  boost::urls::encoding_opts as_form;
  as_form.space_as_plus = true;
  Query query;
  for (const auto& parameter : url.encoded_params()) {
    if (!parameter.value.empty()) query[parameter.key.decode(as_form)] = parameter.value.decode(as_form);
  }
  return query;
}

net::HttpResponse json_response(const Json& body) { return {.body = to_text(body) + '\n'}; }

net::HttpResponse text_response(std::string body) {
  return {.body = std::move(body), .content_type = "text/plain; charset=utf-8"};
}

net::HttpResponse error_response(const Refusal& refusal) {
  net::HttpResponse response = json_response(refusal.to_json());
  response.status = status_for(refusal.code());
  response.refusal = refusal.code();
  if (response.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

void Responder::once_stored(Task task) const {
  store_->when_settled([self = *this, task = std::move(task)](bool stored) {
    stored ? self.run_or_refuse(task) : self.send(error_response(storage_failure()));
  });
}

void Responder::send_once_stored(net::HttpResponse response) const {
  once_stored([self = *this, response = std::move(response)] { self.send(response); });
}

void Responder::send_once_stored(Runtime& runtime, std::function<net::HttpResponse()> make) const {
  once_stored([&runtime, self = *this, make = std::move(make)] { runtime.in_background(make, self.sender()); });
}

void Responder::send_from_database(std::function<net::HttpResponse(store::Database&)> read, Pool pool) const {
  once_stored([self = *this, read = std::move(read), pool] { self.store_->read(read, self.sender(), pool); });
}

void Responder::change_database(store::Store::Write write, Task then) const {
  const auto refusal = std::make_shared<std::optional<Refusal>>();  // filled on the writer thread
  store_->write([write = std::move(write), refusal](store::Database& db) {
    try {
      write(db);
    } catch (const Refusal& thrown) {
      *refusal = thrown;
    }
  });
  once_stored(
      [self = *this, refusal, then = std::move(then)] { *refusal ? self.send(error_response(**refusal)) : then(); });
}

std::string Call::query_or(std::string_view name, std::string_view otherwise) const {
  const auto found = query.find(name);
  return found == query.end() ? std::string(otherwise) : found->second;
}

EncodedText Call::take_file() { return {std::exchange(body, {}), charset_of(headers.content_type)}; }

std::vector<tables::Role> Call::chosen_roles() const {
  return refusing_bad_file([this] { return tables::roles_named(query_or("columns", "")); });
}

Json body_of(const Call& call) {
  if (call.body.size() > max_request_bytes) {
    throw Refusal("too_large", "A JSON body can have at most {most} KiB.", {{"most", max_request_bytes / 1024}});
  }
  Json body = call.body.empty() ? Json::object() : parse_json(call.body, call.nesting);
  if (!body.is_object()) throw Refusal("bad_request", "The body must be a JSON object.");
  return body;
}

std::optional<std::string> name_field(const Fields& fields, size_t max_characters) {
  const auto typed = fields.text("name");
  if (!typed) return std::nullopt;
  CheckedName checked = check_name(*typed, max_characters);
  if (!checked.problem.empty()) throw Refusal("bad_name", checked.problem);
  return std::move(checked.name);
}

std::string required_name(const Fields& fields, size_t max_characters) {
  fields.required_text("name");
  return name_field(fields, max_characters).value();
}

int64_t number_in(std::string_view text, std::string_view what) {
  const auto number = parse_integer(text);
  if (!number) throw Refusal("bad_request", "The {parameter} must be a whole number.", {{"parameter", what}});
  return *number;
}

size_t target_length(std::string_view text) {
  const auto length = static_cast<size_t>(parse_integer(text).value_or(0));
  if (length < games::shortest_target || length > games::longest_target) {
    throw Refusal("bad_request", "The length must be a number from {least} to {most}.",
                  {{"least", games::shortest_target}, {"most", games::longest_target}});
  }
  return length;
}

void send_done(const Call& call) { call.responder.send_once_stored(json_response({{"done", true}})); }

void Responder::run_or_refuse(const Task& task) const {
  try {
    task();
  } catch (const std::exception&) {
    send(error_response(current_refusal()));
  }
}

}  // namespace ludus::api
