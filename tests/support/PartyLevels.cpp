#include "tests/support/PartyLevels.h"

#include "tests/support/Support.h"

namespace gridfire::test {
namespace {

std::string anyKeywordOf(const std::string& option, Random& random) {
    const std::span<const Keyword> keywords = arenaGame().info().schema.keywordsOf(option);
    return keywords[random.below(static_cast<int>(keywords.size()))].id;
}

void drawPartyOptions(Properties& options, Random& random) {
    for (const char* flag : {"teams", "friendlyFire", "revenge", "scatter", "contagious", "moreCurses", "throwStuns"}) {
        options[flag] = random.below(2);
    }
    for (const char* option :
         {"mode", "ringShape", "slideHitsWall", "slideHitsBomb", "slideHitsPlayer", "lastingCurse"}) {
        if (random.chance(1, 3)) {
            options[option] = anyKeywordOf(option, random);
        }
    }
    const auto& specs = arenaGame().info().schema.options;
    const auto& items = std::get<WeightsType>(std::ranges::find(specs, "drops", &PropertySpec::key)->type).keywords;
    Weights drops;
    Weights kit{{"kick", 1}, {"heart", random.below(4)}};
    for (const Keyword& item : items) {
        drops[item.id] = 1;
        kit[item.id] += random.chance(1, 6) ? 1 : 0;
    }
    options["drops"] = drops;
    options["startItems"] = kit;
    options["dropChance"] = random.between(30, 100);
    options["startRange"] = random.below(3);
    options["kegChance"] = 50 * random.below(2);
    options["kegFuseTicks"] = 60 * random.below(2);
    options["timeLimit"] = options.contains("mode") ? 15 : 0;
}

} // namespace

Level randomPartyLevel(Random& random) {
    Level level = randomArenaLevel(random);
    drawPartyOptions(level.options, random);
    for (LevelObject& object : level.objects) {
        if (object.kind == "start") {
            object.properties["team"] = random.below(3);
        }
    }
    const int percent = 15 * random.below(2);
    for (const Cell cell : level.terrain.cells()) {
        if (level.terrain[cell] != ' ' && random.chance(percent, 100)) {
            level.objects.push_back(
                {"timedWall", cell, {{"comeSeconds", random.below(8)}, {"goSeconds", random.below(8)}}});
        }
    }
    return level;
}

} // namespace gridfire::test
