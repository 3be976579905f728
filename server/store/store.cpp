#include "server/store/store.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "server/store/copies.hpp"
#include "server/store/erasure.hpp"
#include "server/store/migrate.hpp"

namespace ludus::store {
namespace {

constexpr std::chrono::seconds fresh_commit_time{5};
constexpr std::chrono::seconds hung_commit_time{10};

// SQLite would take a file that has been cut to nothing for a new database, and delete its log.
std::filesystem::path unless_emptied(const std::filesystem::path& file, WallTime now) {
  const auto size_of = [](const std::string& path) {
    std::error_code missing;
    const uintmax_t size = std::filesystem::file_size(path, missing);
    return missing ? std::nullopt : std::optional(size);
  };
  const bool has_copies = !daily_copies(file, now).empty();
  if (size_of(file) == 0 && (has_copies || size_of(file.string() + "-wal") > 0)) throw Damage("the file is empty");
  if (!size_of(file) && has_copies) {
    spdlog::warn("{} is missing, so the server starts with no data. To get it back, use --restore on a copy in {}.",
                 file.string(), set_aside_remains(file, now).string());
  }
  return file;
}

void copy_before_migrating(const std::filesystem::path& file, size_t format, WallTime now) {
  const auto copy = backups_folder(file) / fmt::format("format-{}-{}.db", format, date_for_names(now));
  try {
    copy_database(file, copy);
  } catch (const Damage&) {
    throw;
  } catch (const StorageError& error) {
    throw StorageError(fmt::format("it must be copied before it is migrated, but {}", error.what()));
  }
  spdlog::info("Migrating the database. {} is a copy of it as it was.", copy.string());
}

}  // namespace

Store::Store(Runtime& runtime, std::filesystem::path file)
    : runtime_(runtime),
      file_(std::move(file)),
      writer_(unless_emptied(file_, runtime.wall_time()), Database::Access::write),
      last_commit_begun_(runtime.now()) {
  writer_.set_folding_on_close(false);
  const size_t format = format_of(writer_, embedded::migrations());
  require_whole(writer_, file_);
  writer_.require_intact(Database::Check::quick);
  if (format > 0 && format < embedded::migrations().size()) copy_before_migrating(file_, format, runtime.wall_time());
  writer_.set_folding_on_close(true);
  loading([this] {
    migrate(writer_, embedded::migrations());
    const ErasedIds missing = ErasedIds::beside(file_).without(ErasedIds::in(writer_));
    if (!missing.is_empty()) writer_.transaction([&] { carry_out(writer_, missing); });
    may_need_wiping_ = !ErasedIds::in(writer_).is_empty();
  });
}

void Store::blame_the_file() {
  try {
    throw;
  } catch (const Unavailable&) {
    throw;
  } catch (const std::filesystem::filesystem_error&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const Damage&) {
    writer_.set_folding_on_close(false);
    throw;
  } catch (const std::exception& error) {
    writer_.set_folding_on_close(false);
    throw Damage(fmt::format("something in it cannot be read: {}", error.what()));
  }
}

void Store::write(Write write) {
  gathered_writes_.push_back(std::move(write));
  if (std::exchange(busy_, true)) return;
  last_commit_begun_ = runtime_.now();
  // Waiting for the tasks that are already queued lets their writes share the commit.
  runtime_.on_main([this] { commit_gathered(); });
}

void Store::when_settled(Settled callback) {
  if (busy_) {
    gathered_callbacks_.push_back(std::move(callback));
  } else {
    callback(true);
  }
}

void Store::check_recovery() {
  // A crash may have cut the wiping short. It starts only now, since loading uses the writer's connection.
  if (std::exchange(may_need_wiping_, false)) wiper_.start();
  if (failure_ && !busy_) write(touch);
  if (is_healthy()) wiper_.resume();
}

std::optional<std::string> Store::trouble() const {
  if (is_damaged_) return "the file is damaged";
  if (busy_ && runtime_.now() - last_commit_begun_ > hung_commit_time) return "the disk does not answer";
  return failure_;
}

void Store::examine(Task done) {
  if (busy_ || !is_healthy() || runtime_.now() - last_commit_begun_ < fresh_commit_time) return done();
  write(touch);
  when_settled([done = std::move(done)](bool) { done(); });
}

void Store::report(const Damage& damage) {
  if (is_damaged_.exchange(true)) return;
  spdlog::error("Cannot use {}: {}. Nothing more is written to it. Stop the server, and use --restore on a copy in {}.",
                file_.string(), damage.what(), backups_folder(file_).string());
  runtime_.on_writer([this] { writer_.set_folding_on_close(false); });
}

void Store::erase(Write write) {
  this->write(std::move(write));
  when_settled([this](bool stored) {
    if (!stored) return;
    wiper_.start();
    if (erasure_observer_) erasure_observer_();
  });
}

void Store::commit_gathered() {
  committing_callbacks_ = std::exchange(gathered_callbacks_, {});
  if (gathered_writes_.empty()) return settle(true);
  last_commit_begun_ = runtime_.now();
  runtime_.on_writer([this, writes = std::exchange(gathered_writes_, {})]() mutable {
    const auto start = std::chrono::steady_clock::now();
    std::optional<std::string> failure;
    try {
      if (is_damaged_) throw StorageError("the file is damaged");
      watching_for_damage([&] {
        writer_.transaction([&] {
          for (const Write& write : writes) write(writer_);
        });
      });
    } catch (const std::exception& error) {
      failure = error.what();
    }
    // The writes go back, since memory is freed quickest by the thread that allocated it.
    runtime_.on_main([this, failure, time = std::chrono::steady_clock::now() - start, spent = std::move(writes)] {
      if (commit_observer_) commit_observer_(time, !failure);
      note_outcome(failure);
      settle(!failure);
    });
  });
}

void Store::note_outcome(std::optional<std::string> failure) {
  if (failure && is_healthy()) spdlog::error("Cannot save to {}: {}. Games wait.", file_.string(), *failure);
  if (!failure && failure_) spdlog::info("Saving works again.");
  failure_ = std::move(failure);
}

void Store::settle(bool stored) {
  std::vector<Settled> callbacks = std::exchange(committing_callbacks_, {});
  if (!stored) {
    gathered_writes_.clear();
    std::ranges::move(gathered_callbacks_, std::back_inserter(callbacks));
    gathered_callbacks_.clear();
    std::ranges::reverse(callbacks);
  }
  for (const Settled& callback : callbacks) callback(stored);
  busy_ = !gathered_writes_.empty() || !gathered_callbacks_.empty();
  const Millis wait = last_commit_begun_ + busy_commit_interval - runtime_.now();
  if (!gathered_writes_.empty() && wait > Millis()) return runtime_.on_main_after(wait, [this] { commit_gathered(); });
  if (busy_) commit_gathered();
}

std::shared_ptr<Database> Store::borrow_reader() {
  const std::scoped_lock lock(readers_mutex_);
  if (idle_readers_.empty()) idle_readers_.push_back(std::make_unique<Database>(file_, Database::Access::read));
  Database* reader = idle_readers_.back().release();
  idle_readers_.pop_back();
  return {reader, [this](Database* returned) {
            const std::scoped_lock returning(readers_mutex_);
            idle_readers_.emplace_back(returned);
          }};
}

}  // namespace ludus::store
