#pragma once

#include "editor/document/LevelDocument.h"
#include "editor/tools/Paint.h"

namespace gridfire {

/// What a tool leaves on one cell.
struct Dab {
    /// With none, the terrain stays, unless it cannot hold the object.
    std::optional<char> symbol;
    std::optional<LevelObject> object;
    /// Otherwise an object that is there stays, if the terrain can hold it.
    bool clears = false;
};

using Dabs = std::map<Cell, Dab>;

/// Puts a dab and its images, over any that are there. A cell off the grid gets none.
void addDab(Dabs& dabs, Cell cell, const Dab& dab, Symmetry symmetry, const Level& level, const Schema& schema);

/// What becomes of a numbered object whose number the level has already.
enum class Clash : std::uint8_t {
    /// The one that has it moves here, and those that were its mirror images follow.
    Moves,
    /// The new one takes the first free number, or is left out if there is none.
    Renumbers
};

/// `first` is the cell that the user chose, whose object has the first claim to its number.
void applyDabs(Stroke& stroke, Dabs dabs, Cell first, Symmetry symmetry, Clash clash);

/// The lowest number that no object of its kind has.
std::optional<int> freeNumberFor(const LevelObject& object, std::span<const LevelObject> objects, const Schema& schema);

} // namespace gridfire
