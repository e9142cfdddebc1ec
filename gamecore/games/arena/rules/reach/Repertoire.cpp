#include "gamecore/games/arena/rules/reach/Repertoire.h"

#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/arena/rules/BattleRules.h"
#include "gamecore/games/arena/rules/Rules.h"
#include "gamecore/games/arena/rules/Surface.h"

#include <ranges>

namespace gridfire::arena {
namespace {

Repertoire repertoireOfProofs() {
    namespace device = devices::word;
    using enum Item;
    return {.options = {word::dropChance, word::drops, word::shrinkSeconds, word::ice, word::goal, word::timeLimit,
                        word::bombLimit, word::lives, word::parSeconds, word::minPlayers, word::seed, word::startBombs,
                        word::startRange, word::startItems, word::fuseTicks, word::mode, word::teams, word::revenge},
            .kinds = {word::start,
                      word::pickup,
                      word::exit,
                      word::gem,
                      word::key,
                      word::door,
                      word::block,
                      word::keg,
                      word::warp,
                      word::checkpoint,
                      word::sign,
                      word::crown,
                      device::plate,
                      device::blastSwitch,
                      device::timer,
                      device::gate,
                      device::relay,
                      device::nest,
                      nameOf(Habit::Walker),
                      nameOf(Habit::Phaser),
                      nameOf(Habit::Hunter),
                      nameOf(Habit::Stalker)},
            .properties = {word::seat, word::team, word::item, word::facing, word::colour, word::range, word::pair,
                           word::text, device::channel, device::from, device::needs, device::inverted, device::offTicks,
                           device::onTicks, device::delayTicks, device::latch, device::monster, device::everyTicks,
                           device::count},
            .terrain = ".#+? o~^>v<MNESW:_",
            .items = {None,   Bomb,    Range,    Detonator, Skates,   Invincible, Ghost,   Obstacle,
                      Kick,   Throw,   Curse,    Slow,      Weak,     Jammed,     Dropper, Gem,
                      RedKey, BlueKey, GreenKey, YellowKey, Reversed, Cloak,      Thunder, Grail}};
}

Repertoire repertoireOfChecks() {
    using enum Item;
    Repertoire known = repertoireOfProofs();
    known.options.insert(known.options.end(),
                         {word::friendlyFire, word::contagious, word::scatter, word::moreCurses, word::throwStuns,
                          word::lastingCurse, word::slideHitsWall, word::slideHitsBomb, word::slideHitsPlayer,
                          word::kegChance, word::kegRange, word::kegFuseTicks, word::ringShape, word::slideStuns,
                          word::secondKeyDetonates});
    known.kinds.emplace_back(word::timedWall);
    known.properties.insert(known.properties.end(), {word::fuseTicks, word::comeSeconds, word::goSeconds});
    known.items = known.items | ItemSet{Hasty,  Heart,    Mount, Hare,     Ram,  Toad,      Pierce, Line,
                                        Bouncy, MaxRange, Punch, Teleport, Pump, IgniteAll, Poison, Mayhem};
    return known;
}

std::optional<std::string> strangerAmong(const Properties& values, std::span<const std::string_view> keys) {
    const auto found =
        std::ranges::find_if(values, [&](const auto& value) { return std::ranges::count(keys, value.first) == 0; });
    return found != values.end() ? std::optional(found->first) : std::nullopt;
}

ItemSet itemsWeighed(const Weights& weights) {
    ItemSet items;
    for (const auto& [name, weight] : weights) {
        if (weight > 0) {
            items.insert(named<Item>(name).value_or(Item::None));
        }
    }
    return items;
}

} // namespace

const Repertoire& Repertoire::ofProofs() {
    static const Repertoire known = repertoireOfProofs();
    return known;
}

const Repertoire& Repertoire::ofChecks() {
    static const Repertoire known = repertoireOfChecks();
    return known;
}

std::optional<std::string> Repertoire::strangerIn(const Level& level) const {
    for (const LevelObject& object : level.objects) {
        if (std::ranges::count(kinds, object.kind) == 0 &&
            std::ranges::count(level.species, object.kind, &OwnSpecies::id) == 0) {
            return object.kind;
        }
        if (std::optional<std::string> key = strangerAmong(object.properties, properties)) {
            return key;
        }
    }
    const auto symbol =
        std::ranges::find_if(level.terrain.values(), [&](char each) { return !terrain.contains(each); });
    return symbol != level.terrain.values().end() ? std::string{*symbol} : strangerAmong(level.options, options);
}

ItemSet kitOf(const Properties& options) {
    return itemsWeighed(propertyOr(options, word::startItems, Weights()));
}

ItemSet dropsOf(const Properties& options) {
    return propertyOr(options, word::dropChance, usualDropPercent) > 0
               ? itemsWeighed(propertyOr(options, word::drops, usualDrops()))
               : ItemSet();
}

ItemSet itemsIn(const Level& level) {
    ItemSet items = kitOf(level.options);
    if (std::ranges::any_of(level.terrain.values(), isBox)) {
        items = items | dropsOf(level.options);
    }
    for (const LevelObject& object : level.objects) {
        items.insert(keywordIn<Item>(object.properties, word::item));
    }
    for (const OwnSpecies& species : level.species) {
        items.insert(keywordIn<Item>(species.properties, word::drops));
    }
    return items;
}

} // namespace gridfire::arena
