#include "app/cli/PlaytestReport.h"

#include "app/common/Program.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/present/RunReport.h"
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

std::string minutesJson(int seconds) {
    return QByteArray::number(seconds / 60.0, 'f', 2).toStdString();
}

std::string lossesJson(const RunTallies& runs) {
    json::Parts stages;
    for (const auto& [stage, losses] : runs.lossesByStage) {
        stages.push_back(json::object({json::member(runs.stageStat, stage), json::member("runs", losses)}));
    }
    json::Parts banes;
    for (const auto& [id, losses] : runs.lossesByBane) {
        banes.push_back(json::member(id.empty() ? "other" : id, losses));
    }
    return json::object({json::member("at", json::list(stages)), json::member("to", json::object(banes))});
}

std::string stuckJson(const RunEnding& ending, const RunTallies& runs) {
    json::Parts party;
    std::ranges::transform(ending.party, std::back_inserter(party), json::quoted);
    return json::object({json::member("run", ending.round),
                         json::member("seed", json::quoted(std::to_string(ending.seed))),
                         json::member("heroes", json::list(party)), json::member(runs.stageStat, ending.stage),
                         json::member("room", ending.level ? json::quoted(runs.rooms[*ending.level].name) : "null")});
}

void addRunsJson(json::Parts& members, const RunTallies& runs, const GameInfo& game) {
    members.insert(members.end(), {json::member("won", runs.won), json::member("lost", runs.lost),
                                   json::member("stuck", runs.stuck), json::member("stopped", runs.stopped)});
    if (runs.won > 0) {
        members.push_back(json::member(
            "minutesOfWin", json::object({json::member("mean", minutesJson(runs.meanSecondsOfWin())),
                                          json::member("min", minutesJson(runs.winsBySeconds.begin()->first)),
                                          json::member("max", minutesJson(runs.winsBySeconds.rbegin()->first))})));
    }
    json::Parts heroes;
    for (const auto& [hero, tally] : heroesOf(runs, game)) {
        heroes.push_back(json::object({json::member("hero", json::quoted(hero->id)), json::member("runs", tally.runs),
                                       json::member("wins", tally.wins)}));
    }
    json::Parts rooms;
    for (const RunTallies::Room& room : runs.rooms) {
        rooms.push_back(json::object({json::member("room", json::quoted(room.name)), json::member("runs", room.runs),
                                      json::member("losses", room.losses)}));
    }
    json::Parts stuck;
    for (const RunEnding& ending : runs.firstStuck) {
        stuck.push_back(stuckJson(ending, runs));
    }
    members.insert(members.end(),
                   {json::member("heroes", json::list(heroes)), json::member("losses", lossesJson(runs)),
                    json::member("firstStuck", json::list(stuck)), json::member("rooms", json::list(rooms))});
}

void printRuns(const PlaytestResult& result, const PlaytestSetup& setup, const GameInfo& game) {
    std::ranges::for_each(describeRuns(*result.runs), printResult);
    printWinsAndDeaths(result, setup, game);
    std::vector<QStringList> rows{
        translateAll({phrase("Cli", "Hero"), phrase("Cli", "Runs"), phrase("Cli", "Wins"), phrase("Cli", "Share")})};
    for (const auto& [hero, tally] : heroesOf(*result.runs, game)) {
        rows.push_back({translate(hero->label), QString::number(tally.runs), QString::number(tally.wins),
                        QString::number(percentOf(tally.wins, tally.runs)) + '%'});
    }
    printColumns(rows);
    std::ranges::for_each(describeSetbacks(*result.runs, game), printResult);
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
    if (result.runs) {
        addRunsJson(members, *result.runs, game);
    }
    printRaw(json::object(members) + '\n');
}

void printPlaytestTables(const PlaytestResult& result, const PlaytestSetup& setup, const GameInfo& game) {
    if (result.runs) {
        printRuns(result, setup, game);
        return;
    }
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
