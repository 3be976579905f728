#include "server/server.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/files/files.hpp"
#include "common/random/token.hpp"
#include "common/text/ascii.hpp"
#include "server/api/api.hpp"
#include "server/banner.hpp"
#include "server/net/addresses.hpp"

namespace ludus::embedded {
EmbeddedFiles web_bundle();
}  // namespace ludus::embedded

namespace ludus {
namespace {

// Each connection is an open file, and the usual soft limit is 1,024.
void raise_open_file_limit() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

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

std::string admin_token_for(const Settings& settings) {
  if (settings.admin_token) return *settings.admin_token;
  if (auto kept = settings.folder.admin_token()) return std::move(*kept);
  std::string token = new_token();
  write_private_file(settings.folder.admin_token_file(), token + '\n');
  return token;
}

// The link stays the same from one start to the next, until its key is revoked or its file is deleted.
std::string own_teacher_key(const DataFolder& folder, school::Teachers& teachers) {
  if (auto kept = folder.teacher_key(); kept && teachers.with_key(*kept) == teachers.named(school::own_teacher))
    return std::move(*kept);
  std::string key = new_token();
  write_private_file(folder.teacher_key_file(), key + '\n');
  teachers.set_key(school::own_teacher, key);
  return key;
}

bool output_takes_colour() {
  const auto variable = [](const char* name) { return std::string_view(std::getenv(name) ? std::getenv(name) : ""); };
  return ::isatty(STDOUT_FILENO) && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

void serve(const Settings& settings) {
  const FileLock lock = claim(settings.folder);
  net::EventLoop loop;
  net::Listener listener(loop, settings.bind, settings.port);
  store::Store store(loop, settings.folder.database());
  rooms::Rooms rooms(loop, store, settings.rooms);
  school::School school(loop, store, rooms);
  const std::string teacher_key =
      settings.hides_teacher_link ? "" : own_teacher_key(settings.folder, school.teachers());
  const api::Site site{settings.site, listener.address(), listener.port(), net::lan_addresses};
  const api::WebFiles web_files = api::read_web_bundle(embedded::web_bundle().front().content);
  api::Api api({loop, store, rooms, school, site, web_files}, admin_token_for(settings),
               settings.limits.requests_per_second);
  listener.serve(api, settings.limits);

  bool stopping = false;
  const auto stop = [&] {
    if (std::exchange(stopping, true)) return;
    spdlog::info("Stopping.");
    rooms.save_clocks();
    store.when_settled([&](bool) {
      listener.close();
      loop.on_main([&loop] { loop.stop(); });  // after the close frames have gone out
    });
  };
  loop.on_stop_signal(stop);
  loop.every(rooms::tick_interval, [&] {
    rooms.tick();
    school.tick();
    const std::chrono::seconds patience(settings.exit_when_idle_seconds);
    if (patience.count() > 0 && loop.now() - listener.idle_since().value_or(loop.now()) >= patience) stop();
  });

  write_private_file(settings.folder.url_file(), local_url(listener.address(), listener.port()) + '\n');
  std::fputs(banner(settings, site, teacher_key, output_takes_colour()).c_str(), stdout);
  std::fflush(stdout);
  if (rooms.count() > 0) spdlog::info("Restored {}.", count_of(static_cast<int64_t>(rooms.count()), "room"));
  loop.run();
}

}  // namespace

void run_server(const Settings& settings) {
  // The database holds every secret of the running games.
  ::umask(S_IRWXG | S_IRWXO);
  raise_open_file_limit();
  try {
    serve(settings);
  } catch (const store::StorageError& error) {
    throw std::runtime_error(
        fmt::format("Cannot use the database {}: {}.", settings.folder.database().string(), error.what()));
  } catch (const std::filesystem::filesystem_error& error) {
    throw std::runtime_error(fmt::format("Cannot write to the data folder {}: {}. Choose another with --data-dir.",
                                         settings.folder.path.string(), error.code().message()));
  }
}

}  // namespace ludus
