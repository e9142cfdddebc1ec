#include "gamecore/present/BattleModel.h"

#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/present/HudModel.h"

#include <limits>

namespace gridfire {
namespace {

int teamInScene(const Scene& scene, std::optional<Seat> seat) {
    const auto found = std::ranges::find(scene.seats, seat, &SeatState::seat);
    return found != scene.seats.end() ? found->team : 0;
}

int sumOfStat(const Scene& scene, SeatSet seats, std::string_view statId) {
    long long sum = 0;
    for (const SeatState& seat : scene.seats) {
        const Stat* stat = findById(seat.stats, statId);
        sum += stat != nullptr && seats.contains(seat.seat) ? stat->value : 0;
    }
    // The numbers may come from a file.
    return static_cast<int>(
        std::clamp<long long>(sum, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

KnockOutLine lineOf(const KnockOut& fall, const Feed& feed) {
    KnockOutLine line{.victim = fall.victim,
                      .by = fall.by,
                      .victimsTeam = teamInScene(feed.scene(), fall.victim),
                      .creditedTeam = teamInScene(feed.scene(), fall.by)};
    const Phrase victim = nameOfSeat(fall.victim, feed.setup());
    const Keyword* fate = feed.game().info().findFate(fall.fate);
    if (fall.by) {
        line.text = (line.creditedTeam == line.victimsTeam ? phrase("Match", "%1 got teammate %2")
                                                           : phrase("Match", "%1 got %2"))
                        .arg(nameOfSeat(*fall.by, feed.setup()))
                        .arg(victim);
    } else {
        line.text = (fate != nullptr && fate->hint != Phrase() ? fate->hint : phrase("Match", "%1 is out")).arg(victim);
    }
    return line;
}

} // namespace

std::vector<Team> teamsIn(const Feed& feed) {
    std::vector<Team> teams;
    for (const SeatState& seat : feed.scene().seats) {
        const auto found = std::ranges::find(teams, seat.team, &Team::number);
        (found != teams.end() ? *found : teams.emplace_back(seat.team)).seats.insert(seat.seat);
    }
    const GameInfo& game = feed.game().info();
    for (Team& team : teams) {
        team.name = team.seats.size() == 1 && teamNamesOf(game).empty() ? nameOfSeat(team.seats.nth(0), feed.setup())
                                                                        : nameOfTeam(team.number, game);
    }
    std::ranges::sort(teams, {}, &Team::number);
    return teams;
}

bool isRiding(const Scene& scene, const SeatState& seat) {
    return !seat.alive && seat.character && std::ranges::any_of(scene.entities, [&](const Entity& entity) {
        return entity.id == seat.character && entity.pose == "ride";
    });
}

std::optional<Scoreboard> Scoreboard::of(const Feed& feed) {
    const GameInfo& game = feed.game().info();
    const Scene& scene = feed.scene();
    const auto& scoring = scene.parts.get<part::Scoring>();
    const StatSpec* stat = game.findStat(scoring.stat);
    if (stat == nullptr) {
        return std::nullopt;
    }
    Scoreboard board{
        .modeId = scoring.mode, .mode = stat->label, .goal = phrase("Match", "The highest score wins."), .stat = stat};
    if (const auto format = std::ranges::find(game.formats, scoring.mode, &MatchFormat::id);
        format != game.formats.end()) {
        board.mode = (*format)->label();
        board.goal = (*format)->hint();
    }
    for (const Team& team : teamsIn(feed)) {
        board.rows.push_back({team, sumOfStat(scene, team.seats, stat->id)});
    }
    std::ranges::stable_sort(board.rows, std::greater{}, &Row::score);
    if (board.rows.size() > 1) {
        board.rows[0].leads = board.rows[0].score > board.rows[1].score;
    }
    for (const ShownStat& shown : shownStats(scene.stats, game)) {
        if (shown.is(StatSpec::Style::Countdown)) {
            board.secondsLeft = shown.value;
        }
    }
    return board;
}

Phrase Scoreboard::standing() const {
    return !rows.empty() && rows.front().leads ? phrase("Match", "%1 leads").arg(rows.front().team.name)
                                               : phrase("Match", "Tied");
}

std::vector<KnockOutLine> recentKnockOuts(const Feed& feed) {
    std::vector<KnockOutLine> lines;
    for (const KnockOut& fall : feed.scene().parts.get<part::KnockOuts>().all) {
        if (fall.tick > feed.scene().tick - KnockOutLine::shownTicks) {
            lines.push_back(lineOf(fall, feed));
        }
    }
    if (lines.size() > KnockOutLine::maxShown) {
        lines.erase(lines.begin(), lines.end() - KnockOutLine::maxShown);
    }
    return lines;
}

std::optional<KnockOutLine> lastKnockOutOf(Seat victim, const Feed& feed) {
    const std::vector<KnockOut>& falls = feed.scene().parts.get<part::KnockOuts>().all;
    const auto fall = std::ranges::find(falls, victim, &KnockOut::victim);
    return fall != falls.end() ? std::optional(lineOf(*fall, feed)) : std::nullopt;
}

} // namespace gridfire
