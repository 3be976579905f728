#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "server/net/service.hpp"

namespace ludus::api {

struct WebFile {
  std::string type;
  std::string hash;
  std::string_view plain;
  std::optional<std::string_view> gzip;
};

// The browser client's files by their path. Those of the pages are "/" and "/teach".
using WebFiles = std::map<std::string, WebFile, std::less<>>;

// A bundle is a line of JSON that lists the files, and then their bytes. The result points into it.
WebFiles read_web_bundle(std::string_view bundle);

// Both compress the file if the request allows it.
net::HttpResponse whole_file(const WebFile& file, const net::RequestHeaders& request);
net::HttpResponse file_unless_cached(const WebFile& file, const net::RequestHeaders& request);

std::string gzip_of(std::string plain);

}  // namespace ludus::api
