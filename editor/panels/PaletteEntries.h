#pragma once

#include "editor/tools/Paint.h"
#include "ui/theme/Theme.h"

namespace gridfire {

/// One place in the palette.
struct PaletteEntry {
    Paint paint;
    Phrase label;
    Phrase hint;
    /// What it is listed under, with those next to it that have the same.
    Phrase heading;
};

/// The terrain that can be painted and the overlays, then the kinds of object under their headings, and then an object
/// for each item.
std::vector<PaletteEntry> paletteEntriesOf(const Game& game);

/// The schema's kinds, and then the one that stands for all own monsters.
std::vector<const ObjectKind*> allKindsOf(const Schema& schema);

/// The hint of the item, if there is one and it has one, and else that of the kind.
Phrase hintOf(const ObjectKind& kind, const Keyword* item);

/// Draws an object alone. One that makes a single item is shown as that item.
QPixmap palettePictureOf(const LevelObject& object, const Game& game, const Theme& theme, int side, qreal pixelRatio,
                         const std::vector<OwnSpecies>& species = {});

} // namespace gridfire
