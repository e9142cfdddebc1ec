#pragma once

#include "gamecore/store/packs/LevelText.h"

namespace gridfire {

/// How one level or theme of an incoming pack compares with the library's, and what the import does about it.
struct PackChange {
    enum class Kind : std::uint8_t {
        Unchanged,
        Added,
        /// Its content is new, and its name may be too.
        Changed,
        Renamed,
        Removed,
        /// Only the user has changed it.
        EditedHere
    };
    enum class Outcome : std::uint8_t { Taken, KeptBoth, KeptMine };

    Kind kind = Kind::Unchanged;
    Outcome outcome = Outcome::Taken;
    /// Whether the user has a say, through IncomingPack::choices. Only changed content can be kept both ways.
    bool isChoice = false;
    bool isTheme = false;
    /// It tells this change from the others of the pack.
    QString key;
    /// The name of the library's version, and a level's path from its pack's manifest. Both are empty if it is added.
    QString myName;
    QString myPath;
    /// The incoming level or theme. Neither is set if it is removed.
    std::optional<LevelText> level;
    SharedTheme theme;
    /// The name under which the pack has the incoming version afterwards, if it has that.
    QString newName;

    /// Returns the name of the incoming version, or else that of the library's.
    QString name() const;
    /// Says in one line what changes, and what becomes of it.
    Phrase describe() const;
};

} // namespace gridfire
