#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <fstream>

#include "common/files/files.hpp"
#include "common/text/qr_picture.hpp"
#include "protocol/data_folder.hpp"
#include "server/store/database.hpp"
#include "tests/e2e/wire.hpp"
#include "tests/support/server_process.hpp"

namespace ludus::test {
namespace {

class Start : public testing::Test {
 protected:
  // Later flags win, so a test can replace any of these.
  Command command(const std::vector<std::string>& flags = {}) const {
    Command server{{program_path("ludus-server"), "--bind", "127.0.0.1", "--port", "0", "--data-dir", folder.path}};
    server.arguments.insert(server.arguments.end(), flags.begin(), flags.end());
    return server;
  }

  // The script gets the command of a server that soon stops by itself.
  Command in_shell(const std::string& script) const {
    Command shell = command({"--exit-when-idle", "1"});
    shell.arguments.insert(shell.arguments.begin(), {"/bin/bash", "-c", script, "-"});
    return shell;
  }

  void expect_one_line(const std::vector<std::string>& flags, const std::string& cause) const {
    const Finished finished = run(command(flags));
    EXPECT_EQ(finished.status, finished.errors.ends_with("See --help.\n") ? 2 : 1);
    EXPECT_EQ(finished.output, "");
    EXPECT_THAT(finished.errors, testing::HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(finished.errors, '\n'), 1) << finished.errors;
  }

  static bool is_admin(uint16_t port, const std::string& token) {
    return http_json(port, "GET", "/api/v1/admin/targets/3", "", token).contains("total");
  }

