#pragma once

#include "gamecore/store/formats/LevelFormat.h"

namespace gridfire {

/// Gridfire's own JSON, for every game. It also reports what is wrong with JSON that no other format wants.
class GridfireFormat final : public LevelFormat {
public:
    GridfireFormat() : LevelFormat(nullptr, {"json"}, phrase("Store", "Level")) {}

    Confidence recognise(const Source& source, const Legend& legend) const override;
    Likeness likeness(const Source& source) const override;
    bool isMeantAsLevel(const Source& source) const override;
    Reading read(const Source& source, const Catalog& catalog, const Legend& legend) const override;
    Result<> write(const QString& path, const Level& level, const Catalog& catalog) const override;
};

/// JSON that cannot be read is still a level if its ending or its keys say so.
Likeness likenessOfBrokenJson(const Source& source);

} // namespace gridfire
