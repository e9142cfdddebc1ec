#include "editor/panels/PaletteEntries.h"

#include "gamecore/model/parts/Designing.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {

namespace {

void addItemsOf(std::vector<PaletteEntry>& entries, const ObjectKind& kind, const Phrase& heading) {
    for (const PropertySpec& spec : kind.properties | std::views::filter(&PropertySpec::listsItems)) {
        const auto* weights = std::get_if<WeightsType>(&spec.type);
        for (const Keyword& item : weights != nullptr ? weights->keywords : std::get<KeywordType>(spec.type).keywords) {
            LevelObject object = defaultObject(kind);
            object.properties[spec.key] = weights != nullptr ? Value(Weights{{item.id, 1}}) : Value(item.id);
            entries.push_back({std::move(object), item.label, hintOf(kind, &item), heading});
        }
    }
}

/// Gives the items the order and the headings of the game's groups, if it has any.
void arrangeItems(std::vector<PaletteEntry>& items, const Game& game) {
    std::vector<PaletteEntry> arranged;
    for (const Grouping& group : designAidOf(game).itemGroups()) {
        for (const PaletteEntry& entry : items) {
            if (std::ranges::count(group.ids, itemOf(std::get<LevelObject>(entry.paint), game.info().schema)->id) > 0) {
                arranged.emplace_back(entry).heading = group.heading;
            }
        }
    }
    if (!arranged.empty()) {
        items = std::move(arranged);
    }
}

} // namespace

std::vector<PaletteEntry> paletteEntriesOf(const Game& game) {
    const Schema& schema = game.info().schema;
    std::vector<PaletteEntry> entries;
    for (const TerrainKind& kind : schema.terrain) {
        if (!schema.hasFixedBoard()) {
            entries.push_back({kind.symbol, kind.label, kind.hint, phrase("Editor", "Terrain")});
        }
    }
    auto terrainEnd = std::ssize(entries);
    std::vector<PaletteEntry> items;
    for (const ObjectKind& kind : schema.objects) {
        const bool hasHeading = !kind.heading.source().empty();
        LevelObject object = defaultObject(kind);
        object.properties.merge(designAidOf(game).usualProperties(kind));
        if (kind.isOverlay) {
            entries.insert(entries.begin() + terrainEnd++,
                           {object, kind.label, kind.hint, phrase("Editor", "Terrain")});
        } else if (itemOf(object, schema) == nullptr) {
            // A kind whose objects are always one item needs no place besides those of its items.
            entries.push_back({object, kind.label, kind.hint, hasHeading ? kind.heading : phrase("Editor", "Objects")});
        }
        addItemsOf(hasHeading ? entries : items, kind, hasHeading ? kind.heading : phrase("Editor", "Items"));
    }
    arrangeItems(items, game);
    std::ranges::move(items, std::back_inserter(entries));
    return entries;
}

std::vector<const ObjectKind*> allKindsOf(const Schema& schema) {
    std::vector<const ObjectKind*> kinds;
    kinds.reserve(schema.objects.size() + 1);
    for (const ObjectKind& kind : schema.objects) {
        kinds.push_back(&kind);
    }
    kinds.push_back(&schema.ownMonster);
    return kinds;
}

Phrase hintOf(const ObjectKind& kind, const Keyword* item) {
    return item != nullptr && !item->hint.source().empty() ? item->hint : kind.hint;
}

QPixmap palettePictureOf(const LevelObject& object, const Game& game, const Theme& theme, int side, qreal pixelRatio,
                         const std::vector<OwnSpecies>& species) {
    const Keyword* item = itemOf(object, game.info().schema);
    return item != nullptr && !item->look.empty() ? theme.picture(item->look, item->pose, side, pixelRatio)
                                                  : pictureOf(object, game, theme, side, pixelRatio, species);
}

} // namespace gridfire
