#include "client-cli/net/tls.hpp"

#include <fmt/format.h>
#include <openssl/x509v3.h>

#include <mutex>
#include <stdexcept>

#include "client-cli/net/stream.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

namespace ssl = boost::asio::ssl;

// Made at first use, since most runs need none. It is never freed, since a detached thread may outlive main.
ssl::context& shared_context() {
  static ssl::context& context = *[] {
    auto* made = new ssl::context(ssl::context::tls_client);
    made->set_verify_mode(ssl::verify_peer);
    made->set_default_verify_paths();
    ::SSL_CTX_set_min_proto_version(made->native_handle(), TLS1_2_VERSION);
    return made;
  }();
  return context;
}

// A PEM text that has been through an editor or a mail program may be indented, or have blank lines. It is ASCII, so
// no other byte is a part of it.
std::string tidied_pem(std::string_view file_bytes) {
  std::string text(file_bytes);
  std::erase_if(text, [](unsigned char byte) { return byte == 0 || byte >= 0x80; });
  std::replace(text.begin(), text.end(), '\r', '\n');
  std::string pem;
  for (const std::string_view line : split(text, '\n')) {
    if (const std::string bare = trim(line); !bare.empty()) pem += bare + '\n';
  }
  return pem;
}

bool trust_der(std::string_view bytes) {
  const auto* start = reinterpret_cast<const unsigned char*>(bytes.data());
  X509* certificate = ::d2i_X509(nullptr, &start, std::ssize(bytes));
  const bool added =
      certificate != nullptr &&
      ::X509_STORE_add_cert(::SSL_CTX_get_cert_store(shared_context().native_handle()), certificate) == 1;
  ::X509_free(certificate);
  return added;
}

}  // namespace

void keep_openssl_until_exit() { ::OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr); }

void trust_certificates(std::string_view file_bytes) {
  // Without this, OpenSSL trusts only an authority that has signed itself, and a school's is often an intermediate.
  ::X509_VERIFY_PARAM_set_flags(::SSL_CTX_get0_param(shared_context().native_handle()), X509_V_FLAG_PARTIAL_CHAIN);
  if (trust_der(file_bytes)) return;
  const std::string pem = tidied_pem(file_bytes);
  if (pem.find("-----BEGIN CERTIFICATE-----") == std::string::npos) {
    throw std::invalid_argument("it holds no certificate in PEM or DER form");
  }
  ErrorCode error;
  if (shared_context().add_certificate_authority(boost::asio::buffer(pem), error)) {
    throw std::invalid_argument("its certificate is damaged");
  }
}

void Stream::start_tls(const std::string& host) {
  SSL* session = tls_.emplace(socket_, shared_context()).native_handle();
  if (::X509_VERIFY_PARAM_set1_ip_asc(::SSL_get0_param(session), host.c_str()) == 1) return;
  const std::string name = host.ends_with('.') ? host.substr(0, host.size() - 1) : host;
  if (name.empty() || ::SSL_set1_host(session, name.c_str()) != 1 ||
      SSL_set_tlsext_host_name(session, name.c_str()) != 1) {
    throw std::runtime_error(fmt::format("\"{}\" cannot be the name in a certificate.", excerpt(host)));
  }
}

std::string Stream::certificate_fault() {
  switch (const long verdict = tls_ ? ::SSL_get_verify_result(tls_->native_handle()) : X509_V_OK) {
    case X509_V_OK:
      return "";
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH:
      return "its certificate is for another name";
    case X509_V_ERR_CERT_HAS_EXPIRED:
      return "its certificate has expired, or this computer's date is wrong";
    case X509_V_ERR_CERT_NOT_YET_VALID:
      return "its certificate is not valid yet, or this computer's date is wrong";
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
    case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
    case X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE:
      return "its certificate is from an authority that this computer does not trust. If the school has its own, pass "
             "--ca-file";
    default:
      return fmt::format("its certificate is not accepted ({})", ::X509_verify_cert_error_string(verdict));
  }
}

}  // namespace ludus::client
