#pragma once

#include "editor/tools/Paint.h"

namespace gridfire {

/// The symmetry that the designer has chosen for the level, or else its game's usual one.
inline Symmetry chosenSymmetry(const Level& level, const Schema& schema) {
    return level.symmetry.value_or(schema.symmetry);
}

/// The symmetry that the tools follow. A quarter turn fits only a square, so on any other level it acts as a half turn,
/// which is the part of it that does fit.
Symmetry symmetryInUse(const Level& level, const Schema& schema);

/// The object's counterpart in a symmetric level. It is flipped, and changes sides or teams if it crosses the board.
LevelObject mirrorImageOf(LevelObject object, Flip flip, Symmetry symmetry, const Schema& schema);

/// A half or a quarter of a level, from which a symmetry can make the rest.
struct SourcePart {
    Phrase label;
    /// The way from the middle of the level to the part, as -1, 0 or 1 along each axis.
    QPoint way;
};

/// There are none for a level without symmetry.
std::vector<SourcePart> sourcePartsOf(Symmetry symmetry);

/// Keeps one part of the level, and replaces the rest with its images under symmetryInUse(). A numbered object that
/// already stands where an image belongs keeps its number. An image for which no number is left is left out.
Level madeSymmetric(Level level, const Schema& schema, const SourcePart& source);

} // namespace gridfire
