#include "gamecore/store/progress/PackMatches.h"

#include "gamecore/match/PackRules.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/seating/Seating.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/present/LineupText.h"
#include "gamecore/store/library/Deck.h"

namespace gridfire {
namespace {

/// Only a game of teams has more seats than this, and the other games of a mixed pack would leave those idle.
constexpr int maxSeatsOfMixedPack = 8;
/// A forecast is made anew for each change of a seat, so it does not go through a pack of thousands of levels.
constexpr int maxLevelsForecast = 200;

/// Returns the game's first format that deals from all levels, or else its first that plays each once.
MatchRules withUsualFormat(MatchRules rules, const GameInfo& game, int levelCount, bool deals) {
    for (const auto& format : game.formats) {
        const MatchTerms terms = format->terms({}, levelCount);
        if (terms.dealsFromAllLevels == deals && (deals || terms.lastRound == levelCount)) {
            rules.format = format->id();
            return rules;
        }
    }
    return MatchRules::singleRound();
}

/// Returns the rules that were asked for, where they apply to this game, and else the pack's usual ones.
MatchRules rulesFor(const Playlist& playlist, const GameInfo& game, const MatchRules& asked, int levelCount) {
    if (!asked.format.empty() && checkRules(game, asked, levelCount)) {
        return throughAllLevels(game, asked, levelCount);
    }
    MatchRules usual = withUsualFormat({.options = asked.options}, game, levelCount, playlist.isDeck());
    // An option that only the game's first format has, such as the wins needed, asks for that format.
    const std::vector<PropertySpec> taken = termsOf(game, usual, levelCount).format->options(levelCount);
    for (const PropertySpec& spec : game.formats.front()->options(levelCount)) {
        if (asked.options.contains(spec.key) && std::ranges::count(taken, spec.key, &PropertySpec::key) == 0) {
            return {.options = asked.options};
        }
    }
    return usual;
}

void seatPlayers(MatchSetup& setup, const Game& game, bool keepsBots) {
    setup.seats = setup.playthrough->seats;
    setup.bots = setup.playthrough->bots;
    setup.teams = setup.playthrough->teams;
    setup.handicaps = setup.playthrough->handicaps;
    setup.characters = setup.playthrough->characters;
    setup.names = setup.playthrough->names;
    setup.controls = setup.playthrough->controls;
    const SeatSet bots = setup.seats.without(setup.people());
    const Skill skill = bots.empty() ? Skill::Easy : *setup.bots[bots.nth(0)];
    if ((!keepsBots || game.bots() == nullptr) && bots != setup.seats) {
        setup.seats = setup.people();
        setup.bots = {};
    }
    for (const Seat seat : game.bots() != nullptr ? firstSeats(maxSeats).without(setup.seats) : SeatSet()) {
        if (checkSeating(game, setup) && checkWinnable(game, setup)) {
            break;
        }
        setup.seats.insert(seat);
        setup.bots[seat] = skill;
    }
}

} // namespace

bool hasRivals(const Playlist& playlist) {
    return std::ranges::any_of(playlist.levels(), [&](const Level& level) {
        return termsOn(playlist.library().catalog().gameOf(level), level).hasRivals;
    });
}

std::pair<const Level*, int> tableOf(const Playlist& playlist) {
    const Catalog& catalog = playlist.library().catalog();
    const auto roomOf = [&](const Level& level) { return catalog.gameOf(level).seatsOn(level); };
    const int most = roomOf(*std::ranges::max_element(playlist.levels(), {}, roomOf));
    const int seats = playlist.games().size() > 1 ? std::min(most, maxSeatsOfMixedPack) : most;
    // The cards of a game without teams suit every game, and those of a game with rivals begin with bots on them.
    const auto suitability = [&](const Level& level) {
        const Game& game = catalog.gameOf(level);
        const bool hasTeams = !teamNamesOf(game.info()).empty();
        return std::tuple((hasTeams ? roomOf(level) : game.info().seats.max) >= seats, !hasTeams,
                          termsOn(game, level).hasRivals, roomOf(level));
    };
    return {&*std::ranges::max_element(playlist.levels(), {}, suitability), seats};
}

Playthrough beginPlaythrough(const Playlist& playlist, int firstLevel, const MatchSetup& table) {
    return {.packKey = progressKeyOf(playlist.pack()),
            .firstLevel = firstLevel,
            .seats = table.seats,
            .bots = table.bots,
            .rules = table.rules,
            .teams = table.teams,
            .handicaps = table.handicaps,
            .characters = table.characters,
            .names = table.names,
            .controls = table.controls};
}

MatchSetup matchAt(const Playlist& playlist, Playthrough playthrough, int mostLevels) {
    const Game& game = playlist.gameAt(playthrough.firstLevel);
    const auto first = playlist.levels().begin() + playthrough.firstLevel;
    const auto end = std::find_if_not(
        first, first + std::min(playlist.size() - playthrough.firstLevel, playlist.isCampaign() ? 1 : mostLevels),
        [&](const Level& level) { return areOfOneKind(game, *first, level); });
    const auto inRow = static_cast<int>(end - first);
    const int count = std::min(inRow, playlist.isCampaign() ? 1 : maxWinsNeeded);
    MatchSetup setup{.rules = rulesOn(game, *first, rulesFor(playlist, game.info(), playthrough.rules, count))};
    const MatchTerms terms = termsOf(game.info(), setup.rules, count);
    playthrough.isCampaign = playlist.isCampaign();
    const bool isShuffled = terms.hasRivals && propertyOr(setup.rules.options, MatchFormat::shuffleKey, 0) != 0;
    playthrough.levelsInMatch = terms.dealsFromAllLevels || isShuffled ? inRow : count;
    playthrough.levelsInPack = playlist.size();
    setup.levels.assign(first, first + playthrough.levelsInMatch);
    if (terms.dealsFromAllLevels) {
        setup.levels = withStandIns(std::move(setup.levels), playlist.library(), game);
    } else if (!terms.lastRound && playthrough.seats.size() > 1 && game.seatsOn(roomiestOf(setup.levels, game)) < 2) {
        // Solo rounds earn no wins, so this match would never end.
        setup.rules = withUsualFormat(std::move(setup.rules), game.info(), count, false);
    }
    setup.playthrough = std::move(playthrough);
    // Bots that were seated as rivals would do the people's work in a cooperative level.
    seatPlayers(setup, game, terms.hasRivals || !hasRivals(playlist));
    return setup;
}

std::vector<std::vector<Phrase>> forecastPack(const Playlist& playlist, Playthrough playthrough) {
    std::vector<std::vector<Phrase>> notes(playlist.size());
    const int horizon = playlist.isDeck() ? 0 : std::min(playlist.size(), playthrough.firstLevel + maxLevelsForecast);
    while (playthrough.firstLevel < horizon) {
        const Game& game = playlist.gameAt(playthrough.firstLevel);
        const MatchSetup setup = matchAt(playlist, playthrough);
        const std::vector<Lineup> lineups = forecastLineups(game, setup);
        std::vector<std::vector<Phrase>> seating = forecastSeating(game, setup);
        for (int index = 0; index < setup.playthrough->levelsInMatch; ++index) {
            std::vector<Phrase>& lines = notes[playthrough.firstLevel++] = std::move(seating[index]);
            if (const SeatSet joining = setup.seats.without(playthrough.seats | lineups[index].sittingOut);
                !joining.empty()) {
                lines.push_back(phrase("Packs", "Joining in: %1").arg(namesOfSeats(joining, setup)));
            }
            if (!playthrough.seats.without(setup.seats).empty()) {
                lines.push_back(phrase("Packs", "Together, without the rival bots"));
            }
            countSittingOut(lineups[index], playthrough.roundsSatOut);
        }
    }
    return notes;
}

} // namespace gridfire
