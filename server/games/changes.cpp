#include "server/games/changes.hpp"

namespace ludus::games {
namespace {

// Paths are ours and never need escaping.
void append_operation(std::string& operations, std::string_view op, std::string_view path, const Json& value) {
  if (!operations.empty()) operations += ',';
  operations.append(R"({"op":")").append(op).append(R"(","path":")").append(path);
  operations.append(R"(","value":)").append(to_text(value)).append("}");
}

}  // namespace

void Changes::add(std::string_view path, const Json& value) { append_operation(shared_, "add", path, value); }

void Changes::replace(std::string_view path, const Json& value) { append_operation(shared_, "replace", path, value); }

std::string& Changes::own(Seat seat) {
  if (own_.size() <= seat) own_.resize(seat + 1);
  return own_[seat];
}

void Changes::add_for(Seat seat, std::string_view path, const Json& value) {
  append_operation(own(seat), "add", path, value);
}

void Changes::replace_for(Seat seat, std::string_view path, const Json& value) {
  append_operation(own(seat), "replace", path, value);
}

void Changes::remove_for(Seat seat, std::string_view path) {
  std::string& operations = own(seat);
  operations.append(operations.empty() ? "" : ",").append(R"({"op":"remove","path":")").append(path).append("\"}");
}

void Changes::replace_standing(Seat seat, const std::string& path, const Json& value) {
  if (!held_) return replace(path, value);
  replace_for(seat, path, value);
  (*held_)[path] = value;
}

std::string Changes::operations_for(std::optional<Seat> viewer) const {
  if (!viewer || *viewer >= own_.size() || own_[*viewer].empty()) return shared_;
  return shared_.empty() ? own_[*viewer] : shared_ + ',' + own_[*viewer];
}

}  // namespace ludus::games
