#pragma once

#include <string>
#include <utility>

#include "common/random/token.hpp"
#include "server/api/web_files.hpp"

namespace ludus::api {

// An answer that never changes while the server runs. It is compressed once, and a browser may keep it.
class FixedJson {
 public:
  explicit FixedJson(std::string text) : plain_(std::move(text)), zipped_(gzip_of(plain_)), hash_(hash_token(plain_)) {}

  net::HttpResponse answer(const net::RequestHeaders& request) const {
    net::HttpResponse response = file_unless_cached({"application/json", hash_, plain_, zipped_}, request);
    response.headers.insert(response.headers.end(), {{"Cache-Control", "no-cache"}, {"Vary", "Accept-Encoding"}});
    return response;
  }

 private:
  std::string plain_;
  std::string zipped_;
  std::string hash_;
};

}  // namespace ludus::api
