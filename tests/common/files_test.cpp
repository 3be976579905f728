#include "common/files/files.hpp"

#include <gtest/gtest.h>

#include "protocol/data_folder.hpp"
#include "tests/support/temp_folder.hpp"

namespace ludus::test {
namespace {

TEST(Files, APrivateFileIsReplacedWholeAndOnlyItsOwnerCanReadIt) {
  const TempFolder folder;
  const auto file = folder.path() / "secret";
  write_private_file(file, "a longer first version");
  write_private_file(file, "second");
  EXPECT_EQ(read_file(file), "second");
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, AMissingFileOrAFolderReadsAsNothing) {
  const TempFolder folder;
  EXPECT_FALSE(read_file(folder.path() / "missing"));
  EXPECT_FALSE(read_file(folder.path()));
}

TEST(Files, ALockHasOneHolderAtATime) {
  const TempFolder folder;
  const auto file = folder.path() / "lock";
  EXPECT_FALSE(FileLock::is_held(file));
  auto first = FileLock::try_acquire(file);
  ASSERT_TRUE(first);
  EXPECT_TRUE(FileLock::is_held(file));
  EXPECT_FALSE(FileLock::try_acquire(file));
  first.reset();
  EXPECT_TRUE(FileLock::try_acquire(file));
}

TEST(DataFolder, TheUrlOfAServerThatHasDiedIsNotGiven) {
  const TempFolder temp;
  const DataFolder folder{temp.path()};
  write_private_file(folder.url_file(), "http://127.0.0.1:1\n");
  auto lock = FileLock::try_acquire(folder.lock_file());
  EXPECT_EQ(folder.running_server_url(), "http://127.0.0.1:1");
  lock.reset();
  EXPECT_FALSE(folder.running_server_url());
}

TEST(DataFolder, ATokenFileSavedByAWindowsEditorReadsClean) {
  const TempFolder temp;
  const DataFolder folder{temp.path()};
  write_private_file(folder.admin_token_file(), "\xEF\xBB\xBFsesame \r\n\r\n");
  EXPECT_EQ(folder.admin_token(), "sesame");
}

}  // namespace
}  // namespace ludus::test
