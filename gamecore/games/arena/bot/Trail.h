#pragma once

#include "gamecore/codec/Archive.h"

namespace gridfire::arena {

/// The first few steps of a way, two bits each. It is small enough for a search to keep one for every cell.
class Trail {
public:
    bool empty() const { return m_bits == 1; }
    /// The trail must not be empty.
    Direction front() const { return static_cast<Direction>(m_bits & 3U); }
    std::optional<Direction> firstStep() const { return empty() ? std::nullopt : std::optional(front()); }
    void popFront() { m_bits >>= 2U; }

    /// A trail that is full stays as it is.
    Trail then(Direction way) const {
        Trail longer = *this;
        if (m_bits < full) {
            const unsigned end = std::bit_floor(m_bits);
            longer.m_bits += end * (3 + static_cast<unsigned>(way));
        }
        return longer;
    }

    void fields(Archive& archive) {
        archive.field("bot.trail", m_bits, 1, (2 * full) - 1);
        archive.require("bot.trail", std::bit_width(m_bits) % 2 == 1);
    }

private:
    static constexpr unsigned maxSteps = 5;
    static constexpr unsigned full = 1U << (2 * maxSteps);

    /// A one marks the end of the steps.
    unsigned m_bits = 1;
};

} // namespace gridfire::arena
