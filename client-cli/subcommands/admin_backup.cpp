#include <fmt/chrono.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstring>

#include "client-cli/subcommands/flags.hpp"
#include "client-cli/subcommands/school.hpp"
#include "common/text/local_time.hpp"

namespace ludus::client {
namespace {

// Gives the size of the copy.
size_t download_backup(const School& school, const HttpRequest::Sink& sink) {
  constexpr std::string_view signature = "SQLite format 3";
  std::string start;
  size_t bytes = 0;
  school.download("admin/backup", [&](std::string_view piece) {
    start += piece.substr(0, signature.size() - start.size());
    bytes += piece.size();
    sink(piece);
  });
  if (start != signature) {
    throw std::runtime_error(fmt::format("What the server at {} sent is not a database.", school.server().name()));
  }
  return bytes;
}

void print_backup(const School& school) {
  if (::isatty(STDOUT_FILENO) != 0) throw std::runtime_error("A backup is not text. Send it to a file or a pipe.");
  download_backup(school, [](std::string_view piece) {
    if (std::fwrite(piece.data(), 1, piece.size(), stdout) != piece.size()) {
      throw std::runtime_error(fmt::format("Cannot write the backup: {}.", std::strerror(errno)));
    }
  });
}

std::filesystem::path backup_file(const std::filesystem::path& typed) {
  const std::string dated = fmt::format("ludus-{:%Y-%m-%d-%H%M%S}.db", local_time(std::chrono::system_clock::now()));
  if (typed.empty() || std::filesystem::is_directory(typed)) return typed / dated;
  const DataFolder beside{typed.parent_path()};
  if (typed.string().starts_with(beside.database().string()) && std::filesystem::exists(beside.lock_file())) {
    throw std::runtime_error(fmt::format("{} belongs to a server's database. Choose another name.", typed.string()));
  }
  return typed;
}

void take_backup(const School& school) {
  if (school.typed().value == "-") return print_backup(school);
  size_t bytes = 0;
  const std::string file = school.save(backup_file(school.typed().value),
                                       [&](const HttpRequest::Sink& sink) { bytes = download_backup(school, sink); });
  school.show({{"file", file}, {"bytes", bytes}},
              {fmt::format("Saved a backup of {:.1f} MB as {}.", static_cast<double>(bytes) / 1e6, file)});
}

}  // namespace

void add_backup(CLI::App& admin, CommandLine& line) {
  SchoolAction action(admin, "backup", "Save a copy of the database, while games go on", take_backup, line);
  action.may_have("FILE", line.school.value, "A file, or a folder for a dated one; - is standard output")
      .flag("-y,--yes", line.school.yes, "Replace the file without asking");
  // A nightly job must fail when the server is down, and not save an empty database.
  action.command().preparse_callback([&line](size_t) { line.may_fall_back_on_private = false; });
  action.command().footer("To go back to a copy, stop the server and run: ludus-server --restore FILE");
}

}  // namespace ludus::client
