#pragma once

#include "gamecore/codec/Archive.h"
#include "gamecore/games/expedition/rules/beings/Bestiary.h"
#include "gamecore/games/expedition/rules/beings/Callings.h"
#include "gamecore/games/expedition/rules/quests/Kinds.h"
#include "gamecore/games/expedition/rules/rooms/Fixture.h"

namespace gridfire::expedition {

/// Something that a run counts. Stored by number: append only.
enum class Tally : std::uint8_t {
    Kills,
    Bosses,
    /// No hero was hit in that fight.
    BossesUnhurt,
    FightsUnhurt,
    GoldFound,
    GoldSpent,
    Drinks,
    FlasksTasted,
    Rocks,
    Barrels,
    PitFalls,
    Shattered,
    BurntDown,
    Backstabs,
    Blocks,
    RageAttacks,
    Abilities,
    Revivals,
    Falls,
    /// This is the greatest, and no sum.
    HardestHit
};
inline constexpr int tallyCount = static_cast<int>(Tally::HardestHit) + 1;

/// What a run has shown, and what the party has done in it.
class Record {
public:
    /// The items that have been dealt, whether or not anybody took them, and those that a hero has had.
    ItemSet dealt;
    ItemSet taken;
    /// The settings that the party has been in, the quests whose givers it has heard, and what else it has dealt with.
    EnumSet<Setting> settings;
    EnumSet<Quest> givers;
    FixtureKinds people;
    /// Those that have been won.
    EnumSet<Quest> quests;
    EnumSet<Challenge> challenges;

    int operator[](Tally tally) const { return m_tallies[static_cast<std::size_t>(tally)]; }
    void count(Tally tally, int more = 1) { raise(tally, (*this)[tally] + more); }
    void raise(Tally tally, int to) {
        m_tallies[static_cast<std::size_t>(tally)] = std::clamp(to, (*this)[tally], maxAmount);
    }

    // A designer's own species is never recorded.
    void meet(const SpeciesKind& kind) { mark(m_met, kind); }
    void slay(const SpeciesKind& kind) { mark(m_slain, kind); }
    bool hasMet(const SpeciesKind& kind) const { return isMarked(m_met, kind); }
    bool hasSlain(const SpeciesKind& kind) const { return isMarked(m_slain, kind); }
    /// Notes what has just felled a hero. It is null for a hazard.
    void blame(const SpeciesKind* kind) { m_culprit = kind != nullptr ? speciesNamed(kind->id) : nullptr; }
    const SpeciesKind* culprit() const { return m_culprit; }

    void fields(Archive& archive);

private:
    using SpeciesSet = std::bitset<128>;

    static void mark(SpeciesSet& set, const SpeciesKind& kind);
    static bool isMarked(const SpeciesSet& set, const SpeciesKind& kind);

    SpeciesSet m_met;
    SpeciesSet m_slain;
    const SpeciesKind* m_culprit = nullptr;
    std::array<int, tallyCount> m_tallies{};
};

/// Visits some items by their ids. Those that this version does not know are left out.
void itemSetField(Archive& archive, std::string_view name, ItemSet& items);

} // namespace gridfire::expedition
