#include "gamecore/store/themes/PictureSlots.h"

#include "gamecore/store/io/TextDecoding.h"

namespace gridfire {

std::string pictureKeyOfSpecies(const std::string& id) {
    return foldKeyword("species." + id);
}

const PropertySpec* varietyOf(const ObjectKind& kind) {
    // The keywords of a device say how it is wired, and not how it looks.
    if (std::ranges::any_of(kind.properties,
                            [](const PropertySpec& spec) { return std::holds_alternative<LinkType>(spec.type); })) {
        return nullptr;
    }
    // Nor does what a chest holds change the chest.
    const auto showsOtherThing = [&](const Keyword& keyword) {
        return !keyword.look.empty() && keyword.look != kind.id;
    };
    const auto found = std::ranges::find_if(kind.properties, [&](const PropertySpec& spec) {
        const auto* type = std::get_if<KeywordType>(&spec.type);
        return type != nullptr && !spec.isFacing && !spec.isSide &&
               !std::ranges::all_of(type->keywords, showsOtherThing);
    });
    return found == kind.properties.end() ? nullptr : &*found;
}

std::string pictureKeyOf(LevelObject object, const Game& game) {
    const Schema& schema = game.info().schema;
    if (schema.findObject(object.kind) == nullptr) {
        return pictureKeyOfSpecies(object.kind);
    }
    const ObjectKind& kind = schema.kindOf(object);
    if (const PropertySpec* variety = varietyOf(kind); variety != nullptr && object.properties.contains(variety->key)) {
        // The game decides the pose, since some varieties are meant to look alike.
        object.at = {};
        const Scene scene = game.preview(
            {.game = game.info().id, .terrain = Grid<char>({1, 1}, schema.floor), .objects = {std::move(object)}});
        if (const auto shown = std::ranges::find(scene.entities, kind.id, &Entity::look);
            shown != scene.entities.end()) {
            return foldKeyword(kind.id + '.' + shown->pose);
        }
    }
    return foldKeyword(kind.id);
}

std::vector<PictureSlot> pictureSlotsOf(const Game& game) {
    const Schema& schema = game.info().schema;
    std::vector<PictureSlot> all;
    all.reserve(schema.terrain.size() + schema.objects.size());
    for (const TerrainKind& kind : schema.terrain) {
        all.push_back({foldKeyword(kind.id), kind.label, kind.symbol});
    }
    for (const ObjectKind& kind : schema.objects) {
        LevelObject object{kind.id};
        for (const PropertySpec& spec : kind.properties) {
            if (spec.required) {
                object.properties[spec.key] = spec.fallback();
            }
        }
        all.push_back({foldKeyword(kind.id), kind.label, object});
        const PropertySpec* variety = varietyOf(kind);
        if (variety == nullptr) {
            continue;
        }
        for (const Keyword& keyword : std::get<KeywordType>(variety->type).keywords) {
            object.properties[variety->key] = keyword.id;
            if (std::string key = pictureKeyOf(object, game); std::ranges::count(all, key, &PictureSlot::key) == 0) {
                all.push_back({std::move(key), keyword.label, object});
            }
        }
    }
    return all;
}

std::vector<PictureSlot> pictureSlotsOf(const Game& game, const Level& level) {
    std::vector<PictureSlot> all = pictureSlotsOf(game);
    for (const OwnSpecies& species : level.species) {
        all.push_back({pictureKeyOfSpecies(species.id), labelOfKind(level, game.info().schema, species.id),
                       LevelObject{species.id}});
    }
    return all;
}

std::vector<PictureSlot> pictureSlotsOf(const Game& game, const PackTheme& theme) {
    std::vector<PictureSlot> all = pictureSlotsOf(game);
    const std::string prefix = pictureKeyOfSpecies({});
    for (const auto& [key, path] : theme.pictures) {
        if (key.starts_with(prefix) && !game.info().schema.speciesProperties.empty()) {
            const std::string id = key.substr(prefix.size());
            all.push_back({key, Phrase::literal(id), LevelObject{id}});
        }
    }
    return all;
}

} // namespace gridfire
