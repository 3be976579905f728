#pragma once

#include <span>

#include "common/latin/inflect.hpp"

namespace ludus::latin {

// Adds spellings to one slot. The first has the given use, and the rest are alternatives.
class SlotFiller {
 public:
  SlotFiller(std::vector<Form>& forms, Slot slot, Use use)
      : forms_(forms), slot_(slot), use_(use), first_(std::ssize(forms)) {}

  void add(std::string_view stem, std::string_view ending);

  // "|" separates the endings.
  void add_each(std::string_view stem, std::string_view endings);

 private:
  std::vector<Form>& forms_;
  Slot slot_;
  Use use_;
  std::ptrdiff_t first_;
};

// The forms of a word whose stem is empty. Working them out once makes each real word quick.
using EndingTable = std::vector<Form>;

// Adds the stem with each ending. No form is put before pupils more readily than `use` allows.
void add_endings(std::vector<Form>& forms, std::string_view stem, std::span<const Form> endings, Use use);

// The same for the endings of an adjective, whose cases, numbers and genders join the features of `kind`.
void add_declined(std::vector<Form>& forms, Slot kind, std::string_view stem, std::span<const Form> endings, Use use);

}  // namespace ludus::latin
