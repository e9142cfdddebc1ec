#include "gamecore/store/formats/line/LineFormat.h"

#include "gamecore/store/formats/line/LevelLine.h"

namespace gridfire {

Confidence LineFormat::recognise(const Source& source, const Legend& /*legend*/) const {
    // A JSON file may quote a line in a description, and is still the level or the manifest that it says it is.
    const bool isOtherKind =
        source.syntax == Source::Syntax::Binary || (source.syntax == Source::Syntax::Json && source.hasJsonEnding());
    if (isOtherKind || !holdsLevelLine(source.text)) {
        return Confidence::None;
    }
    // So may another program's map, but a chat's log that begins with "<name>" looks like XML too.
    return source.syntax == Source::Syntax::Text ? Confidence::Certain : Confidence::Possible;
}

LevelFormat::Reading LineFormat::read(const Source& source, const Catalog& catalog, const Legend& /*legend*/) const {
    LoadedLevel loaded = orRefuse(readLevelLine(source.text, catalog));
    loaded.isForeign = true;
    return loaded;
}

} // namespace gridfire
