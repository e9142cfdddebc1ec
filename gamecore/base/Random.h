#pragma once

#include "gamecore/base/EnumSet.h"

#include <cstdint>
#include <span>
#include <utility>

namespace gridfire {

using Seed = std::uint64_t;

/// The only source of chance in the rules (the SplitMix64 algorithm). Unlike the standard library's distributions,
/// it gives the same numbers on every platform.
class Random {
public:
    explicit constexpr Random(Seed seed = 0) : m_state(seed) {}

    constexpr std::uint64_t next() {
        m_state += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to `bound` - 1. The bias is below bound / 2^32, which no game can show.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }
    constexpr int between(int min, int max) { return min + below(max - min + 1); }
    constexpr bool chance(int times, int outOf) { return below(outOf) < times; }

    /// The set must not be empty.
    template <typename Enum, typename Word>
    constexpr Enum pick(EnumSet<Enum, Word> set) {
        return set.nth(below(set.size()));
    }

    template <typename T>
    void shuffle(std::span<T> values) {
        for (int count = static_cast<int>(values.size()); count > 1; --count) {
            std::swap(values[count - 1], values[below(count)]);
        }
    }

    constexpr Seed state() const { return m_state; }

private:
    Seed m_state;
};

} // namespace gridfire
