#include "app/catalog/SuiteCatalog.h"

#include "gamecore/games/AllGames.h"
#include "gamecore/store/formats/atomic/AtomicFormat.h"
#include "gamecore/store/formats/bomberclone/BomberCloneFormat.h"
#include "gamecore/store/formats/bombermaaan/BombermaaanFormat.h"
#include "gamecore/store/formats/granatier/GranatierFormat.h"
#include "gamecore/store/formats/grid/JsonGridFormat.h"
#include "gamecore/store/formats/grid/PlainGridFormat.h"
#include "gamecore/store/formats/gridfire/GridfireFormat.h"
#include "gamecore/store/formats/line/LineFormat.h"
#include "gamecore/store/formats/textmap/TextMapFormat.h"
#include "gamecore/store/formats/tiled/TiledFormat.h"
#include "gamecore/store/formats/xblast/XBlastFormat.h"

namespace gridfire {

Catalog suiteCatalog(const TilePainter& paintTiles) {
    const Game& arena = *allGames().find("arena");
    const Game& squads = *allGames().find("squads");
    // File dialogs list the formats in this order, and it decides between two that are equally sure of a file.
    Catalog::LevelFormats formats{
        std::make_shared<GridfireFormat>(),
        std::make_shared<TiledFormat>(arena, TiledSyntax::Xml, paintTiles),
        std::make_shared<TiledFormat>(arena, TiledSyntax::Json, paintTiles),
        std::make_shared<GranatierFormat>(arena),
        std::make_shared<LineFormat>(),
        std::make_shared<XBlastFormat>(arena),
        std::make_shared<BombermaaanFormat>(arena),
        std::make_shared<AtomicFormat>(arena),
        std::make_shared<TextMapFormat>(squads),
        std::make_shared<BomberCloneFormat>(arena),
        std::make_shared<JsonGridFormat>(arena),
        std::make_shared<PlainGridFormat>(arena),
    };
    return Catalog(allGames().games(), std::move(formats));
}

} // namespace gridfire
