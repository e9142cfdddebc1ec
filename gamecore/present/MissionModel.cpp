#include "gamecore/present/MissionModel.h"

#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/BoardGame.h"
#include "gamecore/model/parts/Builds.h"
#include "gamecore/model/parts/Objectives.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/present/LevelTexts.h"
#include "gamecore/present/LineupText.h"

#include <ranges>

namespace gridfire {
namespace {

constexpr std::size_t maxBossesShown = 3;

/// Writes ticks as in "1:05.3". The tenths are rounded up, so that a time past the par never reads as the par.
Phrase preciseClockText(int ticks) {
    constexpr int ticksPerTenth = ticksPerSecond / 10;
    const int tenths = (ticks + ticksPerTenth - 1) / ticksPerTenth;
    return phrase("Mission", "%1.%2").arg(clockText(tenths / 10)).arg(tenths % 10);
}

std::vector<MissionResult::Star> starsOf(const Mission& mission, const part::MissionEnd& end) {
    const Phrase byPar =
        end.isWithinPar ? phrase("Mission", "Within the par of %1") : phrase("Mission", "Slower than the par of %1");
    const Phrase byGems =
        end.hasEveryGem ? phrase("Mission", "Every gem collected") : phrase("Mission", "Not every gem collected");
    return {{true, phrase("Mission", "Level cleared")},
            {end.isWithinPar,
             mission.parSeconds > 0 ? byPar.arg(clockText(mission.parSeconds)) : phrase("Mission", "No par to beat")},
            {end.hasEveryGem, mission.hasGems ? byGems : phrase("Mission", "No gems to find")}};
}

void explainLoss(MissionResult& result, const Feed& feed, const part::MissionEnd& end) {
    const std::vector<SeatState>& seats = feed.scene().seats;
    const auto fateOf = [&](const SeatState& seat) {
        const Keyword* fate = feed.game().info().findFate(seat.fate);
        return fate != nullptr ? fate->label : phrase("Mission", "Gave up");
    };
    if (end.ending == part::MissionEnd::Ending::OutOfTime) {
        result.summary = phrase("Mission", "The time ran out.");
    } else if (seats.size() == 1) {
        const Keyword* fate = feed.game().info().findFate(seats.front().fate);
        result.summary = fate != nullptr ? phrase("Mission", "No life left: %1").arg(fate->label)
                                         : phrase("Mission", "The try was given up.");
    } else {
        result.summary = phrase("Mission", "Nobody is left.");
        for (const SeatState& seat : seats) {
            result.notes.push_back(
                phrase("Match", "%1: %2").arg(nameOfSeat(seat.seat, feed.setup())).arg(fateOf(seat)));
        }
    }
}

Phrase lossOfPuzzle(const Feed& feed, const part::MissionEnd& end) {
    const std::vector<SeatState>& seats = feed.scene().seats;
    if (const Keyword* fate = seats.empty() ? nullptr : feed.game().info().findFate(seats.front().fate);
        fate != nullptr && end.ending != part::MissionEnd::Ending::OutOfMoves) {
        return phrase("Mission", "The game is lost: %1").arg(fate->label);
    }
    return phrase("Mission", "The defence has held.");
}

MissionResult resultOfPuzzle(const Feed& feed, const part::MissionEnd& end) {
    if (end.ending != part::MissionEnd::Ending::Cleared) {
        return {.summary = lossOfPuzzle(feed, end)};
    }
    const auto moves = std::ranges::count(turnsOf(feed.scene()).moves, false, &PastMove::isReply);
    const std::vector<Phrase> needs = starsOfPuzzle();
    return {.isCleared = true,
            .summary = movesText(static_cast<int>(moves)),
            .stars = {{true, phrase("Mission", "Puzzle solved")},
                      {end.isWithinPar, end.isWithinPar ? needs[1] : phrase("Mission", "With a hint")},
                      {end.hasEveryGem, end.hasEveryGem ? needs[2] : phrase("Mission", "Not at the first try")}}};
}

Briefing briefingOfBattle(const Feed& feed) {
    const GameInfo& game = feed.game().info();
    Briefing briefing{.title = titleOf(feed.terms(), feed.level()), .goal = game.goal};
    const std::vector<Team> teams = teamsIn(feed);
    if (game.parts.find<part::FreeTeams>() != nullptr && teams.size() < feed.scene().seats.size()) {
        briefing.goal = phrase("Match", "Be the last team standing.");
        for (const Team& team : teams) {
            briefing.limits.push_back(
                team.seats.size() == 1
                    ? phrase("Match", "%1 alone").arg(team.name)
                    : phrase("Match", "%1: %2").arg(team.name).arg(namesOfSeats(team.seats, feed.setup())));
        }
    }
    if (const std::optional<Scoreboard> scoreboard = Scoreboard::of(feed)) {
        briefing.goal = scoreboard->goal;
    }
    return briefing;
}

} // namespace

std::vector<Phrase> starsOfPuzzle() {
    return {phrase("Mission", "Solve it"), phrase("Mission", "Without a hint"), phrase("Mission", "At the first try")};
}

part::MissionEnd missionEndOf(const Feed& feed) {
    part::MissionEnd end = feed.scene().parts.get<part::MissionEnd>();
    if (const MatchStatus& status = feed.status(); feed.game().info().isTurnBased()) {
        end.isWithinPar = end.isWithinPar && !status.hasHadHint;
        end.hasEveryGem = end.hasEveryGem && status.attempt == 1 && !status.hasTakenBack;
    }
    return end;
}

Briefing Briefing::of(const Feed& feed) {
    const Level& level = feed.level();
    const std::optional<Mission> mission = missionOf(feed.game(), level);
    if (!mission) {
        return briefingOfBattle(feed);
    }
    Briefing briefing{
        .title = textOfLevel(level, level.name),
        .description = textOfLevel(level, level.description),
        .goal = mission->goal,
        .limits = mission->limits,
        .stars = {phrase("Mission", "Clear it"),
                  mission->parSeconds > 0 ? phrase("Mission", "Within %1").arg(clockText(mission->parSeconds))
                                          : phrase("Mission", "No par to beat"),
                  mission->hasGems ? phrase("Mission", "Every gem") : phrase("Mission", "No gems to find")}};
    if (mission->isPuzzle()) {
        briefing.stars = starsOfPuzzle();
    }
    if (std::ssize(feed.scene().seats) < mission->party.min) {
        briefing.limits.push_back(phrase("Mission", "It takes %1 players").arg(mission->party.min));
    }
    return briefing;
}

std::optional<MissionProgress> MissionProgress::of(const Feed& feed) {
    const std::optional<Mission> mission = missionOf(feed.game(), feed.level());
    if (!mission) {
        return std::nullopt;
    }
    const Scene& scene = feed.scene();
    if (const Stat* left = findById(scene.stats, boardStat::movesLeft)) {
        return MissionProgress{.goal = mission->goal, .movesLeft = left->value};
    }
    const bool isExitOpen = scene.parts.get<part::WayOut>().isOpen;
    return MissionProgress{.goal = isExitOpen ? phrase("Mission", "Reach the exit.") : mission->goal,
                           .isExitOpen = isExitOpen,
                           .seconds = scene.tick / ticksPerSecond,
                           .parSeconds = mission->parSeconds,
                           .isWithinPar = mission->parSeconds == 0 || secondsBegun(scene.tick) <= mission->parSeconds};
}

Phrase MissionProgress::clockReading() const {
    return movesLeft ? Phrase::literal(std::to_string(*movesLeft)) : clockText(seconds);
}

Phrase MissionProgress::clockLabel() const {
    if (movesLeft) {
        return phrase("Mission", "Moves left");
    }
    return parSeconds > 0 ? phrase("Mission", "Par %1").arg(clockText(parSeconds)) : phrase("Mission", "Time");
}

Phrase Boss::phaseText() const {
    return phaseCount > 1 ? phrase("Mission", "Phase %1 of %2").arg(phase).arg(phaseCount) : Phrase();
}

std::vector<Boss> bossesIn(const Feed& feed) {
    std::vector<Boss> bosses;
    if (const auto* glossary = feed.game().info().parts.find<part::Glossary>()) {
        for (const BossState& boss : feed.scene().parts.get<part::Bosses>().all | std::views::take(maxBossesShown)) {
            const Keyword* known = findById(glossary->bosses, boss.name);
            bosses.push_back({known != nullptr ? known->label : Phrase::literal(boss.name), boss.health, boss.maxHealth,
                              boss.phase, boss.phaseCount});
        }
        return bosses;
    }
    for (const Entity& entity : feed.scene().entities) {
        const std::optional<Styling>& styling = entity.styling;
        if (styling && styling->maxHealth > 0 && styling->percent > Styling().percent &&
            bosses.size() < maxBossesShown) {
            const auto kind = std::ranges::find(entity.traits, "kind", &Trait::key);
            const Phrase label = labelOfKind(feed.level(), feed.game().info().schema,
                                             kind != entity.traits.end() ? kind->value : entity.look);
            bosses.push_back({label.context() != nullptr ? label : textOfLevel(feed.level(), label.source()),
                              styling->health, styling->maxHealth});
        }
    }
    return bosses;
}

std::optional<int> secondsToComeback(const Scene& scene, Seat seat) {
    const std::vector<Comeback>& all = scene.parts.get<part::Comebacks>().all;
    const auto found = std::ranges::find(all, seat, &Comeback::seat);
    return found != all.end() ? std::optional(secondsBegun(std::max(found->tick - scene.tick, 1))) : std::nullopt;
}

std::optional<MissionResult> MissionResult::of(const Feed& feed) {
    const part::MissionEnd end = missionEndOf(feed);
    const std::optional<Mission> mission = missionOf(feed.game(), feed.level());
    if (!mission || end.ending == part::MissionEnd::Ending::None) {
        return std::nullopt;
    }
    MissionResult result{.isCleared = end.ending == part::MissionEnd::Ending::Cleared};
    if (mission->isPuzzle()) {
        result = resultOfPuzzle(feed, end);
    } else if (result.isCleared) {
        result.summary = preciseClockText(feed.scene().tick);
        result.stars = starsOf(*mission, end);
        if (mission->countsBombs) {
            result.notes.push_back(phrase("Mission", "Bombs used: %1").arg(end.bombsPut));
        }
    } else {
        explainLoss(result, feed, end);
    }
    if (feed.status().attempt > 1) {
        result.notes.push_back(phrase("Mission", "Try %1").arg(feed.status().attempt));
    }
    return result;
}

} // namespace gridfire
