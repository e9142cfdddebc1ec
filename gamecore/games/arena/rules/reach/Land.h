#pragma once

#include "gamecore/games/arena/rules/Plan.h"
#include "gamecore/games/arena/rules/Surface.h"

namespace gridfire::arena {

/// What stands on a cell, as long as nothing is known that could take it away.
enum class Cover : std::uint8_t {
    None,
    Box,
    Door,
    Block,
    Gate,
    Switch,
    Wall,
    /// Not even ghosts and phasers enter this: it is the rim, or outside.
    Border
};

/// A number for the doors of each colour, and one for pits: how many lie on a way, or how many can be got past.
using Tolls = std::array<std::uint8_t, allKeyColours.size() + 1>;
inline constexpr std::size_t pitToll = allKeyColours.size();

/// What could ever become of one cell. Each of these only ever changes one way, so a search over them ends.
struct Patch {
    Cover cover = Cover::Border;
    Surface surface = Surface::Plain;
    const LevelObject* object = nullptr;
    /// Which of the Tolls it takes to come here, if any does.
    std::optional<std::uint8_t> toll;

    /// A player can come here. On the way, each of `tolls` is the least that it can be.
    bool isWalked = false;
    Tolls tolls{};
    /// A bomb or a keg can go off here.
    bool isBombed = false;
    /// A blast can come here from another cell.
    bool isBurnt = false;
    bool hasBlock = false;
    /// The range of a keg that can be here, or 0.
    int kegRange = 0;
    /// Its keg goes off by itself once nothing hides it.
    bool hasFuse = false;
    /// A timed wall comes here, and kills what it finds.
    bool isCrushed = false;

    bool isClear() const { return cover == Cover::None; }
    bool isSolid() const { return cover != Cover::None && cover != Cover::Border; }
    /// A player can stand here, and not only pass as a ghost.
    bool isStoodOn() const { return isWalked && isClear(); }
    bool has(std::string_view kind) const { return object != nullptr && object->kind == kind; }
};

using Land = Grid<Patch>;

/// The land as a round begins, but without what timed walls take away. The level may be unfinished, and must outlive
/// the land.
Land landOf(const Level& level);

/// The patch on any cell, however far off the grid.
inline const Patch& patchAt(const Land& land, Cell cell) {
    static constexpr Patch border;
    return land.contains(cell) ? land[cell] : border;
}

} // namespace gridfire::arena
