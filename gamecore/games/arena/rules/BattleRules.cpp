#include "gamecore/games/arena/rules/BattleRules.h"

#include "gamecore/games/arena/rules/Rules.h"

namespace gridfire::arena {
namespace {

void applyRoundTime(Properties& options, const RoundSetup& setup) {
    const int seconds = propertyOr(setup.houseRules, word::roundSeconds, 0);
    const bool isTimed = keywordIn<Mode>(options, word::mode) != Mode::LastStanding;
    const bool hasRing = !isTimed && !setup.switchedOff.contains(word::ring);
    if (!hasRing) {
        options[word::shrinkSeconds] = 0;
    }
    if (seconds > 0) {
        options[word::timeLimit] = hasRing ? 0 : seconds;
        options[word::shrinkSeconds] = hasRing ? seconds : 0;
    } else if (isTimed && propertyOr(options, word::timeLimit, 0) == 0) {
        options[word::timeLimit] = usualTimedRoundSeconds;
    }
}

void applyItems(Properties& options, const Properties& houseRules) {
    if (const auto* items = findProperty<KeywordList>(houseRules, word::items)) {
        constexpr int weightOfOthers = 3;
        const Weights usual = partyDrops();
        Weights drops;
        for (const std::string& item : *items) {
            drops[item] = usual.contains(item) ? usual.at(item) : weightOfOthers;
        }
        options[word::drops] = std::move(drops);
        options[word::items] = *items;
    }
    if (const auto* extra = findProperty<Weights>(houseRules, word::kit)) {
        Weights kit = propertyOr(options, word::startItems, Weights());
        for (const auto& [item, count] : *extra) {
            kit[item] += count;
        }
        options[word::startItems] = std::move(kit);
    }
}

} // namespace

Weights usualDrops() {
    return {{"bomb", 26}, {"curse", 9},    {"detonator", 4}, {"ghost", 3},  {"invincible", 4},
            {"kick", 8},  {"obstacle", 5}, {"range", 26},    {"skates", 9}, {"throw", 6}};
}

Weights partyDrops() {
    Weights drops = usualDrops();
    drops.insert({{"heart", 5},
                  {"mount", 9},
                  {"pierce", 3},
                  {"line", 3},
                  {"bouncy", 3},
                  {"maxRange", 1},
                  {"punch", 6},
                  {"cloak", 2},
                  {"teleport", 2},
                  {"pump", 2},
                  {"igniteAll", 2},
                  {"thunder", 2}});
    return drops;
}

Properties optionsOf(const RoundSetup& setup) {
    Properties options = setup.level.options;
    if (setup.switchedOff.contains(word::curses)) {
        options.erase(word::lastingCurse);
    }
    if (keywordIn<Goal>(options, word::goal) != Goal::Battle) {
        options.erase(word::mode);
        options.erase(word::revenge);
        if (setup.switchedOff.contains(word::ring) || !options.contains(word::shrinkSeconds)) {
            options[word::shrinkSeconds] = 0;
        }
        return options;
    }
    if (named<Mode>(setup.mode)) {
        options[word::mode] = std::string(setup.mode);
    }
    if (setup.seats.size() == 1) {
        options.erase(word::mode);
    }
    for (const char* flag : {word::revenge, word::contagious, word::scatter, word::moreCurses, word::throwStuns}) {
        if (propertyOr(setup.houseRules, flag, 0) != 0) {
            options[flag] = 1;
        }
    }
    if (propertyOr(setup.houseRules, word::friendlyFire, 1) == 0) {
        options[word::friendlyFire] = 0;
    }
    if (const auto* shape = findProperty<std::string>(setup.houseRules, word::ringShape)) {
        options[word::ringShape] = *shape;
    }
    applyRoundTime(options, setup);
    applyItems(options, setup.houseRules);
    return options;
}

BattleRules BattleRules::of(const Properties& options) {
    const auto isOn = [&](const char* flag) { return propertyOr(options, flag, 0) != 0; };
    return {.hasFriendlyFire = propertyOr(options, word::friendlyFire, 1) != 0,
            // Where the fallen come back anyway, they have no time to ride.
            .hasRevenge = isOn(word::revenge) && keywordIn<Mode>(options, word::mode) == Mode::LastStanding,
            .isContagious = isOn(word::contagious),
            .scatters = isOn(word::scatter),
            .hasMoreCurses = isOn(word::moreCurses),
            .throwStuns = isOn(word::throwStuns),
            .lastingCurse = keywordIn<Item>(options, word::lastingCurse),
            .slideHitsWall = keywordIn<Bump>(options, word::slideHitsWall),
            .slideHitsBomb = keywordIn<Bump>(options, word::slideHitsBomb),
            .slideHitsPlayer = keywordIn<Bump>(options, word::slideHitsPlayer),
            .returningItem = keywordIn<Item>(options, word::returningItem),
            .bombs = BombRules::of(options)};
}

BombRules BombRules::of(const Properties& options) {
    const bool setsSpecialKind = options.contains(word::specialBombKind);
    return {.usualKind = keywordIn<BombKind>(options, word::bombKind),
            .kegKind = keywordIn<BombKind>(options, word::kegKind),
            .specialKind = setsSpecialKind ? keywordIn<BombKind>(options, word::specialBombKind) : BombKind::Surprise,
            .secondKeyDetonates = propertyOr(options, word::secondKeyDetonates, 0) != 0,
            .slideStuns = propertyOr(options, word::slideStuns, 0) != 0,
            .slide = directionNamed(propertyOr<std::string>(options, word::bombsSlide, {})),
            .hauntTicks = propertyOr(options, word::hauntTicks, 0),
            .wallBombPercent = propertyOr(options, word::wallBombChance, 0),
            .wallBombRange = propertyOr(options, word::wallBombRange, 1)};
}

} // namespace gridfire::arena
