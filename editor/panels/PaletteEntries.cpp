#include "editor/panels/PaletteEntries.h"

#include "ui/view/Thumbnail.h"

namespace gridfire {

std::vector<PaletteEntry> paletteEntriesOf(const Schema& schema) {
    std::vector<PaletteEntry> entries;
    for (const TerrainKind& kind : schema.terrain) {
        if (!schema.hasFixedBoard()) {
            entries.push_back({kind.symbol, kind.label, kind.hint});
        }
    }
    for (const ObjectKind& kind : schema.objects) {
        // A kind whose objects are always one item needs no place besides those of its items.
        if (const LevelObject object = defaultObject(kind); itemOf(object, schema) == nullptr) {
            entries.push_back({object, kind.label, kind.hint});
        }
    }
    for (const ObjectKind& kind : schema.objects) {
        for (const PropertySpec& spec : kind.properties | std::views::filter(&PropertySpec::listsItems)) {
            const auto* weights = std::get_if<WeightsType>(&spec.type);
            for (const Keyword& item :
                 weights != nullptr ? weights->keywords : std::get<KeywordType>(spec.type).keywords) {
                LevelObject object = defaultObject(kind);
                object.properties[spec.key] = weights != nullptr ? Value(Weights{{item.id, 1}}) : Value(item.id);
                entries.push_back({std::move(object), item.label, hintOf(kind, &item)});
            }
        }
    }
    return entries;
}

Phrase hintOf(const ObjectKind& kind, const Keyword* item) {
    return item != nullptr && !item->hint.source().empty() ? item->hint : kind.hint;
}

QPixmap palettePictureOf(const LevelObject& object, const Game& game, const Theme& theme, int side, qreal pixelRatio) {
    const Keyword* item = itemOf(object, game.info().schema);
    return item != nullptr && !item->look.empty() ? theme.picture(item->look, item->pose, side, pixelRatio)
                                                  : pictureOf(object, game, theme, side, pixelRatio);
}

} // namespace gridfire
