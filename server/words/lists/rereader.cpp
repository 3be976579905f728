#include "server/words/lists/rereader.hpp"

#include <spdlog/spdlog.h>

#include "common/text/unicode.hpp"
#include "server/words/lists/rows.hpp"

namespace ludus::words {
namespace {

void reread_after(store::Store& store, const ListKind& kind, int64_t last_id);

// A write that is tried again and again on a full disk would fail the moves that share its commit.
void store_and_go_on(store::Store& store, const ListKind& kind, store::ListRow list) {
  const int64_t id = list.head.id;
  store.write([list = std::move(list)](store::Database& db) { store::update_reading(db, list); });
  store.when_settled([&store, &kind, id](bool stored) {
    if (stored) return reread_after(store, kind, id);
    spdlog::warn("A {} that was read anew could not be stored. The next start tries again.", kind.noun);
  });
}

void reread_after(store::Store& store, const ListKind& kind, int64_t last_id) {
  auto read = [&kind, last_id](store::Database& db) {
    auto list = store::load_next_outdated_list(db, kind.id, kind.reader_version, last_id);
    return list ? std::optional(read_anew(std::move(*list))) : std::nullopt;
  };
  auto finish = [&store, &kind](std::future<std::optional<store::ListRow>> work) {
    try {
      if (auto list = work.get()) store_and_go_on(store, kind, std::move(*list));
    } catch (const std::exception& error) {
      spdlog::error("Cannot load a {} to read it anew: {}", kind.noun, printable(error.what()));
    }
  };
  store.read(std::move(read), std::move(finish), Pool::backups);
}

}  // namespace

void reread_outdated_lists(Runtime& runtime, store::Store& store, const ListKind& kind) {
  if (!store::load_next_outdated_list(store.database(), kind.id, kind.reader_version, 0)) return;
  runtime.on_main([&store, &kind] { reread_after(store, kind, 0); });
}

}  // namespace ludus::words
