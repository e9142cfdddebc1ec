#include "gamecore/games/arena/ArenaGame.h"

#include "gamecore/base/PathFinder.h"
#include "gamecore/games/arena/bot/ArenaBot.h"
#include "gamecore/games/arena/bot/partner/PartnerBot.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Surface.h"
#include "gamecore/games/arena/rules/battle/Teams.h"
#include "gamecore/model/parts/Missions.h"

namespace gridfire::arena {
namespace {

/// Finds a player's shortest walk, in straight steps. It goes through boxes, since they burn away.
class WalkFinder final : public Navigator {
public:
    Phrase label() const override { return phrase("Arena", "A player's walk"); }

    std::optional<Route> route(const Level& level, Cell from, Cell to) const override {
        const auto tollOf = [&](Cell cell) {
            return isPassable(level.terrain.valueOr(cell, symbol::wall)) ? 0 : PathFinder::closed;
        };
        PathFinder finder(level.terrain.size(), PathFinder::Steps::Straight);
        if (tollOf(from) != 0 || tollOf(to) != 0 || !finder.search(from, std::array{to}, tollOf)) {
            return std::nullopt;
        }
        return Route{{finder.path().begin(), finder.path().end()}, finder.cost()};
    }
};

class ArenaBotMaker final : public BotMaker {
public:
    std::unique_ptr<Bot> makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const override {
        const State& state = dynamic_cast<const Round&>(round).state();
        if (state.terms().isMission()) {
            return std::make_unique<PartnerBot>(state, seat, skill, seed);
        }
        return std::make_unique<ArenaBot>(state, seat, skill, seed);
    }
};

class ArenaGame final : public Game {
public:
    const GameInfo& info() const override { return m_info; }
    Problems validate(const Level& level) const override { return checkLevel(level); }
    Scene preview(const Level& level) const override { return previewOf(level); }
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override {
        return std::make_unique<Round>(dealRound(setup));
    }
    const BotMaker* bots() const override { return &m_bots; }
    const Generator* generator() const override { return &levelGenerator(); }
    const Navigator* navigator() const override { return &m_walkFinder; }

    const Missions* missions() const override { return &arenaMissions(); }

    Result<> checkWinnable(const Level& level, SeatSet seats) const override {
        if (const std::optional<Mission> mission = missions()->missionOf(level)) {
            const int needed = mission->party.min;
            return seats.size() < needed ? failure(phrase("Arena", "it takes %1 players").arg(needed)) : Result<>();
        }
        return seats.size() == 1 ? checkWinnableAlone(level, *seats.begin()) : Result<>();
    }

    int seatsOn(const Level& level) const override {
        const auto starts = static_cast<int>(std::ranges::count(level.objects, word::start, &LevelObject::kind));
        return starts > 0 && Terms::of(level).isMission() ? maxParty : std::min(starts, maxSeats);
    }

    int teamOf(const Level& level, Seat seat) const override {
        return indexOf(seat) < maxSeats ? teamsOn(level)[seat] : numberOf(seat);
    }

private:
    GameInfo m_info = describeArena();
    ArenaBotMaker m_bots;
    WalkFinder m_walkFinder;
};

} // namespace

const Game& game() {
    static const ArenaGame instance;
    return instance;
}

} // namespace gridfire::arena
