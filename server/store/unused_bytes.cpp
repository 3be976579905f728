#include "server/store/unused_bytes.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <span>

namespace ludus::store {
namespace {

// Any other kind of page starts with a page number or with zeros, so below this many pages it cannot pass for a tree's.
constexpr int64_t most_pages_told_apart = int64_t{1} << 25;

// The unused part lies between the cell pointers and the cells of a b-tree page, as in "Database File Format",
// section 1.6.
std::span<unsigned char> unused_part(std::span<unsigned char> page) {
  const auto two_bytes = [page](size_t at) { return size_t{page[at]} * 256 + page[at + 1]; };
  const bool is_interior = page[0] == 0x02 || page[0] == 0x05;
  const bool is_leaf = page[0] == 0x0A || page[0] == 0x0D;
  const size_t start = (is_leaf ? 8 : 12) + 2 * two_bytes(3);
  const size_t end = two_bytes(5);
  if (!(is_leaf || is_interior) || start >= end || end > page.size()) return {};
  return page.subspan(start, end - start);
}

void require_done(int code) {
  if (code != SQLITE_OK) throw Unavailable(sqlite3_errstr(code));
}

}  // namespace

std::optional<int64_t> wipe_unused_bytes(Database& database, int64_t first, int64_t count) {
  const int64_t pages = database.number("PRAGMA page_count");
  if (pages >= most_pages_told_apart) return std::nullopt;
  const int64_t page_size = database.number("PRAGMA page_size");
  const int64_t end = std::min(pages, first + count);
  // Closing a descriptor of our own would drop SQLite's locks on the file.
  sqlite3_file& file = database.open_file();
  std::vector<unsigned char> page(static_cast<size_t>(page_size));
  bool has_written = false;
  for (int64_t number = first; number < end; ++number) {
    require_done(file.pMethods->xRead(&file, page.data(), static_cast<int>(page_size), number * page_size));
    const std::span<unsigned char> unused = unused_part(page);
    if (std::ranges::all_of(unused, [](unsigned char byte) { return byte == 0; })) continue;
    std::ranges::fill(unused, 0);
    require_done(file.pMethods->xWrite(&file, unused.data(), static_cast<int>(unused.size()),
                                       number * page_size + (unused.data() - page.data())));
    has_written = true;
  }
  if (has_written) require_done(file.pMethods->xSync(&file, SQLITE_SYNC_NORMAL));
  // Or a page in the cache would bring its old bytes back.
  database.run_script("PRAGMA shrink_memory");
  return end < pages ? std::optional(end) : std::nullopt;
}

}  // namespace ludus::store
