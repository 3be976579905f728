#include "tests/server/support/rig.hpp"

#include "common/text/ascii.hpp"
#include "protocol/protocol.hpp"
#include "server/api/routes.hpp"
#include "tests/server/support/schemas.hpp"

namespace ludus::test {
namespace {

// Where the OpenAPI document has the schema of this answer.
std::string documented_schema(const net::HttpRequest& request, int status) {
  if (status != 200) return "/components/schemas/Error";
  const api::Route& route = *api::find_route(request.method, api::path_of(request.target));
  const auto answer = Json::json_pointer("/paths") / route.path / ascii_lower(request.method) / "responses" / "200" /
                      "content" / "application/json" / "schema";
  return answer.to_string();
}

}  // namespace

std::string HttpResult::header(std::string_view name) const {
  const auto found = std::ranges::find(headers, name, &std::pair<std::string, std::string>::first);
  return found == headers.end() ? "" : found->second;
}

void Rig::start() {
  server_.emplace(runtime_, database_file(), hosting::RoomSettings{max_rooms, solo}, site, web_files, limits);
}

Client& Rig::connect() { return clients_.emplace_back(*this); }

Client& Rig::player(const std::string& name) {
  Client& client = connect();
  client.token = client.ok("hello", {{"protocol", protocol_version}, {"name", name}}).at("token");
  return client;
}

std::string Rig::lobby(const std::vector<Client*>& players, const Json& options) {
  std::string code;
  for (Client* client : players) {
    if (code.empty()) {
      code = client->ok("room.create", {{"game", game_id}, {"options", options}}).at("room");
    } else {
      client->ok("room.join", {{"room", code}});
    }
  }
  runtime_.run_until_idle();
  return code;
}

std::string Rig::game(const std::vector<Client*>& players, const Json& options) {
  std::string code = lobby(players, options);
  players.front()->ok("room.start");
  return code;
}

void Rig::wait(Millis time) {
  runtime_.pass(time);
  for (Client& client : clients_) client.count_down(time);
  server_->tick();
  runtime_.run_until_idle();
}

void Rig::kill() {
  for (Client& client : clients_) client.forget_connection();
  runtime_.discard_tasks();
  runtime_.hold_writer(false);
  server_.reset();
}

void Rig::while_down(const Task& task) {
  kill();
  task();
  start();
}

void Rig::crash(Millis down_for) {
  while_down([&] { runtime_.pass(down_for); });
}

void Rig::start_on(const std::string& sql) {
  while_down([&] {
    std::filesystem::remove(database_file());
    store::Database(database_file(), store::Database::Access::write).run_script(sql);
  });
}

HttpResult Rig::http(net::HttpRequest request) {
  request.client = peer;
  std::optional<net::HttpResponse> response = api().screen(request);
  if (!response) api().handle(request, [&response](net::HttpResponse given) { response = std::move(given); });
  runtime_.run_until_idle();
  HttpResult result{response.value()};
  if (result.content_type == "application/json" && !result.body.empty()) {
    EXPECT_EQ(schema_faults(result.json(), "openapi.json", documented_schema(request, result.status)), "");
  }
  return result;
}

net::HttpRequest Rig::admin_request(const std::string& method, const std::string& below_admin,
                                    const std::string& body) {
  return {method, "/api/v1/admin/" + below_admin, std::string("Bearer ") + WholeServer::admin_token, body};
}

HttpResult Rig::as_admin(const std::string& method, const std::string& below_admin, const std::string& body) {
  return http(admin_request(method, below_admin, body));
}

void Rig::set_targets(const std::string& lines) {
  EXPECT_EQ(admin("DELETE", "3").status, 200);
  EXPECT_EQ(admin("POST", "3", lines).json().at("skipped").size(), 0U);
}

Json Rig::top(const std::string& query) {
  return get("/api/v1/leaderboards/target-word-3" + query).json().at("entries");
}

std::string Rig::target_of(size_t seat) {
  store::Rows deal = database().query("SELECT events FROM journal ORDER BY game DESC, id LIMIT 1");
  return deal.next() ? Json::parse(deal.text(0)).at(0).at("targets").at(seat) : "";
}

}  // namespace ludus::test
