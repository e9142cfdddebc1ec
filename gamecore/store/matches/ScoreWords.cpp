#include "gamecore/store/matches/ScoreWords.h"

#include "gamecore/match/HousePresets.h"
#include "gamecore/model/parts/ScoreTables.h"
#include "gamecore/present/Stats.h"

#include <QLocale>

namespace gridfire {
namespace {

/// Returns nothing for rules that this version of the game does not know.
std::optional<MatchRules> rulesOfTable(const ScoreTable& table, const GameInfo& game) {
    MatchRules rules{table.mode, table.conditions};
    return checkRules(game, rules, 1) ? std::optional(std::move(rules)) : std::nullopt;
}

} // namespace

std::vector<ScoreList> scoreListsOf(const std::vector<HighScore>& all, const GameInfo& game) {
    std::vector<ScoreList> lists;
    for (const HighScore& score : all) {
        if (score.table.game != game.id) {
            continue;
        }
        auto list =
            std::ranges::find_if(lists, [&](const ScoreList& each) { return each.table.isSameAs(score.table); });
        if (list == lists.end()) {
            list = lists.insert(list, {score.table});
        }
        list->scores.push_back(score);
        list->lastDate = std::max(list->lastDate, score.date);
    }
    std::ranges::stable_sort(lists, std::greater{},
                             [](const ScoreList& list) { return std::pair(list.table.rulesVersion, list.lastDate); });
    return lists;
}

Phrase titleOf(const ScoreTable& table, const GameInfo& game) {
    const std::optional<MatchRules> rules = rulesOfTable(table, game);
    const std::optional<Phrase> title = rules && table.level.empty() ? termsOf(game, *rules).title : std::nullopt;
    return title.value_or(table.level.empty() ? game.title : Phrase::literal(table.level));
}

std::vector<Phrase> conditionsOf(const ScoreList& list, std::span<const ScoreList> all, const GameInfo& game) {
    const ScoreTable& table = list.table;
    const std::optional<MatchRules> rules = rulesOfTable(table, game);
    std::vector<Phrase> words = rules ? describeHouseRules(*rules, game) : std::vector<Phrase>();
    const auto isOtherVersion = [&](const ScoreList& other) {
        return other.table.level == table.level && other.table.rulesVersion == table.rulesVersion &&
               other.table.digest != table.digest;
    };
    if (std::ranges::any_of(all, isOtherVersion)) {
        // Two versions may be of one day, so the start of the digest tells them apart.
        constexpr std::size_t markLength = 4;
        words.push_back(phrase("Scores", "Revision %1 of the level").arg(table.digest.substr(0, markLength)));
    }
    if (table.rulesVersion != game.rulesVersion) {
        words.push_back(table.rulesVersion < game.rulesVersion ? phrase("Scores", "Earlier rules")
                                                               : phrase("Scores", "Later rules"));
    }
    return words;
}

std::vector<Phrase> detailsOf(const HighScore& score, const GameInfo& game) {
    std::vector<Phrase> words;
    if (const int* seconds = findProperty<int>(score.facts, scoreFact::seconds)) {
        const bool hasWon = propertyOr(score.facts, scoreFact::won, 0) != 0;
        words.push_back((hasWon ? phrase("Scores", "Cleared in %1") : phrase("Scores", "Lost after %1"))
                            .arg(clockText(std::max(*seconds, 0))));
    }
    if (const auto describe = game.parts.get<part::ScoreTables>().describe) {
        std::ranges::move(describe(score.facts), std::back_inserter(words));
    }
    if (const int players = propertyOr(score.facts, scoreFact::players, 1); players > 1) {
        words.push_back(phrase("Scores", "%1 players").arg(players));
    }
    if (const auto* seed = findProperty<std::string>(score.facts, scoreFact::seed)) {
        words.push_back(phrase("Match", "Seed %1").arg(*seed));
    }
    if (score.date.isValid()) {
        words.push_back(Phrase::literal(QLocale().toString(score.date, QLocale::ShortFormat).toStdString()));
    }
    return words;
}

} // namespace gridfire
