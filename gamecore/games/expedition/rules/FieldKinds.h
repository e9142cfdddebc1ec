#pragma once

#include "gamecore/games/expedition/rules/State.h"

namespace gridfire::expedition {

/// Visits the kinds of value that a state is made of, within the bounds that they have in this state.
class FieldKinds {
public:
    /// Nothing is set for further ahead.
    static constexpr int longestWait = seconds(600);

    /// It visits the version of the rules, which says how items and species are written.
    FieldKinds(Archive& archive, const State& state);

    static int lastOf(const auto& all) { return static_cast<int>(all.size()) - 1; }
    /// Whether a save of rules version 1 is being loaded.
    bool isReleased() const { return m_isReleased; }
    Size sizeOf(int chamber) const { return m_state.levelOf(m_state.plan[chamber]).terrain.size(); }

    void id(std::string_view name, int& number) { m_archive.field(name, number, 0, maxId); }
    void amount(std::string_view name, int& number) { m_archive.field(name, number, 0, maxAmount); }
    void time(std::string_view name, int& tick) { m_archive.field(name, tick, longAgo, m_state.tick + longestWait); }

    void point(std::string_view name, Point& place) { point(name, place, m_state.here); }
    void point(std::string_view name, Point& place, int chamber);
    void side(std::string_view name, Side& way);

    template <typename T>
    void optional(std::string_view name, std::optional<T>& value, int max) {
        int number = value ? static_cast<int>(*value) : -1;
        m_archive.field(name, number, -1, max);
        value = number < 0 ? std::nullopt : std::optional(static_cast<T>(number));
    }

    void seat(std::string_view name, Seat& taken);
    void seat(std::string_view name, std::optional<Seat>& taken);

    void item(std::string_view name, std::optional<Item>& value);
    /// Each must be of this sort.
    void stacks(std::string_view name, Stacks<maxStackedKinds>& items, Sort sort);
    void ware(Ware& piece);
    /// It is never null afterwards.
    void species(std::string_view name, const SpeciesKind*& kind);
    void conditions(Conditions& all);

    /// Reads a row's number from a save of rules version 1, and returns its id, or an empty one for no row.
    std::string_view releasedId(std::string_view name, std::span<const char* const> ids);
    /// Reads a count from such a save.
    int releasedCount(std::string_view name);

private:
    bool isTaken(Seat which) const { return std::ranges::count(m_state.heroes, which, &Hero::seat) > 0; }

    Archive& m_archive;
    const State& m_state;
    bool m_isReleased = false;
};

} // namespace gridfire::expedition
