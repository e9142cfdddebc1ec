#pragma once

#include <sodium.h>

#include <cstdlib>
#include <string>

/// What the users of libsodium in this folder share. No other folder includes it.
namespace gridfire::net {

/// It comes before any use of libsodium, and may be called often, on any thread.
inline void startSodium() {
    static const bool isStarted = sodium_init() >= 0;
    if (!isStarted) {
        // Without the system's random numbers, no key would be a secret.
        std::abort();
    }
}

inline const unsigned char* unsignedData(std::string_view text) {
    // Some of libsodium's functions take no null pointer, even with a length of 0.
    return reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data());
}

inline unsigned char* writableData(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

template <typename Buffer>
void wipe(Buffer& secret) {
    sodium_memzero(secret.data(), secret.size());
}

} // namespace gridfire::net
