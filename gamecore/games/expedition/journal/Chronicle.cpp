#include "gamecore/games/expedition/journal/Chronicle.h"

#include "gamecore/games/expedition/journal/Book.h"
#include "gamecore/games/expedition/journal/Measures.h"

namespace gridfire::expedition {
namespace {

int headwayOf(const State& state) {
    constexpr int roomsPerFloor = 256;
    constexpr int wavesPerRoom = 1024;
    const auto rooms = static_cast<int>(std::ranges::count(state.plan, true, &Chamber::isVisited) +
                                        std::ranges::count(state.plan, true, &Chamber::isCleared));
    return (((state.floor * roomsPerFloor) + rooms) * wavesPerRoom) + (state.wave % wavesPerRoom);
}

void addFiguresOfWin(const State& state, std::vector<Stat>& figures) {
    const bool isStrict = state.mode != RunMode::Adventure;
    figures.insert(figures.end(),
                   {{measure::won, 1},
                    {measure::wonAlone, isStrict && state.heroes.size() == 1 ? 1 : 0},
                    {measure::wonWithoutFall, isStrict && state.record[Tally::Falls] == 0 ? 1 : 0},
                    {measure::wonQuickly, isStrict && state.tick <= seconds(60 * measure::quickMinutes) ? 1 : 0}});
    for (const Hero& hero : state.heroes) {
        figures.push_back(
            {measure::wonAs(kindOf(hero.calling).id), state.bots.contains(hero.seat) || hero.hasQuit ? 0 : 1});
    }
}

std::vector<Stat> figuresOf(const State& state) {
    const bool isEndless = state.mode == RunMode::Endless;
    std::vector<Stat> figures{{measure::floor, isEndless ? 0 : state.floor + 1},
                              {measure::wave, isEndless ? state.wave : 0},
                              {measure::itemsTaken, static_cast<int>(state.record.taken.count())}};
    for (const auto& [tally, id] : measure::tallies) {
        figures.push_back({id, state.record[tally]});
    }
    for (const SpeciesKind& kind : bestiary()) {
        if (kind.isBoss() && state.record.hasSlain(kind)) {
            figures.push_back({measure::slain(kind.id), 1});
        }
    }
    for (const Quest quest : state.record.quests) {
        figures.push_back({measure::questDone(kindOf(quest).id), 1});
    }
    for (const Challenge challenge : state.record.challenges) {
        figures.push_back({measure::challengeWon(kindOf(challenge).id), 1});
    }
    if (state.outcome.state == Outcome::State::Won) {
        addFiguresOfWin(state, figures);
    }
    std::erase_if(figures, [](const Stat& figure) { return figure.value == 0; });
    return figures;
}

} // namespace

part::Chronicle chronicleOf(const State& state) {
    if (state.mode == RunMode::OneRoom) {
        return {};
    }
    part::Chronicle chronicle{.stage = state.mode == RunMode::Endless ? Stat{"wave", state.wave}
                                                                      : Stat{"floor", state.floor + 1},
                              .headway = headwayOf(state),
                              .found = findsOf(state),
                              .figures = figuresOf(state)};
    for (const Hero& hero : state.heroes) {
        chronicle.party.emplace_back(kindOf(hero.calling).id);
    }
    if (state.chamber().level >= 0) {
        chronicle.level = state.chamber().level;
    }
    if (const SpeciesKind* culprit = state.record.culprit();
        culprit != nullptr && std::ranges::any_of(state.heroes, &Hero::isFallen)) {
        chronicle.bane = culprit->id;
    }
    return chronicle;
}

} // namespace gridfire::expedition
