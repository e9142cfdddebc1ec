#pragma once

#include <algorithm>
#include <vector>

/// Numbers of any width, packed with the most significant bit first.
namespace gridfire::net {

inline void appendBits(std::vector<bool>& bits, std::size_t number, int width) {
    while (width-- > 0) {
        bits.push_back(((number >> width) & 1U) != 0);
    }
}

class BitReader {
public:
    explicit BitReader(std::vector<bool> bits) : m_bits(std::move(bits)) {}

    /// Past the end it reads zeros, and `left` becomes negative.
    unsigned take(int width) {
        unsigned number = 0;
        for (; width > 0; --width, ++m_next) {
            number = (number << 1U) | (m_next < std::ssize(m_bits) && m_bits[m_next] ? 1U : 0U);
        }
        return number;
    }

    std::ptrdiff_t left() const { return std::ssize(m_bits) - m_next; }

private:
    std::vector<bool> m_bits;
    std::ptrdiff_t m_next = 0;
};

} // namespace gridfire::net