  TempFolder temp;
  DataFolder folder{temp.path() / "new" / "data"};
};

TEST_F(Start, APortInUseIsOneClearLine) {
  const ServerProcess other;
  expect_one_line({"--port", std::to_string(other.port())}, "the port is already in use");
}

TEST_F(Start, ASecondServerOnAFolderIsOneClearLineAndHarmsNothing) {
  const ServerProcess other;
  expect_one_line({"--data-dir", other.folder()}, "Another server is already using the data folder");
  EXPECT_EQ(DataFolder{other.folder()}.running_server_url(), other.url());
}

// Permissions would not stop root, but nobody can write to these.
TEST_F(Start, AnUnwritableFolderIsOneClearLine) {
  expect_one_line({"--data-dir", "/dev/null/data"}, "Cannot write to the data folder /dev/null/data");
  expect_one_line({"--data-dir", "/proc"}, "Cannot write to the data folder /proc");
}

TEST_F(Start, ADatabaseFromANewerReleaseIsOneClearLineAndIsLeftAlone) {
  create_private_folder(folder.path);
  store::Database(folder.database(), store::Database::Access::write).run_script("PRAGMA user_version = 9999");
  const auto before = read_file(folder.database());
  expect_one_line({}, "newer release");
  EXPECT_EQ(read_file(folder.database()), before);
}

TEST_F(Start, AFileThatIsNoDatabaseIsOneClearLineAndIsLeftAlone) {
  create_private_folder(folder.path);
  write_private_file(folder.database(), "Dear parents, the school will be closed on Monday.");
  expect_one_line({}, "not a database");
  EXPECT_THAT(read_file(folder.database()).value(), testing::StartsWith("Dear parents"));
}

TEST_F(Start, AStoredTextThatCannotBeReadIsReportedAsDamage) {
  Process first(command());
  port_of(first);
  first.signal(SIGTERM);
  first.wait();
  store::Database(folder.database(), store::Database::Access::write)
      .run_script(
          "INSERT INTO dictionaries VALUES ('a', 1); INSERT INTO dictionary_parts VALUES (1, 1, CAST(zeroblob(100) AS "
          "TEXT))");
  expect_one_line({}, "it is damaged (something in it cannot be read");
}

TEST_F(Start, ABadVariableIsNamedUnlessAFlagIsToBlame) {
  const auto errors_with = [this](const char* variable, const std::vector<std::string>& flags) {
    Command server = command(flags);
    server.environment.emplace_back(variable);
    return run(server).errors;
  };
  EXPECT_THAT(errors_with("LUDUS_KEEP_BACKUPS=seven", {}), testing::HasSubstr("LUDUS_KEEP_BACKUPS: \"seven\""));
  EXPECT_THAT(errors_with("LUDUS_KEEP_BACKUPS=7", {"--keep-backups=x"}), testing::HasSubstr("--keep-backups: \"x\""));
  EXPECT_THAT(errors_with("LUDUS_SOLO=maybe", {}), testing::HasSubstr("LUDUS_SOLO = maybe. Use 1"));
}

TEST_F(Start, EveryKindOfBadVariableIsRefused) {
  for (const std::string setting :
       {"LUDUS_BIND=127.0.0.1:7373", "LUDUS_PORT=http", "LUDUS_SERVER_NAME=\x01", "LUDUS_LOG_LEVEL=loud",
        "LUDUS_MAX_UPLOAD=32M", "LUDUS_NO_DISCOVERY=perhaps", "LUDUS_PUBLIC_URL=ftp://a", "LUDUS_TRUSTED_PROXY=a"}) {
    // A health check opens no port, whatever becomes of the setting.
    const Finished finished =
        run({{program_path("ludus-server"), "--health-check", "--data-dir", folder.path}, {setting}});
    EXPECT_EQ(finished.status, 2) << setting;
    EXPECT_THAT(finished.errors, testing::HasSubstr(setting.substr(0, setting.find('='))));
  }
}

TEST_F(Start, OnlyAMistypedTimeZoneGetsAWarning) {
  const auto log_with = [this](const std::string& zone) {
    Command server = command();
    server.environment.push_back("TZ=" + zone);
    Process process(server);
    port_of(process);
    process.signal(SIGTERM);
    EXPECT_EQ(process.wait(), 0);
    return process.errors();
  };
  EXPECT_THAT(log_with("Europe/Rom"), testing::HasSubstr(R"(warning: TZ: "Europe/Rom" is not a time zone)"));
  EXPECT_THAT(log_with("UTC+1"), testing::HasSubstr("lies west of Greenwich"));
  EXPECT_THAT(log_with("Europe/Rome"), testing::Not(testing::HasSubstr("TZ")));
}

TEST_F(Start, AnAdminTokenIsNotLeftInTheProcessList) {
  Process server(command({"--admin-token=barley", "--admin-token", "sesame"}));
  EXPECT_TRUE(is_admin(port_of(server), "sesame"));
  std::string arguments;
  std::getline(std::ifstream(fmt::format("/proc/{}/cmdline", server.pid())), arguments);
  std::ranges::replace(arguments, '\0', ' ');
  EXPECT_THAT(arguments, testing::EndsWith(" --admin-token=****** --admin-token ****** "));
}

TEST_F(Start, AFileThatTakesTheTeachersLinkIsClosedToOthers) {
  const auto output = temp.path() / "output";
  EXPECT_EQ(run(in_shell(R"(umask 022; exec "$@" >)" + output.string())).status, 0);
  EXPECT_THAT(read_file(output).value(), testing::HasSubstr("/teach#key="));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(output).permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(Start, TheSystemsJournalGetsNoTeachersLink) {
  const Finished finished = run(in_shell(R"(JOURNAL_STREAM=$(stat -Lc %d:%i /proc/$$/fd/1) exec "$@")"));
  EXPECT_THAT(finished.output, AllOf(testing::HasSubstr("teachers add"), testing::Not(testing::HasSubstr("key="))));
}

TEST_F(Start, ABadFlagIsOneClearLine) {
  expect_one_line({"--port", "70000"}, "from 0 to 65535");
  expect_one_line({"--bind", "the school"}, "not an IP address, such as 0.0.0.0. See --help");
  expect_one_line({"--restore", ""}, "name is empty");
  expect_one_line({"--trusted-proxy", "proxy.test"}, "must be an IP address");
  expect_one_line({"--log-format", "xml"}, "text,json");
  expect_one_line({"--max-upload", "32M"}, "from 1024 to 33554432");
  expect_one_line({"--colour"}, "--colour");
  expect_one_line({"--public-url", "http://school/ludus"}, "no path");
  expect_one_line({"--public-url", "ftp://school"}, "must start with http");
  expect_one_line({"--public-url", "school:70000"}, "the port");
  expect_one_line({"--allow-origin", "http://a.test,null"}, R"(--allow-origin: cannot use "null")");
  expect_one_line({"--allow-origin", "https://*.test"}, "the host must be");
}

TEST_F(Start, TheTeachersLinkStaysTheSameUntilItsFileIsDeleted) {
  const auto printed_key = [this] {
    Process server(command());
    const uint16_t port = port_of(server);
    const std::string line = server.wait_for_line("/teach#key=");
    std::string key = line.substr(line.find('=') + 1);
    EXPECT_EQ(http_json(port, "GET", "/api/v1/teacher", "", key).value("id", ""), "own");
    EXPECT_FALSE(is_admin(port, key));
    return key;
  };
  const std::string first = printed_key();
  EXPECT_EQ(printed_key(), first);
  std::filesystem::remove(folder.teacher_key_file());
  EXPECT_NE(printed_key(), first);
}

TEST_F(Start, TheTeachersLinkCanBeLeftOut) {
  Process server(command({"--no-teacher-link"}));
  server.wait_for_line("Ctrl-C");
  EXPECT_THAT(server.output(), testing::Not(testing::HasSubstr("/teach")));
}

TEST_F(Start, TheTextLeadsWithTheBrowsersAddressAndItsQrCode) {
  Process server(command({"--public-url", "ludus.test"}));
  const Json invitation = http_json(port_of(server), "GET", "/api/v1/invitation");
  EXPECT_THAT(server.wait_for_line("browser"), testing::EndsWith(" http://ludus.test"));
  for (const std::string& line : qr_picture(invitation.at("qr"), 4, QrInk::light)) server.wait_for_line(line);
  server.wait_for_line("ludus --server ludus.test:80");
  server.wait_for_line("Ctrl-C");
  EXPECT_THAT(server.output(), testing::Not(testing::HasSubstr("\x1B")));
  EXPECT_LE(std::ranges::count(server.output(), '\n'), 30);
}

TEST_F(Start, TheTextSaysWhenNobodyElseCanUseTheAddress) {
  Process server(command());
  EXPECT_THAT(server.wait_for_line("browser"), testing::HasSubstr("on this machine only"));
}

TEST_F(Start, TheServerMakesAnAdminTokenAndKeepsItPrivate) {
  std::string token;
  for (int start = 0; start < 2; ++start) {
    Process server(command());
    const uint16_t port = port_of(server);
    if (start == 0) token = folder.admin_token().value();
    EXPECT_TRUE(is_admin(port, token));
    EXPECT_FALSE(is_admin(port, ""));
    server.wait_for_line(folder.admin_token_file().string());
    server.signal(SIGINT);
    EXPECT_EQ(server.wait(), 0);
    EXPECT_THAT(server.output() + server.errors(), testing::Not(testing::HasSubstr(token)));
  }
  using std::filesystem::perms;
  for (const auto& file : {folder.admin_token_file(), folder.database()}) {
    EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
  }
}

TEST_F(Start, FlagsCanComeFromTheEnvironment) {
  Process server(
      {{program_path("ludus-server")},
       {"LUDUS_BIND=127.0.0.1", "LUDUS_PORT=0", "LUDUS_ADMIN_TOKEN=sesame", "LUDUS_DATA_DIR=" + folder.path.string()}});
  EXPECT_TRUE(is_admin(port_of(server), "sesame"));
  EXPECT_TRUE(std::filesystem::exists(folder.database()));
  EXPECT_FALSE(folder.admin_token());
}

TEST_F(Start, TheNoticesShipInTheProgram) {
  EXPECT_THAT(run(command({"--notices"})).output,
              AllOf(testing::HasSubstr("Kevin Atkinson"), testing::HasSubstr("FONT SOFTWARE")));
}

TEST_F(Start, APrivateServerStopsByItself) { EXPECT_EQ(run(command({"--exit-when-idle", "1"})).status, 0); }

}  // namespace
}  // namespace ludus::test
