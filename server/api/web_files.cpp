#include "server/api/web_files.hpp"

#include "protocol/json.hpp"

namespace ludus::api {

WebFiles read_web_bundle(std::string_view bundle) {
  const size_t index_end = bundle.find('\n');
  const Json index = parse_json(bundle.substr(0, index_end));
  const auto bytes_at = [bytes = bundle.substr(index_end + 1)](const Json& range) {
    return bytes.substr(range.at(0).get<size_t>(), range.at(1).get<size_t>());
  };
  WebFiles files;
  for (const Json& entry : index.at("files")) {
    WebFile& file = files[entry.at("path").get<std::string>()];
    file = {.type = entry.at("type"), .hash = entry.at("hash"), .plain = bytes_at(entry.at("plain"))};
    if (entry.contains("gzip")) file.gzip = bytes_at(entry.at("gzip"));
  }
  return files;
}

}  // namespace ludus::api
