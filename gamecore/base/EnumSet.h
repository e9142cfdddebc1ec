#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace gridfire {

/// A set of the values of a small enum in one word, which has a bit for each.
template <typename Enum, typename Word = std::uint32_t>
class EnumSet {
public:
    /// Visits the members from the smallest up.
    struct Iterator {
        using value_type = Enum;
        using difference_type = std::ptrdiff_t;

        Word rest = 0;

        constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(rest)); }
        constexpr Iterator& operator++() {
            rest &= rest - 1;
            return *this;
        }
        constexpr Iterator operator++(int) { return {std::exchange(rest, rest & (rest - 1))}; }
        bool operator==(const Iterator&) const = default;
    };

    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values) {
            insert(value);
        }
    }
    static constexpr EnumSet fromBits(Word bits) {
        EnumSet set;
        set.m_bits = bits;
        return set;
    }

    constexpr bool contains(Enum value) const { return (m_bits & bitOf(value)) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr Word bits() const { return m_bits; }

    /// The member with `index` smaller ones before it.
    constexpr Enum nth(int index) const { return *std::ranges::next(begin(), index); }
    constexpr Iterator begin() const { return {m_bits}; }
    constexpr Iterator end() const { return {}; }

    constexpr void insert(Enum value) { m_bits |= bitOf(value); }
    constexpr void erase(Enum value) { m_bits &= ~bitOf(value); }

    constexpr EnumSet operator|(EnumSet other) const { return fromBits(m_bits | other.m_bits); }
    constexpr EnumSet operator&(EnumSet other) const { return fromBits(m_bits & other.m_bits); }
    constexpr EnumSet without(EnumSet other) const { return fromBits(m_bits & ~other.m_bits); }
    bool operator==(const EnumSet&) const = default;

private:
    static constexpr Word bitOf(Enum value) { return Word{1} << static_cast<unsigned>(value); }

    Word m_bits = 0;
};

} // namespace gridfire
