#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridfire {

/// Appends a number in as few bytes as its size needs (zigzag, then seven bits a byte, lowest first).
inline void writeNumber(std::string& bytes, std::int64_t number) {
    auto rest = (static_cast<std::uint64_t>(number) << 1U) ^ (number < 0 ? ~std::uint64_t{0} : 0);
    for (; rest >= 0x80U; rest >>= 7U) {
        bytes += static_cast<char>(rest | 0x80U);
    }
    bytes += static_cast<char>(rest);
}

inline void writeText(std::string& bytes, std::string_view text) {
    writeNumber(bytes, std::ssize(text));
    bytes += text;
}

/// Reads what the functions above wrote. After anything that does not fit, it has failed and gives the least values
/// allowed, so that callers can check once at the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes = {}) : m_rest(bytes) {}

    bool atEnd() const { return m_rest.empty(); }
    bool hasFailed() const { return m_hasFailed; }
    void fail() {
        m_hasFailed = true;
        m_rest = {};
    }

    std::int64_t number() {
        std::uint64_t zigzag = 0;
        for (unsigned shift = 0; shift < 64 && !atEnd(); shift += 7) {
            const auto byte = static_cast<unsigned char>(m_rest.front());
            m_rest.remove_prefix(1);
            zigzag |= static_cast<std::uint64_t>(byte & 0x7fU) << shift;
            if (byte < 0x80U) {
                return static_cast<std::int64_t>((zigzag >> 1U) ^ (~(zigzag & 1U) + 1));
            }
        }
        fail();
        return 0;
    }

    int number(int min, int max) {
        const std::int64_t value = number();
        if (value < min || value > max) {
            fail();
        }
        return m_hasFailed ? min : static_cast<int>(value);
    }

    /// The length of something whose every element takes a byte at least.
    int count() {
        const std::int64_t value = number();
        if (value < 0 || value > std::ssize(m_rest)) {
            fail();
        }
        return m_hasFailed ? 0 : static_cast<int>(value);
    }

    std::string_view text() {
        const int length = count();
        const std::string_view content = m_rest.substr(0, length);
        m_rest.remove_prefix(length);
        return content;
    }

private:
    std::string_view m_rest;
    bool m_hasFailed = false;
};

} // namespace gridfire
