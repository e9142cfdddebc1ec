#include "gamecore/games/AllGames.h"
#include "ui/play/HelpPage.h"
#include "ui/theme/Theme.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

/// The ids of all that a game's levels can hold and its players can carry.
std::set<std::string> thingsOf(const GameInfo& game) {
    std::set<std::string> things;
    const auto addKeywords = [&](const std::vector<Keyword>& keywords) {
        std::ranges::transform(keywords, std::inserter(things, things.end()), &Keyword::id);
    };
    for (const TerrainKind& kind : game.schema.terrain) {
        things.insert(kind.id);
    }
    for (const ObjectKind& kind : game.schema.objects) {
        things.insert(kind.id);
        for (const PropertySpec& property : kind.properties) {
            if (const auto* weights = std::get_if<WeightsType>(&property.type)) {
                addKeywords(weights->keywords);
            } else if (property.key == "item") {
                addKeywords(std::get<KeywordType>(property.type).keywords);
            }
        }
    }
    for (const StatSpec& stat : game.stats) {
        addKeywords(stat.kinds);
    }
    return things;
}

bool hasEntryFor(const GameInfo& game, const std::string& id) {
    return std::ranges::any_of(game.guide, [&](const GuideEntry& entry) {
        return (entry.look == id || entry.pose == id) && !entry.text.source().empty();
    });
}

TEST(Guides, ExplainEveryTerrainObjectAndItemOfEveryGame) {
    // Plain ground needs no words, and only a designer sees the others.
    const std::set<std::string> needNone{"floor", "outside", "maybe", "start", "spot", "local-enemy", "local-boss"};
    const std::map<std::string, std::set<std::string>> sharedEntries{
        {"arrowRight", {"arrowUp", "arrowDown", "arrowLeft"}},
        {"beltRight", {"beltUp", "beltDown", "beltLeft"}},
        {"curse", {"slow", "weak", "jammed", "dropper", "reversed", "hasty"}},
        {"pilgrim", {"giver"}},
        {"easel", {"portrait"}},
        {"sellsword", {"mercenary"}},
        {"unlit", {"b", "B", "m", "M"}},
        {"capacity-up", {"C", "c"}},
        {"skill-up", {"K", "k"}},
        {"shields-up", {"S", "s"}}};
    for (const Game* game : allGames().games()) {
        for (const std::string& thing : thingsOf(game->info())) {
            const auto shared =
                std::ranges::find_if(sharedEntries, [&](const auto& entry) { return entry.second.contains(thing); });
            EXPECT_TRUE(needNone.contains(thing) ||
                        hasEntryFor(game->info(), shared != sharedEntries.end() ? shared->first : thing))
                << game->info().id << ": " << thing;
        }
    }
}

TEST(Guides, ShowEachOfArenasFloorsWithAPictureOfItsOwn) {
    const Game& arena = *allGames().find("arena");
    for (const Keyword& theme : arena.info().schema.themes) {
        const auto pictureFor = [&](const char* look) {
            return pictureOf({.look = look}, arena.info(), Theme::of(arena, theme.id), 1).toImage();
        };
        QList<QImage> seen{pictureFor("floor")};
        for (const char* look : {"pit", "ice", "arrowRight", "mortar"}) {
            EXPECT_FALSE(seen.contains(pictureFor(look))) << theme.id << ": " << look;
            seen.push_back(pictureFor(look));
        }
    }
}

} // namespace
} // namespace gridfire::test
