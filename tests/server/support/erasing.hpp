#pragma once

#include <fstream>

#include "common/files/files.hpp"
#include "server/store/copies.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {

// A Classroom for looking at the data folder, and for restoring it.
class Erasing : public Classroom {
 protected:
  using Files = std::vector<std::string>;

  // The files of the data folder that have the text in any of their bytes.
  Files files_with(std::string_view text) const {
    Files found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(database_file().parent_path())) {
      if (entry.is_regular_file() && read_file(entry).value().find(text) != std::string::npos) {
        found.push_back(entry.path().filename());
      }
    }
    return found;
  }

  void erase(const std::string& name) { teach("DELETE", in_class("/pupils/" + id_of_pupil(name))); }
  Json pupil_names() { return column(teach("GET", in_class()).at("pupils"), "name"); }

  // "ok", or the refusal's reason or else its code.
  std::string greeting(const std::string& token, const std::string& name) {
    const Json reply = connect().request("hello", {{"protocol", 1}, {"token", token}, {"name", name}});
    return reply.value("reason", reply.value("code", "ok"));
  }

  // The same player on a new connection, under another name.
  Client& renamed(Client& client, const std::string& name) {
    client.ok("room.leave");
    Client& again = connect();
    again.token = client.token;
    again.ok("hello", {{"protocol", 1}, {"token", client.token}, {"name", name}});
    return again;
  }

  // Enters the public table of Target Word, and leaves the room.
  void win_at_break(Client& client) {
    game({&client});
    EXPECT_EQ(client.probe(target_of(0)), "found");
    client.ok("room.leave");
  }

  Json public_names() { return column(top("?per=game"), "name"); }

  std::filesystem::path daily_copy() {
    runtime().pass(24h);
    backups().tick();
    runtime().run_until_idle();
    return store::daily_copy_of(database_file(), runtime().wall_time());
  }

  // A copy that the server cannot reach.
  std::filesystem::path download() {
    const std::filesystem::path file = elsewhere.path() / "copy.db";
    std::ofstream(file, std::ios::binary) << as_admin("GET", "backup").file->rdbuf();
    return file;
  }

  // Gives the folder of the replaced database.
  std::filesystem::path restore(const std::filesystem::path& copy) {
    std::optional<std::filesystem::path> former;
    while_down([&] { former = store::restore_database(copy, database_file(), runtime().wall_time()); });
    wait(0s);
    return former.value();
  }

  static int64_t ask(const std::filesystem::path& file, const char* sql) {
    return store::Database(file, store::Database::Access::read).number(sql);
  }

  TempFolder elsewhere;
};

}  // namespace ludus::test
