#include "app/cli/PlaytestReport.h"

#include "app/common/Program.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/store/json/JsonText.h"

#include <QStringList>

namespace gridfire::cli {
namespace {

using SeatResult = PlaytestResult::SeatResult;

int deathsBy(const SeatResult& seat, const Keyword& fate) {
    return seat.deaths.contains(fate.id) ? seat.deaths.at(fate.id) : 0;
}

SeatSet seatsOf(const PlaytestResult& result) {
    return firstSeats(static_cast<int>(result.seats.size()));
}

bool hasKnockOuts(const GameInfo& game) {
    return game.parts.find<part::Awards>() != nullptr;
}

/// Whether the teams are other than the game has anyway.
bool hasOwnTeams(const PlaytestResult& result, const PlaytestSetup& setup, const GameInfo& game) {
    std::set<int> teams;
    for (const SeatResult& seat : result.seats) {
        teams.insert(seat.team);
    }
    return !setup.seatPlan.teams.empty() ||
           (hasFreeTeams(game) && teams.size() > 1 && teams.size() < result.seats.size());
}

void printColumns(const std::vector<QStringList>& rows) {
    constexpr qsizetype minColumnWidth = 10;
    for (const QStringList& cells : rows) {
        QString line;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            line += ' ' + cells[column].rightJustified(std::max(minColumnWidth, rows.front()[column].size()));
        }
        printResult(Phrase::literal(line.toStdString()));
    }
}

void printWinsAndDeaths(const PlaytestResult& result, const PlaytestSetup& setup, const GameInfo& game) {
    std::vector<QStringList> rows{translateAll({phrase("Cli", "Seat"), phrase("Cli", "Bot"), phrase("Cli", "Wins")})};
    for (const Keyword& fate : game.fates) {
        rows.front().push_back(translate(fate.label));
    }
    for (std::size_t index = 0; const SeatResult& seat : result.seats) {
        const Phrase bot = setup.rotates ? phrase("Cli", "Each") : labelOf(setup.skills[index]);
        rows.push_back({QString::number(++index), translate(bot), QString::number(seat.wins)});
        for (const Keyword& fate : game.fates) {
            rows.back().push_back(QString::number(deathsBy(seat, fate)));
        }
    }
    printColumns(rows);
}

void printTeamsAndKnockOuts(const PlaytestResult& result, const GameInfo& game) {
    const bool hasScores = !result.scoreStat.empty();
    const SeatSet victims = hasKnockOuts(game) ? seatsOf(result) : SeatSet();
    std::vector<QStringList> rows{translateAll({phrase("Cli", "Seat"), phrase("Cli", "Team")})};
    if (hasScores) {
        rows.front().push_back(translate(phrase("Cli", "Mean score")));
    }
    for (const Seat victim : victims) {
        rows.front().push_back(translate(phrase("Cli", "Got seat %1").arg(numberOf(victim))));
    }
    for (const Seat seat : seatsOf(result)) {
        const SeatResult& own = result.seats[indexOf(seat)];
        rows.push_back({QString::number(numberOf(seat)), QString::number(own.team)});
        if (hasScores) {
            rows.back().push_back(QString::number(static_cast<double>(own.score) / result.rounds, 'f', 1));
        }
        for (const Seat victim : victims) {
            rows.back().push_back(victim == seat ? QString('-') : QString::number(own.knockOuts[victim]));
        }
    }
    printColumns(rows);
}

std::string seatJson(const PlaytestResult& result, Seat seat, bool namesTeam, const GameInfo& game) {
    const SeatResult& own = result.seats[indexOf(seat)];
    json::Parts deaths;
    for (const Keyword& fate : game.fates) {
        deaths.push_back(json::member(fate.id, deathsBy(own, fate)));
    }
    json::Parts members{json::member("seat", numberOf(seat)), json::member("wins", own.wins),
                        json::member("deaths", json::object(deaths))};
    if (namesTeam) {
        members.push_back(json::member("team", own.team));
    }
    if (!result.scoreStat.empty()) {
        members.push_back(json::member("score", own.score));
    }
    if (hasKnockOuts(game)) {
        json::Parts counts;
        for (const Seat victim : seatsOf(result)) {
            counts.push_back(std::to_string(own.knockOuts[victim]));
        }
        members.push_back(json::member("knockOuts", json::list(counts)));
    }
    return json::object(members);
}

} // namespace

void printPlaytestJson(const PlaytestResult& result, const PlaytestSetup& setup, const GameInfo& game) {
    json::Parts seats;
    for (const Seat seat : seatsOf(result)) {
        seats.push_back(seatJson(result, seat, hasOwnTeams(result, setup, game), game));
    }
    json::Parts members{json::member("rounds", result.rounds), json::member("ticks", result.ticks),
                        json::member("draws", result.draws), json::member("seats", json::list(seats))};
    if (result.unfinished > 0) {
        members.push_back(json::member("unfinished", result.unfinished));
    }
    printRaw(json::object(members) + '\n');
}

void printPlaytestTables(const PlaytestResult& result, const PlaytestSetup& setup, const GameInfo& game) {
    const bool isRealTime = !game.isTurnBased();
    printResult((isRealTime ? phrase("Cli", "Rounds: %1. Draws: %2. Seconds a round: %3.")
                            : phrase("Cli", "Rounds: %1. Draws: %2. Moves a round: %3."))
                    .arg(result.rounds)
                    .arg(result.draws)
                    .arg(result.ticks / result.rounds / (isRealTime ? ticksPerSecond : 1)));
    printWinsAndDeaths(result, setup, game);
    const bool hasHouseRules = hasKnockOuts(game) && setup.rules != MatchRules();
    if (hasOwnTeams(result, setup, game) || !result.scoreStat.empty() || hasHouseRules) {
        printTeamsAndKnockOuts(result, game);
    }
    if (result.unfinished > 0) {
        printResult((isRealTime ? phrase("Cli", "Rounds that were stopped after ten minutes, and count as draws: %1.")
                                : phrase("Cli", "Games that were stopped after 600 moves, and count as draws: %1."))
                        .arg(result.unfinished));
    }
}

} // namespace gridfire::cli
