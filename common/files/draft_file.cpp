#include "common/files/draft_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <utility>

namespace ludus {

DraftFile::DraftFile(std::filesystem::path file)
    : file_(std::move(file)), draft_(file_.string() + ".XXXXXX"), descriptor_(::mkostemp(draft_.data(), O_CLOEXEC)) {
  if (descriptor_ < 0) fail();
}

DraftFile::~DraftFile() {
  ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void DraftFile::write(std::string_view piece) const {
  while (!piece.empty()) {
    const ssize_t written = ::write(descriptor_, piece.data(), piece.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) piece.remove_prefix(static_cast<size_t>(written));
  }
}

void DraftFile::finish() {
  if (::fsync(descriptor_) != 0 || ::rename(draft_.c_str(), file_.c_str()) != 0) fail();
  draft_.clear();
}

void DraftFile::fail() const {
  const std::error_code cause(errno, std::generic_category());
  throw std::filesystem::filesystem_error("cannot write", file_, cause);
}

}  // namespace ludus
