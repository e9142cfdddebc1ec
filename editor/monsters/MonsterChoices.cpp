#include "editor/monsters/MonsterChoices.h"

#include "gamecore/store/text/Translate.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {

std::vector<BoxChoice> monsterChoicesOf(const LevelDocument& document) {
    const auto drawing = [&game = document.game(), theme = Theme::ofLevel(document.game(), document.level())](
                             const std::string& kind, const std::vector<OwnSpecies>& species) {
        return [&game, theme, kind, species](int side, qreal pixelRatio) {
            return pictureOf({kind}, game, *theme, side, pixelRatio, species);
        };
    };
    std::vector<BoxChoice> choices;
    for (const ObjectKind* kind : document.schema().setKinds()) {
        choices.push_back(
            {kind->id, translate(kind->label), translate(kind->hint), translate(kind->heading), drawing(kind->id, {})});
    }
    const Level holder{.species = document.knownSpecies()};
    for (const OwnSpecies& species : holder.species) {
        choices.push_back({.id = species.id,
                           .label = translate(labelOfKind(holder, document.schema(), species.id)),
                           .heading = translate(phrase("Editor", "Own monsters")),
                           .draw = drawing(species.id, {species})});
    }
    return choices;
}

} // namespace gridfire
