#pragma once

#include <gmock/gmock.h>

#include <list>

#include "tests/server/support/client.hpp"
#include "tests/server/support/fake_runtime.hpp"
#include "tests/server/support/whole_server.hpp"
#include "tests/support/temp_folder.hpp"

namespace ludus::test {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

struct HttpResult : net::HttpResponse {
  Json json() const { return Json::parse(body); }
  std::string header(std::string_view name) const;
};

// The whole server but its sockets, on a real database and a fake clock.
class Rig : public testing::Test {
 public:
  static constexpr size_t max_rooms = 40;
  static constexpr int requests_per_second = 100;

  Rig() { start(); }

  FakeRuntime& runtime() { return runtime_; }
  api::Api& api() { return server_->api; }
  words::WordBank& word_bank() { return server_->words; }
  rooms::Rooms& rooms() { return server_->rooms; }
  hosting::HostedRooms& hosted() { return server_->hosted; }
  school::School& school() { return server_->school; }
  store::Backups& backups() { return server_->backups; }
  store::Database& database() { return server_->store.database(); }

  // A connection that has not said hello.
  Client& connect();
  Client& player(const std::string& name);

  // A room of `game_id` with the players in that order.
  std::string lobby(const std::vector<Client*>& players, const Json& options = Json::object());
  std::string game(const std::vector<Client*>& players, const Json& options = Json::object());

  // Lets time pass in one step, and then ticks.
  void wait(Millis time);

  // The server dies, losing all that is not on disk, and starts again. Every client is left disconnected.
  void crash(Millis down_for = {});

  // The same, with something done meanwhile.
  void while_down(const Task& task);

  // The same, but it starts on a database that this SQL makes.
  void start_on(const std::string& sql);

  std::filesystem::path database_file() const { return folder_.path() / "test.db"; }

  void break_storage() { database().run_script("PRAGMA query_only = ON"); }
  void mend_storage() { database().run_script("PRAGMA query_only = OFF"); }

  // Both check a JSON answer against the OpenAPI document.
  HttpResult http(net::HttpRequest request);
  HttpResult get(const std::string& target) { return http({"GET", target}); }
  HttpResult as_admin(const std::string& method, const std::string& below_admin, const std::string& body = "");
  static net::HttpRequest admin_request(const std::string& method, const std::string& below_admin,
                                        const std::string& body);
  HttpResult admin(const std::string& method, const std::string& below_targets, const std::string& body = "") {
    return as_admin(method, "targets/" + below_targets, body);
  }

  // Makes these the only three-letter targets.
  void set_targets(const std::string& lines);
  Json top(const std::string& query = "");

  // The secret of a seat in the latest game, read from the database.
  std::string target_of(size_t seat);

  std::string game_id = "target-word";

  // What the server starts with, from the next crash on.
  bool solo = false;
  Limits limits{.requests_per_second = requests_per_second};

  // These take effect at once.
  net::Peer peer = net::peer_at("192.0.2.1");  // of new connections and requests
  api::Site site{.bound_address = "127.0.0.1", .port = 7373};
  api::WebFiles web_files;

 private:
  void kill();
  void start();

  TempFolder folder_;
  FakeRuntime runtime_;
  std::optional<WholeServer> server_;
  std::list<Client> clients_;
};

}  // namespace ludus::test
