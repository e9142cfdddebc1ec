#include "gamecore/present/LineupText.h"

#include "gamecore/match/seating/Seating.h"
#include "gamecore/present/HudModel.h"

namespace gridfire {
namespace {

constexpr int maxBotsNamed = 2;

std::vector<Phrase> linesAbout(const Lineup& lineup, const Phrase& who) {
    if (lineup.sittingOut.empty()) {
        return {};
    }
    std::vector lines{phrase("Match", "Sitting out: %1").arg(who)};
    if (!lineup.isScored) {
        lines.push_back(phrase("Match", "Solo round: it earns no win"));
    }
    return lines;
}

} // namespace

Phrase namesOfSeats(SeatSet seats, const MatchSetup& setup) {
    const SeatSet bots = seats.without(setup.people());
    std::vector<Phrase> names;
    for (const Seat seat : bots.size() > maxBotsNamed ? seats.without(bots) : seats) {
        names.push_back(nameOfSeat(seat, setup));
    }
    if (bots.size() > maxBotsNamed) {
        names.push_back(phrase("Match", "%1 bots").arg(bots.size()));
    }
    Phrase list;
    for (const Phrase& name : names) {
        list = &name == names.data() ? name : phrase("Match", "%1, %2").arg(list).arg(name);
    }
    return list;
}

std::vector<Phrase> describeLineup(const Lineup& lineup, const MatchSetup& setup) {
    return linesAbout(lineup, namesOfSeats(lineup.sittingOut, setup));
}

std::vector<std::vector<Phrase>> forecastSeating(const Game& game, const MatchSetup& setup) {
    const bool isKnown = setup.terms(game.info()).dealsFromAllLevels || playsInOrder(game.info(), setup);
    std::vector<std::vector<Phrase>> lines;
    for (const Lineup& lineup : forecastLineups(game, setup)) {
        const Phrase count = phrase("Match", "%1 of %2, in turn").arg(lineup.sittingOut.size()).arg(setup.seats.size());
        lines.push_back(isKnown ? describeLineup(lineup, setup) : linesAbout(lineup, count));
    }
    return lines;
}

} // namespace gridfire
