#pragma once

#include "gamecore/store/formats/LevelFormat.h"
#include "gamecore/store/formats/tiled/TiledWriter.h"

namespace gridfire {

/// Tiled's maps, in XML or in JSON. A map that Gridfire exported names its game, which may be any.
class TiledFormat final : public LevelFormat {
public:
    /// Other maps are read for `game`. A program that never writes a level needs no painter.
    TiledFormat(const Game& game, TiledSyntax syntax, TilePainter paint);

    Confidence recognise(const Source& source, const Legend& legend) const override;
    Likeness likeness(const Source& source) const override;
    bool isMeantAsLevel(const Source& source) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
    Result<> write(const QString& path, const Level& level, const Catalog& catalog) const override;

private:
    TiledSyntax m_syntax;
    TilePainter m_paint;
};

} // namespace gridfire
