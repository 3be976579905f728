#include "server/api/web_files.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include "protocol/json.hpp"
#include "server/api/negotiation.hpp"

namespace ludus::api {
namespace {

bool is_sent_zipped(const WebFile& file, const net::RequestHeaders& request) {
  return file.gzip && accepts_gzip(request.accept_encoding);
}

}  // namespace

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

net::HttpResponse whole_file(const WebFile& file, const net::RequestHeaders& request) {
  if (!is_sent_zipped(file, request)) return {.body = std::string(file.plain), .content_type = file.type};
  return {.body = std::string(*file.gzip), .content_type = file.type, .headers = {{"Content-Encoding", "gzip"}}};
}

net::HttpResponse file_unless_cached(const WebFile& file, const net::RequestHeaders& request) {
  const std::string tag = fmt::format("\"{}{}\"", file.hash, is_sent_zipped(file, request) ? "-gzip" : "");
  net::HttpResponse response = matches_tag(request.if_none_match, tag)
                                   ? net::HttpResponse{.status = 304, .content_type = ""}
                                   : whole_file(file, request);
  response.headers.emplace_back("ETag", tag);
  return response;
}

std::string gzip_of(std::string plain) {
  constexpr int window_with_gzip_header = MAX_WBITS + 16;
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, window_with_gzip_header, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
  std::string zipped(deflateBound(&stream, plain.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(plain.data());
  stream.avail_in = static_cast<uInt>(plain.size());
  stream.next_out = reinterpret_cast<Bytef*>(zipped.data());
  stream.avail_out = static_cast<uInt>(zipped.size());
  const int status = deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  if (status != Z_STREAM_END) throw std::runtime_error("zlib could not compress a file");
  zipped.resize(stream.total_out);
  return zipped;
}

}  // namespace ludus::api
