#include "server/upkeep.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <iostream>

#include "common/text/unicode.hpp"
#include "protocol/json.hpp"
#include "server/api/origin.hpp"
#include "server/banner.hpp"
#include "server/net/health_check.hpp"
#include "server/store/copies.hpp"
#include "server/store/erased_ids.hpp"

namespace ludus {
namespace {

WallTime wall_clock() { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }

// Standard input as a file in the data folder, which may be the only place that can be written to.
class SavedInput {
 public:
  explicit SavedInput(const DataFolder& folder) : path_(folder.path / "input.partial") {}
  SavedInput(const SavedInput&) = delete;
  SavedInput& operator=(const SavedInput&) = delete;
  ~SavedInput() {
    std::error_code ignored;
    for (const char* suffix : {"", "-wal", "-shm"}) std::filesystem::remove(path_.string() + suffix, ignored);
  }

  const std::filesystem::path& read() const {
    if (::isatty(STDIN_FILENO)) throw store::StorageError("that is a terminal, and not a file");
    std::ofstream file(path_, std::ios::binary);
    std::array<char, 65536> block{};
    while (std::cin.read(block.data(), block.size()).gcount() > 0) file.write(block.data(), std::cin.gcount());
    if (!file.flush()) throw std::filesystem::filesystem_error("cannot write", path_, {errno, std::generic_category()});
    return path_;
  }

 private:
  std::filesystem::path path_;
};

// The service could not open what root had made in its folder.
void give_to_owner(const DataFolder& folder, const std::optional<std::filesystem::path>& former) {
  struct stat owned = {};
  if (::geteuid() != 0 || ::stat(folder.path.c_str(), &owned) != 0) return;
  const auto backups = store::backups_folder(folder.database());
  const auto erased_ids = store::ErasedIds::file_beside(folder.database());
  const auto aside = former.value_or(backups);
  for (const auto& path :
       {folder.lock_file(), folder.database(), erased_ids, backups, aside, aside / erased_ids.filename()}) {
    if (::lchown(path.c_str(), owned.st_uid, owned.st_gid) != 0 && errno != ENOENT) {
      throw std::filesystem::filesystem_error("cannot write", path, {errno, std::generic_category()});
    }
  }
}

// An absolute path, or SQLite might take the name for a URI.
std::filesystem::path readable_backup(const std::string& typed, const DataFolder& folder) {
  if (!std::ifstream(typed)) throw store::StorageError(std::generic_category().message(errno));
  auto file = std::filesystem::absolute(typed);
  // A replaced database has a folder of its own.
  if (std::filesystem::is_directory(file)) file /= folder.database().filename();
  if (!std::filesystem::is_regular_file(file)) throw store::StorageError("it is not a file");
  return file;
}

void require_database(const std::filesystem::path& file) {
  constexpr std::string_view signature = "SQLite format 3";
  std::string start(signature.size(), '\0');
  if (std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start)) && start != signature) {
    throw store::StorageError("it is not a database. If it is compressed, unpack it first");
  }
}

}  // namespace

FileLock claim(const DataFolder& folder) {
  create_private_folder(folder.path);
  auto lock = FileLock::try_acquire(folder.lock_file());
  if (!lock) {
    throw std::runtime_error(
        fmt::format("Another server is already using the data folder {}{}. Stop it, or choose another with --data-dir.",
                    folder.path.string(), folder.running_server_url() ? ", at " + *folder.running_server_url() : ""));
  }
  std::filesystem::remove(folder.url_file());
  return std::move(*lock);
}

void check_health(const DataFolder& folder) {
  const auto url = folder.running_server_url();
  if (!url) {
    throw std::runtime_error(
        fmt::format("No server is ready on the data folder {}, or this user may not read it.", folder.path.string()));
  }
  const api::Origin server = api::parse_origin(*url);
  net::HttpResponse answer;
  try {
    answer = net::ask_for_health(server.host, server.port);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("The server at {} does not answer: {}.", *url, error.what()));
  }
  if (answer.status != 200) throw std::runtime_error(parse_json(answer.body).value("message", "It is not well."));
  fmt::print("The server at {} is well.\n", *url);
}

void restore(const DataFolder& folder, const std::string& backup) {
  const std::string name = backup == "-" ? "standard input" : backup;
  std::optional<std::filesystem::path> former;
  try {
    std::filesystem::path file;
    if (backup != "-") file = readable_backup(backup, folder);
    const FileLock lock = claim(folder);
    give_to_owner(folder, std::nullopt);
    const SavedInput input(folder);
    if (backup == "-") file = input.read();
    require_database(file);
    former = store::restore_database(file, folder.database(), wall_clock());
    give_to_owner(folder, former);
  } catch (const store::StorageError& error) {
    throw std::runtime_error(fmt::format("Cannot restore {}: {}. Nothing has been changed.", name, error.what()));
  }
  fmt::print("Restored {} to {}. You can start the server.\n", printable(name), printable(folder.database().string()));
  if (former) fmt::print("The database that was there is now in {}.\n", printable(former->string()));
}

std::string advice_on_damage(const DataFolder& folder) {
  auto copies = store::daily_copies(folder.database(), wall_clock());
  while (!copies.empty() && !store::is_sound_copy(copies.back())) copies.pop_back();
  return fmt::format("It has been left as it is. To go back to {}: ludus-server --data-dir {} --restore {}",
                     copies.empty() ? "a backup" : "the newest sound daily copy",
                     quoted_for_shell(folder.path.string()),
                     copies.empty() ? "FILE" : quoted_for_shell(copies.back().string()));
}

}  // namespace ludus
