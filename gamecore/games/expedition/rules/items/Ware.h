#pragma once

#include "gamecore/games/expedition/rules/items/Items.h"

namespace gridfire::expedition {

/// Some items, and how many there are of each, in the order in which they came.
template <int Capacity>
class Stacks {
public:
    struct Stack {
        Item item{};
        std::uint8_t count = 0;
    };

    const Stack* begin() const { return m_stacks.data(); }
    const Stack* end() const { return m_stacks.data() + m_size; }
    bool empty() const { return m_size == 0; }

    int countOf(Item item) const {
        const Stack* found = std::ranges::find(*this, item, &Stack::item);
        return found == end() ? 0 : found->count;
    }
    /// What goes beyond `maxStacked` of one item, or beyond the capacity, is lost.
    void add(Item item, int count = 1) {
        const auto index = std::ranges::find(*this, item, &Stack::item) - begin();
        if (count > 0 && index < Capacity) {
            m_stacks[index] = {item, static_cast<std::uint8_t>(std::min(countOf(item) + count, maxStacked))};
            m_size = std::max(m_size, static_cast<int>(index) + 1);
        }
    }

private:
    std::array<Stack, Capacity> m_stacks{};
    int m_size = 0;
};

/// This is more than there are kinds of runes, or of elixirs.
inline constexpr int maxStackedKinds = 24;

/// An item, and what has been done to it. That goes with a weapon when it changes hands.
struct Ware {
    Item item{};
    Stacks<maxStackedKinds> runes;
    /// Until a life staff is ready again.
    int roomsToWait = 0;
    /// When the rest of a pet that has been put down ends.
    int readyAt = 0;
};

} // namespace gridfire::expedition
