#include "tests/support/temp_folder.hpp"

#include "common/files/files.hpp"
#include "common/random/token.hpp"

namespace ludus::test {

TempFolder::TempFolder() : path_(std::filesystem::temp_directory_path() / ("ludus-test-" + new_token())) {
  create_private_folder(path_);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace ludus::test
