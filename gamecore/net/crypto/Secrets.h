#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>

/// The small uses of libsodium.
namespace gridfire::net {

template <std::size_t size>
using Bytes = std::array<std::uint8_t, size>;

template <std::size_t size>
std::string_view viewOf(const Bytes<size>& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), size};
}

void fillRandomly(std::span<std::uint8_t> bytes);

template <typename Array>
Array randomBytes() {
    Array bytes{};
    fillRandomly(bytes);
    return bytes;
}

/// BLAKE2b of the text, under a key that may have any length.
Bytes<16> keyedHash(std::string_view key, std::string_view text);

/// The time that it takes tells nothing of the secret.
bool isSameSecret(std::string_view given, std::string_view secret);

} // namespace gridfire::net
