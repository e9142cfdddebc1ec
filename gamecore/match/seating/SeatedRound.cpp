#include "gamecore/match/seating/SeatedRound.h"

#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/model/parts/BoardGame.h"
#include "gamecore/model/parts/Builds.h"
#include "gamecore/model/parts/MissionScene.h"
#include "gamecore/model/parts/Remarks.h"
#include "gamecore/model/parts/Turns.h"

namespace gridfire {

SeatedRound::SeatedRound(const Game& game, const MatchSetup& setup, int levelIndex, Seed seed, const Lineup& lineup)
    : m_game(&game), m_seed(seed), m_lineup(lineup), m_isPlain(lineup.isPlain()),
      m_hasRivals(setup.terms(game.info()).hasRivals), m_playing(setup.seats.without(lineup.sittingOut)) {
    RoundSetup round = setup.roundOn(game.info(), levelIndex, seed);
    const PerSeat<int> teams = std::exchange(round.teams, {});
    const PerSeat<int> handicaps = std::exchange(round.handicaps, {});
    const PerSeat<std::string> characters = std::exchange(round.characters, {});
    for (const Seat seat : m_playing) {
        const Seat start = lineup.startOf(seat);
        m_seatAtStart[start] = seat;
        round.teams[start] = teams[seat];
        round.handicaps[start] = handicaps[seat];
        round.characters[start] = characters[seat];
    }
    m_inChosenTeams = chosenTeams(game.info(), setup) != PerSeat<int>() ? m_playing : SeatSet();
    m_sortsSeats = setup.teams != PerSeat<int>() || shufflesStarts(game.info(), setup.rules);
    // A game that is told the teams gives them their colours itself, and a board game's colours are those of its sides.
    if (!m_isPlain && round.teams == PerSeat<int>() && game.info().parts.find<part::BoardGame>() == nullptr) {
        chooseColours(round.level);
    }
    round.seats = lineup.startsOf(round.seats);
    round.bots = lineup.startsOf(round.bots);
    m_round = game.start(round);
}

void SeatedRound::chooseColours(const Level& level) {
    for (const Seat seat : m_playing) {
        const int side = m_lineup.sides[seat];
        const int team = m_game->teamOf(level, m_lineup.startOf(seat));
        if (side > 0 && side <= teamCountOf(m_game->info()) &&
            m_shownTeams.try_emplace(team, side).first->second != side) {
            // The level has made a team of several sides, so its own colours say who plays with whom.
            m_shownTeams.clear();
            return;
        }
    }
}

void SeatedRound::step(const Inputs& inputs) {
    if (m_isPlain) {
        m_round->step(inputs);
        return;
    }
    Inputs byStart;
    for (const Seat seat : m_playing) {
        byStart[m_lineup.startOf(seat)] = inputs[seat];
    }
    m_round->step(byStart);
}

Scene SeatedRound::scene(Viewer viewer) const {
    if (m_isPlain) {
        return m_round->scene(viewer);
    }
    Scene scene = m_round->scene({m_lineup.startsOf(viewer.seats & m_playing)});
    reseatParts(scene);
    recolour(scene);
    return scene;
}

void SeatedRound::reseatParts(Scene& scene) const {
    const auto reseat = [this](auto& things) {
        for (auto& thing : things) {
            thing.seat = m_seatAtStart[thing.seat];
        }
    };
    reseat(scene.seats);
    if (m_sortsSeats) {
        std::ranges::sort(scene.seats, {}, &SeatState::seat);
    }
    if (scene.parts.find<part::Turns>() != nullptr) {
        reseat(scene.parts.edit<part::Turns>().choices);
        reseat(scene.parts.edit<part::Turns>().moves);
    }
    if (scene.parts.find<part::Remarks>() != nullptr) {
        reseat(scene.parts.edit<part::Remarks>().all);
    }
    if (scene.parts.find<part::Builds>() != nullptr) {
        reseat(scene.parts.edit<part::Builds>().all);
    }
    if (scene.parts.find<part::Signs>() != nullptr) {
        reseat(scene.parts.edit<part::Signs>().all);
    }
    if (scene.parts.find<part::Comebacks>() != nullptr) {
        reseat(scene.parts.edit<part::Comebacks>().all);
    }
    if (scene.parts.find<part::Tallies>() != nullptr) {
        reseat(scene.parts.edit<part::Tallies>().all);
    }
    if (scene.parts.find<part::KnockOuts>() != nullptr) {
        for (KnockOut& fall : scene.parts.edit<part::KnockOuts>().all) {
            fall.victim = m_seatAtStart[fall.victim];
            fall.by = fall.by.transform([this](Seat start) { return m_seatAtStart[start]; });
        }
    }
}

void SeatedRound::recolour(Scene& scene) const {
    const auto show = [this](auto& things) {
        for (auto& thing : things) {
            if (const auto shown = m_shownTeams.find(thing.team); shown != m_shownTeams.end()) {
                thing.team = shown->second;
            }
        }
    };
    show(scene.seats);
    show(scene.entities);
    show(scene.marks);
    show(scene.events);
}

Outcome SeatedRound::outcome() const {
    Outcome outcome = m_round->outcome();
    for (const Seat start : m_isPlain ? SeatSet() : std::exchange(outcome.winners, {})) {
        const Seat winner = m_seatAtStart[start];
        outcome.winners.insert(winner);
        for (const Seat ally : m_lineup.sittingOut | m_inChosenTeams) {
            if (!m_hasRivals || m_lineup.sides[ally] == m_lineup.sides[winner]) {
                outcome.winners.insert(ally);
            }
        }
    }
    return outcome;
}

std::unique_ptr<Bot> SeatedRound::makeBot(Seat seat, Skill skill) const {
    return m_game->bots()->makeBot(*m_round, m_lineup.startOf(seat), skill, seedOfBot(m_seed, seat));
}

BotTeam SeatedRound::makeBots(const PerSeat<std::optional<Skill>>& skills) const {
    BotTeam team;
    for (const Seat seat : m_playing) {
        if (skills[seat]) {
            team.add(seat, makeBot(seat, *skills[seat]));
        }
    }
    return team;
}

} // namespace gridfire
