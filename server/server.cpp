#include "server/server.hpp"

#include <mimalloc.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/files/files.hpp"
#include "common/random/token.hpp"
#include "common/text/ascii.hpp"
#include "server/api/api.hpp"
#include "server/banner.hpp"
#include "server/net/addresses.hpp"
#include "server/net/listener.hpp"
#include "server/store/draft_copy.hpp"
#include "server/upkeep.hpp"

namespace ludus::embedded {
EmbeddedFiles web_bundle();
}  // namespace ludus::embedded

namespace ludus {
namespace {

// Each connection is an open file, and the usual soft limit is 1,024. Some files are kept back for the database.
Limits within_open_file_limit(Limits limits) {
  constexpr rlim_t own_files = 64;
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return limits;
  if (const rlimit raised{files.rlim_max, files.rlim_max}; ::setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  const rlim_t available = files.rlim_cur - std::min(own_files, files.rlim_cur / 2);
  if (available < limits.max_connections) {
    spdlog::info("The system allows {} open files, so the server takes {} connections.", files.rlim_cur, available);
    limits.max_connections = available;
  }
  return limits;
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

// With a JSON log, all that the server prints is JSON, and holds no key.
void announce(const Settings& settings, const api::Site& site, const std::string& teacher_key) {
  const std::string text = settings.log.is_json() ? json_log_line("info", listening_line(site))
                                                  : banner(settings, site, teacher_key, output_takes_colour());
  std::fputs(text.c_str(), stdout);
  std::fflush(stdout);
  if (settings.admin_token && settings.admin_token->size() < api::safe_token_length) {
    spdlog::warn("The admin token has fewer than {} characters, so it could be guessed.", api::safe_token_length);
  }
}

}  // namespace

void run_server(const Settings& settings) {
  const FileLock lock = claim(settings.folder);
  store::remove_drafts_in(settings.folder.path);
  net::EventLoop loop;
  net::Listener listener(loop, settings.bind, settings.port);
  store::Store store(loop, settings.folder.database());
  auto words = store.loading([&] { return words::WordBank(loop, store, settings.rooms.solo); });
  auto rooms = store.loading([&] { return rooms::Rooms(loop, store, words); });
  auto hosted = store.loading([&] { return hosting::HostedRooms(rooms, settings.rooms); });
  auto school = store.loading([&] { return school::School(rooms, hosted.competition()); });
  store.loading([&] { rooms.require_all_restored(); });
  const std::string teacher_key =
      settings.hides_teacher_link ? "" : own_teacher_key(settings.folder, school.teachers());
  const api::Site site{settings.site, listener.address(), listener.port(),
                       [with_ipv6 = listener.takes_ipv6()] { return net::lan_addresses(with_ipv6); }};
  const api::WebFiles web_files = api::read_web_bundle(embedded::web_bundle().front().content);
  const Limits limits = within_open_file_limit(settings.limits);
  store::Backups backups(loop, store, settings.kept_backups);
  api::Metrics metrics(store, backups, rooms, [&listener] { return listener.traffic(); });
  api::Api api({loop, store, words, rooms, hosted, school, site, web_files, limits, backups, metrics},
               admin_token_for(settings));
  listener.serve(api, limits, settings.proxies, settings.school_network);
  const net::DiscoveryResponder responder(loop, settings.for_discovery, listener.bound_address(), listener.port(),
                                          settings.site.public_url ? settings.site.public_url->url() : "");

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
  loop.on_waking([&rooms](Millis) { rooms.resend_clocks(); });
  loop.every(rooms::tick_interval, [&] {
    rooms.tick();
    hosted.tick();
    school.tick();
    backups.tick();
    const std::chrono::seconds patience(settings.exit_when_idle_seconds);
    if (patience.count() > 0 && loop.now() - listener.idle_since().value_or(loop.now()) >= patience) stop();
  });
  // The allocator looks at its emptied pages only when it needs another, so a server at rest would keep them.
  // Each thread has its own, and those that deal games have many. A pool's idle threads take tasks by turns.
  loop.every(std::chrono::seconds(1), [&loop] {
    const Task free_emptied_pages = [] { mi_collect(false); };
    free_emptied_pages();
    for (const Pool pool : {Pool::school, Pool::school, Pool::rooms, Pool::rooms})
      loop.on_pool(pool, free_emptied_pages);
  });

  write_private_file(settings.folder.url_file(), local_url(listener.address(), listener.port()) + '\n');
  announce(settings, site, teacher_key);
  if (rooms.count() > 0) spdlog::info("Restored {}.", count_of(static_cast<int64_t>(rooms.count()), "room"));
  loop.run();
}

}  // namespace ludus
