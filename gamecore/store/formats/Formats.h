#pragma once

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/packs/Pack.h"

/// Tells the formats of level files apart by their content.
namespace gridfire {

/// The level of a file in any format. Errors give the place and the cause; the caller adds the file.
FoundLevel readAnyLevel(const Source& source, const Catalog& catalog, const Legend& legend);

/// How surely a file that nobody has called a level is one. Its content decides, whatever it is called.
enum class Likeness {
    /// A picture, prose, a tileset, or a Granatier .desktop file, which its arena stands for.
    None,
    /// A grid with prose around it, as a readme may have, or without a wall around it, as a table of scores.
    Maybe,
    /// A broken file that is plainly meant as a level counts too, so that its fault is told.
    Level
};

Likeness likenessOf(const QString& name, const QByteArray& bytes);

} // namespace gridfire
