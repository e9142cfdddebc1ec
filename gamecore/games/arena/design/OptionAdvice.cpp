#include "gamecore/games/arena/design/OptionAdvice.h"

#include "gamecore/games/arena/design/Descriptions.h"
#include "gamecore/games/arena/rules/BattleRules.h"
#include "gamecore/games/arena/rules/Rules.h"

namespace gridfire::arena {
namespace {

std::vector<Grouping> groupItems() {
    using enum Item;
    constexpr ItemSet skills{Skates, Kick, Throw, Punch, Obstacle, Invincible, Ghost, Heart, Mayhem};
    constexpr ItemSet surprises{IgniteAll, Thunder, Grail, Poison};
    std::vector<Grouping> groups{{phrase("Arena", "Bombs and blasts")},
                                 {phrase("Arena", "Moves and guards")},
                                 {phrase("Arena", "Mounts and gadgets")},
                                 {phrase("Arena", "Surprises and curses")}};
    for (const Described<Item>& item : describeItems()) {
        std::size_t group = skills.contains(item.what) ? 1 : 0;
        if (item.what == Mount || isAnimal(item.what) || isGadget(item.what)) {
            group = 2;
        } else if (surprises.contains(item.what) || isCurse(item.what)) {
            group = 3;
        }
        groups[group].ids.push_back(item.id());
    }
    return groups;
}

bool isAnyOf(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) > 0;
}

} // namespace

std::span<const Grouping> groupsOfOptions() {
    static const std::vector<Grouping> groups{
        {phrase("Match", "Round"),
         {word::goal, word::mode, word::timeLimit, word::bombLimit, word::lives, word::parSeconds, word::minPlayers,
          word::seed, word::shrinkSeconds, word::ringShape}},
        {phrase("Arena", "Battle"), {word::teams, word::friendlyFire, word::revenge, word::scatter}},
        {phrase("Arena", "Kit"),
         {word::startBombs, word::startRange, word::fuseTicks, word::startItems, word::safeTicks,
          word::secondKeyDetonates}},
        {phrase("Arena", "Bombs"),
         {word::bombKind, word::kegKind, word::specialBombKind, word::specialBombs, word::wallBombChance,
          word::wallBombRange}},
        {phrase("Arena", "Boxes"),
         {word::dropChance, word::drops, word::kegChance, word::kegRange, word::kegFuseTicks, word::maybeChance,
          word::returningItem}},
        {phrase("Arena", "Curses"), {word::lastingCurse, word::moreCurses, word::contagious}},
        {phrase("Arena", "Sliding"),
         {word::slideHitsWall, word::slideHitsBomb, word::slideHitsPlayer, word::slideStuns, word::bombsSlide,
          word::hauntTicks, word::throwStuns, word::ice}}};
    return groups;
}

std::span<const Grouping> groupsOfItems() {
    static const std::vector<Grouping> groups = groupItems();
    return groups;
}

FieldAdvice adviceOnOption(std::string_view key, const Properties& options) {
    const bool isMission = keywordIn<Goal>(options, word::goal) != Goal::Battle;
    const bool isTimed = !isMission && keywordIn<Mode>(options, word::mode) != Mode::LastStanding;
    const int usualRingSeconds = isMission ? 0 : usualShrinkSeconds;
    if (isAnyOf(key, {word::bombLimit, word::lives, word::parSeconds, word::minPlayers, word::seed})) {
        return {isMission};
    }
    if (isAnyOf(key, {word::mode, word::teams})) {
        return {!isMission};
    }
    if (isAnyOf(key, {word::kegRange, word::kegFuseTicks})) {
        return {propertyOr(options, word::kegChance, 0) > 0};
    }
    if (key == word::wallBombRange) {
        return {propertyOr(options, word::wallBombChance, 0) > 0};
    }
    if (isAnyOf(key, {word::drops, word::startItems})) {
        return {.applies = key == word::startItems || propertyOr(options, word::dropChance, usualDropPercent) > 0,
                .groups = groupsOfItems()};
    }
    if (key == word::timeLimit) {
        return {.fallback = isTimed ? usualTimedRoundSeconds : 0};
    }
    if (key == word::shrinkSeconds) {
        return {!isTimed, usualRingSeconds};
    }
    if (key == word::ringShape) {
        return {!isTimed && propertyOr(options, word::shrinkSeconds, usualRingSeconds) > 0};
    }
    if (key == word::friendlyFire) {
        return {isMission || propertyOr(options, word::teams, 0) != 0};
    }
    return {key != word::revenge || (!isMission && !isTimed)};
}

} // namespace gridfire::arena
