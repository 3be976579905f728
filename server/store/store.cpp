#include "server/store/store.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "server/store/migrate.hpp"

namespace ludus::store {

Store::Store(Runtime& runtime, std::filesystem::path file)
    : runtime_(runtime), file_(std::move(file)), writer_(file_, Database::Access::write) {
  migrate(writer_, embedded::migrations());
}

void Store::write(Write write) {
  gathered_writes_.push_back(std::move(write));
  if (std::exchange(busy_, true)) return;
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
  if (!healthy_ && !busy_) write(touch);
  if (healthy_ && log_needs_emptying_) empty_log();
}

void Store::empty_log_when_settled() {
  when_settled([this](bool stored) {
    if (stored) empty_log();
  });
}

// A long read can be in the way. It is then tried again later.
void Store::empty_log() {
  log_needs_emptying_ = false;
  runtime_.on_writer([this] {
    try {
      if (writer_.number("PRAGMA wal_checkpoint(TRUNCATE)") == 0) return;
    } catch (const StorageError& error) {
      spdlog::warn("Cannot empty the log of {}: {}.", file_.string(), error.what());
    }
    runtime_.on_main([this] { log_needs_emptying_ = true; });
  });
}

void Store::commit_gathered() {
  committing_callbacks_ = std::exchange(gathered_callbacks_, {});
  if (gathered_writes_.empty()) return settle(true);
  runtime_.on_writer([this, writes = std::exchange(gathered_writes_, {})] {
    std::optional<std::string> failure;
    try {
      writer_.transaction([&] {
        for (const Write& write : writes) write(writer_);
      });
    } catch (const std::exception& error) {
      failure = error.what();
    }
    runtime_.on_main([this, failure] {
      if (failure && healthy_) spdlog::error("Cannot save to {}: {}. Games wait.", file_.string(), *failure);
      if (!failure && !healthy_) spdlog::info("Saving works again.");
      healthy_ = !failure;
      settle(healthy_);
    });
  });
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
