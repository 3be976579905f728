#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ludus {

// A file that is written in pieces, and takes its name only once it is whole and on disk. Only its owner can read it.
// All of this throws filesystem_error.
class DraftFile {
 public:
  explicit DraftFile(std::filesystem::path file);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  void write(std::string_view piece) const;

  // Replaces any file of that name.
  void finish();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path file_;
  std::string draft_;  // empty once finished
  int descriptor_;
};

}  // namespace ludus
