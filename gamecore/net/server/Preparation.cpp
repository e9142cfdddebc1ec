#include "gamecore/net/server/Preparation.h"

#include "gamecore/match/LevelDraw.h"
#include "gamecore/match/seating/FewestSeats.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"

namespace gridfire::net {
namespace {

Result<const Game*> gameFor(const Catalog& catalog, MatchSetup trial, int lateBots) {
    if (trial.levels.empty() || std::ssize(trial.levels) > maxLevels) {
        return failure(phrase("Net", "a server needs from 1 to %1 levels").arg(maxLevels));
    }
    const Game& game = catalog.gameOf(trial.levels.front());
    if (game.bots() == nullptr && (lateBots > 0 || trial.people() != trial.seats)) {
        return failure(phrase("Match", "%1 has no bots").arg(game.info().title));
    }
    // The fewest seats first, since a game is asked for its teams only on levels that can be played.
    trial.seats = firstSeats(fewestSeatsOn(game, trial.levels.front()));
    trial.bots = {};
    trial.teams = {};
    if (const Result<Match> match = Match::create(game, trial); !match) {
        return failure(match.error());
    }
    return &game;
}

Result<std::vector<Packet>> packetsOf(const std::vector<Level>& levels, const Catalog& catalog) {
    std::vector<Packet> packets;
    const CarriedThemes carried = CarriedThemes::of(levels, catalog);
    packets.reserve(carried.themes.size());
    for (const CarriedTheme& theme : carried.themes) {
        packets.push_back(packetOf(ThemeFiles{theme}));
    }
    std::size_t bytes = 0;
    for (std::size_t index = 0; const Level& level : levels) {
        const Result<QByteArray> json = writeLevelJson(level, catalog);
        if (!json) {
            return failure(json.error());
        }
        packets.push_back(packetOf(LevelFile{json->toStdString(), carried.numbers[index++]}));
        bytes += json->size();
    }
    if (bytes > maxBytesOfLevels) {
        return failure(phrase("Net", "the levels are too large to send: together they may have %1 MiB")
                           .arg(maxBytesOfLevels >> 20U));
    }
    return packets;
}

} // namespace

Result<Preparation> prepare(const Catalog& catalog, MatchSetup& setup, const std::optional<Match>& saved, int lateBots,
                            const SeatPlan& plan, std::optional<HostedPack>& pack) {
    if (saved) {
        setup = saved->setup();
    } else if (!setup.levels.empty()) {
        const std::size_t before = setup.levels.size();
        drawLevels(catalog.gameOf(setup.levels.front()), setup);
        // The levels that are left are no stretch of their pack.
        if (pack && setup.levels.size() < before) {
            pack->stretch.places.clear();
        }
    }
    const Result<const Game*> game = gameFor(catalog, setup, lateBots);
    if (!game) {
        return failure(game.error());
    }
    setup.rules = rulesOn(**game, setup.levels.front(), std::move(setup.rules));
    if (const Result<> planned = saved ? Result<>() : plan.checkAgainst(**game, setup); !planned) {
        return failure(planned.error());
    }
    Result<std::vector<Packet>> levels = packetsOf(setup.levels, catalog);
    if (!levels) {
        return failure(levels.error());
    }
    return Preparation{*game, std::move(*levels)};
}

} // namespace gridfire::net
