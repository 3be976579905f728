#pragma once

#include <map>
#include <string>

#include "common/tables/columns.hpp"
#include "common/text/decode.hpp"
#include "protocol/fields.hpp"
#include "server/api/context.hpp"
#include "server/net/service.hpp"

namespace ludus::api {

using Query = std::map<std::string, std::string, std::less<>>;

std::string_view path_of(std::string_view target);

// These throw a Refusal on a broken escape. A query has only the parameters that have a value.
std::string decode_path_piece(std::string_view piece);
Query query_of(std::string_view target);

net::HttpResponse json_response(const Json& body);
net::HttpResponse text_response(std::string body);
net::HttpResponse error_response(const Refusal& refusal);

// Answers one HTTP request. It can be copied into callbacks.
class Responder {
 public:
  Responder(store::Store& store, net::Service::Respond respond) : store_(&store), respond_(std::move(respond)) {}

  void send(net::HttpResponse response) const { respond_(std::move(response)); }

  // Runs the task when all that has been written is on disk. If that fails, answers `storage_failed` instead.
  void once_stored(Task task) const;
  void send_once_stored(net::HttpResponse response) const;

  // This one makes the response on the pool, since that is slow.
  void send_once_stored(Runtime& runtime, std::function<net::HttpResponse()> make) const;

  // This one reads the response from the database.
  void send_from_database(std::function<net::HttpResponse(store::Database&)> read, Pool pool = Pool::school) const;

  // Makes a write that may throw a Refusal before it has changed anything. Once it is stored, answers with that
  // refusal, or else runs the task.
  void change_database(store::Store::Write write, Task then) const;

  // Runs the task, and answers with the error if it throws.
  void run_or_refuse(const Task& task) const;

  // A callback for background work that makes the response.
  auto sender() const {
    return [self = *this](std::future<net::HttpResponse> response) {
      self.run_or_refuse([&] { self.send(response.get()); });
    };
  }

 private:
  store::Store* store_;
  net::Service::Respond respond_;
};

// Who sent a request.
struct Caller {
  bool has_authorization = false;
  std::string token;
  bool is_admin = false;
  std::string teacher;  // empty unless the token is the admin's or a teacher's key
  std::string network;
  bool is_outsider = false;
  bool is_on_this_machine = false;

  bool reaches(const school::SchoolClass& school_class) const { return is_admin || school_class.teacher == teacher; }
};

// A request that has been matched to its route.
struct Call {
  std::vector<std::string> parameters;  // what stood for each {name} in the route's path
  Caller caller;
  std::string class_id;  // the class to which the route's Access let the caller in, if it is about one
  Query query;
  net::RequestHeaders headers;
  std::string body;
  Responder responder;
  int nesting;  // the limit for a JSON body

  const std::string& parameter() const { return parameters.back(); }
  std::string query_or(std::string_view name, std::string_view otherwise) const;

  // Moves the body out, with the charset that the request names for it. Decoding it is work for the pool.
  EncodedText take_file();

  // The roles that the parameter `columns` gives to the columns of that file. Throws a Refusal if one is unknown.
  std::vector<tables::Role> chosen_roles() const;
};

// The body, which must be a JSON object. An empty one counts as {}.
Json body_of(const Call& call);

// A name from a field, as it is kept.
std::optional<std::string> name_field(const Fields& fields, size_t max_characters);
std::string required_name(const Fields& fields, size_t max_characters);

// These throw a Refusal.
int64_t number_in(std::string_view text, std::string_view what);
size_t target_length(std::string_view text);

void send_done(const Call& call);

}  // namespace ludus::api
