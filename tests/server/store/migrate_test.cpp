#include "server/store/migrate.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/temp_folder.hpp"

namespace ludus::test {
namespace {

class Migrate : public testing::Test {
 protected:
  static constexpr std::array<EmbeddedFile, 3> steps = {{{"1", "CREATE TABLE a (x); INSERT INTO a VALUES (1)"},
                                                         {"2", "UPDATE a SET x = x + 10"},
                                                         {"3", "UPDATE a SET x = 0; NONSENSE"}}};

  void migrate_to(size_t version) { store::migrate(database, EmbeddedFiles(steps).first(version)); }

  auto migration_to(size_t version) {
    return [this, version] { migrate_to(version); };
  }

  TempFolder folder;
  store::Database database{folder.path() / "test.db", store::Database::Access::write};
};

TEST_F(Migrate, EachMigrationRunsOnce) {
  migrate_to(1);
  migrate_to(2);
  migrate_to(2);
  EXPECT_EQ(database.number("SELECT x FROM a"), 11);
  EXPECT_EQ(database.number("PRAGMA synchronous"), 2) << "FULL";
}

TEST_F(Migrate, OneThatFailsChangesNothing) {
  EXPECT_THROW(migrate_to(3), store::StorageError);
  EXPECT_EQ(database.number("SELECT x FROM a"), 11);
  EXPECT_EQ(database.number("PRAGMA user_version"), 2);
}

TEST_F(Migrate, ADatabaseFromANewerReleaseIsRefused) {
  migrate_to(2);
  EXPECT_THAT(migration_to(1), testing::ThrowsMessage<store::StorageError>(testing::HasSubstr("newer release")));
}

TEST_F(Migrate, AnotherProgramsDatabaseIsRefused) {
  database.run_script("CREATE TABLE marks (x)");
  EXPECT_THAT(migration_to(1), testing::ThrowsMessage<store::StorageError>(testing::HasSubstr("another program")));
}

TEST(Migrations, AreNumberedWithoutGaps) {
  int number = 0;
  for (const EmbeddedFile& file : embedded::migrations()) {
    EXPECT_THAT(std::string(file.name), testing::StartsWith(fmt::format("{:04}_", ++number)));
  }
  EXPECT_GT(number, 0);
}

}  // namespace
}  // namespace ludus::test
