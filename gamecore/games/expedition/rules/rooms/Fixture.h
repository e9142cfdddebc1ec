#pragma once

#include "gamecore/games/expedition/rules/beings/Bestiary.h"
#include "gamecore/games/expedition/rules/items/Items.h"

namespace gridfire::expedition {

inline constexpr std::array mercenaryIds{"sellsword", "marksman", "medic"};

/// A person, or a piece of furniture. Nothing can hurt it, and it stops nobody.
struct Fixture {
    /// Stored by number: append only.
    enum class Kind : std::uint8_t {
        Shopkeeper,
        Smith,
        Innkeeper,
        Curator,
        Giver,
        Mercenary,
        Portrait,
        Gong,
        LockedChest,
        /// It stands inside a locked door.
        Lock,
        Campfire,
        Anvil,
        Table,
        Beacon,
        Ring,
        Candle,
        /// It lies in a barrel until that is broken.
        Relic,
        Stray,
        CageKey
    };
    static constexpr Kind lastKind = Kind::CageKey;

    /// Stored by number: append only.
    enum class Stage : std::uint8_t {
        Fresh,
        /// A giver has made the plea.
        Asked,
        /// A challenge or a quest is running, or a beacon, a ring or a candle is lit.
        Active,
        /// It was won, picked or bought.
        Done,
        /// It was lost, or another portrait was picked.
        Spent
    };

    int id = 0;
    Kind kind{};
    int chamber = 0;
    Point position;
    Stage stage = Stage::Fresh;
    /// A giver's quest, a gong's challenge, a lock's wall, the seats that an anvil has served as bits, or its place
    /// in the order of beacons, rings or candles.
    int which = 0;
    /// How often a person has been talked to, and when last.
    int talks = 0;
    int spokeAt = longAgo;
    /// Who a mercenary is, or whom a portrait shows. It is a row of the bestiary.
    const SpeciesKind* species = nullptr;
    /// What the designer has put into a locked chest.
    std::optional<Item> item;
};

using FixtureKinds = EnumSet<Fixture::Kind>;

constexpr const char* nameOf(Fixture::Kind kind) {
    constexpr std::array names{"shopkeeper", "smith",    "innkeeper", "curator",      "giver",
                               "mercenary",  "portrait", "gong",      "locked-chest", "lock",
                               "campfire",   "anvil",    "table",     "beacon",       "ring",
                               "candle",     "relic",    "stray",     "cage-key"};
    static_assert(names.size() == static_cast<std::size_t>(Fixture::lastKind) + 1);
    return names[static_cast<std::size_t>(kind)];
}

} // namespace gridfire::expedition
