#include "gamecore/present/RunReport.h"

#include "gamecore/match/playtest/RunWatch.h"
#include "gamecore/model/parts/Characters.h"
#include "gamecore/model/parts/Journal.h"
#include "gamecore/present/Stats.h"

namespace gridfire {
namespace {

constexpr std::size_t maxCulpritsNamed = 5;

struct Culprit {
    Phrase text;
    int losses = 0;
};

Phrase oneAfterAnother(std::span<const Culprit> culprits) {
    Phrase all = culprits.front().text;
    for (const Culprit& culprit : culprits.subspan(1)) {
        all = phrase("Playtest", "%1, %2").arg(all).arg(culprit.text);
    }
    return all;
}

/// There is at least one.
Phrase worstOf(std::vector<Culprit> culprits) {
    std::ranges::stable_sort(culprits, std::greater{}, &Culprit::losses);
    culprits.resize(std::min(culprits.size(), maxCulpritsNamed));
    return oneAfterAnother(culprits);
}

Phrase stageText(int stage, const RunTallies& runs, const GameInfo& game) {
    const StatSpec* spec = game.findStat(runs.stageStat);
    return phrase("Playtest", "%1 %2").arg(spec != nullptr ? spec->label : Phrase()).arg(stage);
}

Culprit blamed(const Phrase& name, int losses) {
    return {phrase("Playtest", "%1 (%2)").arg(name).arg(losses), losses};
}

void addLosses(std::vector<Phrase>& lines, const RunTallies& runs, const GameInfo& game) {
    std::vector<Culprit> stages;
    stages.reserve(runs.lossesByStage.size());
    for (const auto& [stage, losses] : runs.lossesByStage) {
        stages.push_back(blamed(stageText(stage, runs, game), losses));
    }
    lines.push_back(phrase("Playtest", "Lost at: %1.").arg(oneAfterAnother(stages)));
    std::vector<Culprit> banes;
    for (const auto& [id, losses] : runs.lossesByBane) {
        const Keyword* bane = game.parts.get<part::Journal>().findEntry(id);
        banes.push_back(blamed(bane != nullptr ? bane->label : phrase("Playtest", "Something else"), losses));
    }
    lines.push_back(phrase("Playtest", "Most were lost to: %1.").arg(worstOf(banes)));
    std::vector<Culprit> rooms;
    for (const RunTallies::Room& room : runs.rooms) {
        if (room.losses > 0) {
            rooms.push_back(
                {phrase("Playtest", "\"%1\" (%2 of %3)").arg(room.name).arg(room.losses).arg(room.runs), room.losses});
        }
    }
    if (!rooms.empty()) {
        lines.push_back(phrase("Playtest", "Most were lost in: %1.").arg(worstOf(rooms)));
    }
}

Phrase describeStuck(const RunEnding& ending, const RunTallies& runs, const GameInfo& game) {
    std::string party;
    for (const std::string& hero : ending.party) {
        party += (party.empty() ? "" : ",") + hero;
    }
    const Phrase stage = stageText(ending.stage, runs, game);
    return phrase("Playtest", "Run %1 got stuck at %2, with the seed %3 and the heroes %4.")
        .arg(ending.round)
        .arg(ending.level ? phrase("Playtest", "%1, in \"%2\"").arg(stage).arg(runs.rooms[*ending.level].name) : stage)
        .arg(std::to_string(ending.seed))
        .arg(party);
}

} // namespace

int percentOf(int part, int whole) {
    return static_cast<int>(((200LL * part) + whole) / (2LL * std::max(whole, 1)));
}

std::vector<Phrase> describeRuns(const RunTallies& runs) {
    const int all = runs.won + runs.lost + runs.stuck + runs.stopped;
    std::vector lines{phrase("Playtest", "Runs: %1. Won: %2 (%3%). Lost: %4. Stuck: %5.")
                          .arg(all)
                          .arg(runs.won)
                          .arg(percentOf(runs.won, all))
                          .arg(runs.lost)
                          .arg(runs.stuck)};
    if (runs.won > 0) {
        lines.push_back(phrase("Playtest", "A won run takes %1 minutes on average, and from %2 to %3.")
                            .arg(clockText(runs.meanSecondsOfWin()))
                            .arg(clockText(runs.winsBySeconds.begin()->first))
                            .arg(clockText(runs.winsBySeconds.rbegin()->first)));
    }
    if (runs.stuck > 0) {
        lines.push_back(phrase("Playtest", "A run is ended as stuck when the party has not got on for %1 minutes.")
                            .arg(RunWatch::maxIdleMinutes));
    }
    if (runs.stopped > 0) {
        lines.push_back(phrase("Playtest", "Runs that were still going after %1 minutes, and were stopped: %2.")
                            .arg(RunWatch::maxMinutes)
                            .arg(runs.stopped));
    }
    return lines;
}

std::vector<Phrase> describeSetbacks(const RunTallies& runs, const GameInfo& game) {
    std::vector<Phrase> lines;
    if (runs.lost > 0) {
        addLosses(lines, runs, game);
    }
    const RunTallies::Room& tested = runs.rooms.front();
    lines.push_back(phrase("Playtest", "Runs that came through \"%1\": %2. Lost there: %3.")
                        .arg(tested.name)
                        .arg(tested.runs)
                        .arg(tested.losses));
    for (const RunEnding& ending : runs.firstStuck) {
        lines.push_back(describeStuck(ending, runs, game));
    }
    return lines;
}

std::vector<std::pair<const Keyword*, RunTallies::Hero>> heroesOf(const RunTallies& runs, const GameInfo& game) {
    std::vector<std::pair<const Keyword*, RunTallies::Hero>> heroes;
    for (const Keyword& hero : game.parts.get<part::Characters>().all) {
        if (const auto found = runs.heroes.find(hero.id); found != runs.heroes.end()) {
            heroes.emplace_back(&hero, found->second);
        }
    }
    return heroes;
}

} // namespace gridfire
