#pragma once

#include <string_view>

namespace ludus::client {

// A connection's thread may outlive main, so OpenSSL must not tidy up then. Call it before anything else uses OpenSSL.
void keep_openssl_until_exit();

// Trusts the certificates in a file's bytes, PEM or DER, as well as the system's. Call it before any connection.
// Throws std::invalid_argument with the cause, as half a sentence.
void trust_certificates(std::string_view file_bytes);

}  // namespace ludus::client
