#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ludus {

// An immutable, sorted set of words in one block of memory.
class WordList {
 public:
  WordList() = default;

  // Copies the words, which may come in any order and more than once.
  explicit WordList(std::vector<std::string_view> words);

  size_t size() const { return starts_.size() - 1; }
  std::string_view operator[](size_t index) const {
    return {letters_.data() + starts_[index], starts_[index + 1] - starts_[index]};
  }
  bool contains(std::string_view word) const;

  // Views into this list, in order.
  std::vector<std::string_view> words() const;

 private:
  std::string letters_;
  std::vector<uint32_t> starts_{0};
};

}  // namespace ludus
