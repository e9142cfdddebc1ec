#include "app/desktop/playlist/PackRequest.h"

#include "app/common/Program.h"
#include "app/desktop/setup/Players.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/progress/Campaign.h"
#include "gamecore/store/progress/PackMatches.h"

#include <QRandomGenerator>

namespace gridfire {
namespace {

Result<int> firstLevelFor(const PackRequest& request, const Playlist& playlist) {
    const Result<PackProgress> loaded = PackProgress::load();
    if (!loaded) {
        printMessage(loaded.error());
    }
    const PackProgress progress = loaded.value_or(PackProgress());
    if (!request.from) {
        const int first = playlist.firstLevelLeft(progress);
        if (first > 0) {
            printMessage(phrase("Packs", "going on with level %1; --from 1 begins again").arg(first + 1));
        }
        return first;
    }
    if (*request.from > playlist.size()) {
        return failure(phrase("Packs", "its last level is number %1").arg(playlist.size()));
    }
    if (playlist.isDeck() && *request.from > 1) {
        return failure(phrase("Packs", "its rooms are dealt into a run, which has no order"));
    }
    if (const Campaign campaign(playlist, progress);
        playlist.isCampaign() && !campaign.stop(*request.from - 1).isOpen) {
        return failure(phrase("Packs", "level %1 must be won first").arg(campaign.frontier() + 1));
    }
    return *request.from - 1;
}

Result<MatchSetup> tableFor(const PackRequest& request, const Playlist& playlist) {
    const std::vector<const Game*> games = playlist.games();
    const auto takesRules = [&](const Game* game) { return checkRules(game->info(), request.rules, playlist.size()); };
    if (std::ranges::none_of(games, [&](const Game* game) { return takesRules(game).has_value(); })) {
        return failure(takesRules(games.front()).error());
    }
    const int bots =
        request.bots.value_or(hasRivals(playlist) ? std::min(tableOf(playlist).second, usualSeats) - 1 : 0);
    if (request.people + bots > maxSeats) {
        return failure(phrase("Packs", "a pack has at most %1 players").arg(maxSeats));
    }
    MatchSetup table{.rules = request.rules};
    table.seat(request.people, bots);
    const auto takesPlan = [&](const Game* game) { return request.seatPlan.applyTo(table, game->info()); };
    if (std::ranges::none_of(games, [&](const Game* game) { return takesPlan(game).has_value(); })) {
        return failure(takesPlan(games.front()).error());
    }
    return table;
}

Result<Match> firstMatchOf(const Playlist& playlist, const PackRequest& request) {
    const Result<MatchSetup> table = tableFor(request, playlist);
    const Result<int> first = table ? firstLevelFor(request, playlist) : failure(table.error());
    if (!first) {
        return failure(first.error());
    }
    const Game& game = playlist.gameAt(*first);
    MatchSetup setup = matchAt(playlist, beginPlaythrough(playlist, *first, *table));
    setup.setSeed(game.info(), QRandomGenerator::system()->generate64(), request.seed);
    applyProfiles(setup, game.info());
    return createWinnableMatch(game, std::move(setup));
}

} // namespace

Result<Match> startPack(const PackRequest& request, Library& library) {
    library.refresh();
    const Result<const PackEntry*> pack = findPackCalled(request.name, library);
    const Result<Playlist> playlist = pack ? Playlist::of(**pack, library) : failure(pack.error());
    if (!playlist) {
        return failure(playlist.error());
    }
    for (const Phrase& cause : playlist->leftOut()) {
        printMessage(phrase("Packs", "left out: %1").arg(cause));
    }
    return naming(request.name, firstMatchOf(*playlist, request));
}

} // namespace gridfire
