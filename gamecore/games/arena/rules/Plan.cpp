#include "gamecore/games/arena/rules/Plan.h"

#include "gamecore/devices/Vocabulary.h"
#include "gamecore/games/arena/rules/Surface.h"
#include "gamecore/model/LevelObjects.h"

namespace gridfire::arena {
namespace {

std::optional<Fixture::Kind> fixtureKindOf(std::string_view id) {
    constexpr auto ids = std::to_array<std::string_view>(
        {word::exit, word::checkpoint, word::sign, word::warp, devices::word::plate, devices::word::blastSwitch,
         devices::word::timer, devices::word::gate, devices::word::relay, devices::word::nest});
    const auto* found = std::ranges::find(ids, id);
    return found != ids.end() ? std::optional(static_cast<Fixture::Kind>(found - ids.begin())) : std::nullopt;
}

void pairWarps(std::vector<Fixture>& fixtures) {
    std::map<int, std::vector<Fixture*>> byPair;
    for (Fixture& fixture : fixtures) {
        if (fixture.kind == Fixture::Kind::Warp && fixture.pair > 0) {
            byPair[fixture.pair].push_back(&fixture);
        }
    }
    for (const auto& [pair, warps] : byPair) {
        if (warps.size() == 2) {
            warps[0]->partner = warps[1]->cell;
            warps[1]->partner = warps[0]->cell;
        }
    }
}

std::vector<Cell> beltsDownstreamFirst(const Grid<char>& terrain) {
    std::vector<Cell> belts;
    Grid<char> left = terrain;
    const auto beltLeftOn = [&](Cell cell) { return beltOn(surfaceOf(left.valueOr(cell, symbol::floor))); };
    for (Cell cell : terrain.cells()) {
        const auto known = std::ssize(belts);
        while (const std::optional<Direction> way = beltLeftOn(cell)) {
            belts.push_back(cell);
            left[cell] = symbol::floor;
            cell = cell.next(*way);
        }
        std::reverse(belts.begin() + known, belts.end());
    }
    return belts;
}

} // namespace

Terms Terms::of(const Properties& options) {
    return {.goal = keywordIn<Goal>(options, word::goal),
            .timeLimitTicks = propertyOr(options, word::timeLimit, 0) * ticksPerSecond,
            .bombLimit = propertyOr(options, word::bombLimit, 0),
            .lives = propertyOr(options, word::lives, 1),
            .parTicks = propertyOr(options, word::parSeconds, 0) * ticksPerSecond,
            .mode = keywordIn<Mode>(options, word::mode)};
}

Plan::Plan(const Level& level, const Properties& options)
    : terms(Terms::of(options)), bestiary(level), terrain(level.terrain), belts(beltsDownstreamFirst(level.terrain)),
      m_fixtureNumbers(level.terrain.size()) {
    for (const auto& [number, object] : numberedObjects(level)) {
        if (const std::optional<Fixture::Kind> kind = fixtureKindOf(object.kind)) {
            fixtures.push_back({.kind = *kind,
                                .number = number,
                                .cell = object.at,
                                .pair = propertyOr(object.properties, word::pair, 0),
                                .text = propertyOr<std::string>(object.properties, word::text, {})});
            m_fixtureNumbers[object.at] = static_cast<int>(fixtures.size());
            hasExit = hasExit || kind == Fixture::Kind::Exit;
        }
    }
    pairWarps(fixtures);
}

} // namespace gridfire::arena
