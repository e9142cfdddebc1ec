#include "gamecore/match/Tallies.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/MissionScene.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/matches/Script.h"

#include <QString>

namespace gridfire {
namespace {

std::string outcomeText(const Outcome& outcome) {
    constexpr std::array states{"running", "won", "draw", "lost"};
    json::Parts winners;
    for (const Seat seat : outcome.winners) {
        winners.push_back(std::to_string(numberOf(seat)));
    }
    return json::object({json::member("state", json::quoted(states[static_cast<std::size_t>(outcome.state)])),
                         json::member("winners", json::list(winners))});
}

std::string statsText(const std::vector<Stat>& stats) {
    json::Parts members;
    for (const Stat& stat : stats) {
        members.push_back(json::member(stat.id, stat.value));
    }
    return json::object(members);
}

std::string playerText(const SeatState& seat, const Scene& scene, bool namesTeam) {
    json::Parts members{json::member("seat", numberOf(seat.seat)), json::member("alive", seat.alive ? "true" : "false"),
                        json::member("at", json::cell(seat.cell())), json::member("stats", statsText(seat.stats))};
    if (namesTeam) {
        members.push_back(json::member("team", seat.team));
    }
    const std::vector<SignText>& signs = scene.parts.get<part::Signs>().all;
    if (const auto sign = std::ranges::find(signs, seat.seat, &SignText::seat); sign != signs.end()) {
        members.push_back(json::member("sign", json::quoted(sign->text)));
    }
    return json::object(members);
}

std::string entityText(const Entity& entity) {
    json::Parts members{json::member("kind", json::quoted(entity.look)),
                        json::member("at", json::cell(entity.position.cell()))};
    for (const Trait& trait : entity.traits) {
        (trait.key == "kind" ? members.front() : members.emplace_back()) =
            json::member(trait.key, json::quoted(trait.value));
    }
    return json::object(members);
}

std::string knockOutsText(const part::KnockOuts& knockOuts) {
    json::Parts falls;
    for (const KnockOut& fall : knockOuts.all) {
        falls.push_back(json::object({json::member("seat", numberOf(fall.victim)),
                                      json::member("by", fall.by ? std::to_string(numberOf(*fall.by)) : "null"),
                                      json::member("fate", json::quoted(fall.fate)), json::member("tick", fall.tick)}));
    }
    return json::list(falls);
}

std::string scoresText(const Scene& scene, const part::Scoring& scoring) {
    std::map<int, long long> sums;
    for (const SeatState& seat : scene.seats) {
        sums[seat.team] += countIn(seat.stats, scoring.stat);
    }
    json::Parts teams;
    for (const auto& [team, sum] : sums) {
        teams.push_back(json::object({json::member("team", team), json::member("score", sum)}));
    }
    return json::list(teams);
}

bool hasTeamsToName(const Scene& scene, const Match& match) {
    const auto isOfOtherTeam = [](const SeatState& seat) { return seat.team != numberOf(seat.seat); };
    return match.setup().teams != PerSeat<int>() || scene.parts.find<part::Scoring>() != nullptr ||
           (match.terms().hasRivals && match.game().info().parts.find<part::FreeTeams>() != nullptr &&
            std::ranges::any_of(scene.seats, isOfOtherTeam));
}

} // namespace

std::string stateReport(int tick, const Match& match) {
    const Scene scene = match.simulation().scene({match.setup().seats});
    json::Parts players;
    for (const SeatState& seat : scene.seats) {
        players.push_back(playerText(seat, scene, hasTeamsToName(scene, match)));
    }
    json::Parts entities;
    for (const Entity& entity : scene.entities) {
        if (std::ranges::none_of(scene.seats, [&](const SeatState& seat) { return seat.character == entity.id; })) {
            entities.push_back(entityText(entity));
        }
    }
    constexpr int hexDigits = 16;
    const std::string hash = QString::number(match.hash(), 16).rightJustified(hexDigits, '0').toStdString();
    json::Parts members{json::member("tick", tick),
                        json::member("hash", json::quoted(hash)),
                        json::member("outcome", outcomeText(match.status().outcome)),
                        json::member("rows", json::list(json::rows(scene.terrain))),
                        json::member("players", json::list(players)),
                        json::member("entities", json::list(entities))};
    const auto* scoring = scene.parts.find<part::Scoring>();
    if (missionOf(match.game(), match.level()) || scoring != nullptr) {
        members.push_back(json::member("stats", statsText(scene.stats)));
    }
    if (scoring != nullptr) {
        members.push_back(json::member("mode", json::quoted(scoring->mode)));
        members.push_back(json::member("scores", scoresText(scene, *scoring)));
    }
    if (const auto& knockOuts = scene.parts.get<part::KnockOuts>();
        match.terms().hasRivals && scene.seats.size() > 1 && !knockOuts.all.empty()) {
        members.push_back(json::member("knockOuts", knockOutsText(knockOuts)));
    }
    if (const auto* end = scene.parts.find<part::MissionEnd>()) {
        members.push_back(json::member("stars", end->stars()));
    }
    return json::object(members);
}

} // namespace gridfire
