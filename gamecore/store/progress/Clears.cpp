#include "gamecore/store/progress/Clears.h"

#include "gamecore/model/Catalog.h"
#include "gamecore/present/MissionModel.h"
#include "gamecore/store/packs/LevelText.h"
#include "gamecore/store/proofs/Proofs.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

/// Each ghost that is tried is played to its end.
constexpr int maxEarlierGhostsTried = 4;

std::string packKeyOf(const MatchSetup& setup) {
    return setup.playthrough ? setup.playthrough->packKey : std::string();
}

LevelStanding standingOn(const PackProgress& progress, const MatchSetup& setup, const Level& level,
                         const Catalog& catalog) {
    return progress.standingOf(packKeyOf(setup), toQString(level.name), digestOf(level, catalog));
}

Result<> markRound(const Feed& feed, const Catalog& catalog, bool hasWon) {
    std::vector<QByteArray> digests;
    for (const Level& level :
         feed.terms().dealsFromAllLevels ? std::span(feed.setup().levels) : std::span(&feed.level(), 1)) {
        digests.push_back(digestOf(level, catalog));
    }
    return PackProgress::record(packKeyOf(feed.setup()), digests, hasWon ? LevelMark::Won : LevelMark::Played);
}

/// Somebody who joins during a mission has no part in it. Whoever sits out a campaign's battle goes on with the rest.
SeatSet participantsOf(const Feed& feed) {
    return feed.terms().hasOpenParty ? feed.ownSeatsInRound() : feed.ownSeats();
}

Result<> keepClear(ProfileId id, const Feed& feed, LevelRecord record, std::optional<TimedClear> run,
                   const Catalog& catalog) {
    const Profiles profiles;
    // A level's new sign or name does not make a best time worthless, so a ghost that still wins still counts.
    const LevelStanding standing = standingOn(profiles.loadWhatThereIs(id), feed.setup(), feed.level(), catalog);
    if (standing.ticks == 0 && standing.earlierTicks > 0) {
        const std::optional<TimedClear> earlier = bestClearOf(id, feed.level(), standing, catalog);
        run = earlier && earlier->ticks < record.ticks ? earlier : run;
        record.ticks = run ? std::min(run->ticks, record.ticks) : record.ticks;
    }
    const Result<> kept = profiles.change(id, [record](PackProgress& progress) { progress.add(record); });
    const Result<> keptRun =
        run ? profiles.keepBestRun(id, record.digest, {run->ticks, proofOf(run->clear, feed.game().info(), {})}) : kept;
    return kept ? keptRun : kept;
}

} // namespace

std::vector<Result<ProfileId>> playersOf(const Feed& feed, const Profiles& profiles) {
    SeatSet controls;
    for (const Seat seat : participantsOf(feed)) {
        controls.insert(feed.controlsOf(seat).value_or(seat));
    }
    bool isCurrentFree = !controls.contains(seatAt(0));
    std::vector<Result<ProfileId>> players;
    for (const Seat each : controls) {
        const bool isCurrent = (controls.size() == 1 || !profiles.at(each)) && std::exchange(isCurrentFree, false);
        players.push_back(isCurrent ? profiles.current() : profiles.claim(each));
    }
    return players;
}

Result<> recordRound(const Feed& feed, const Catalog& catalog, const std::optional<Clear>& clear) {
    const MatchSetup& setup = feed.setup();
    if (participantsOf(feed).empty()) {
        return {};
    }
    const part::MissionEnd end = missionEndOf(feed);
    const bool isCleared = end.stars() > 0;
    // A puzzle has neither a best time nor a ghost.
    const bool isTimed = isCleared && !feed.game().info().isTurnBased();
    const bool hasWon = isCleared || !(feed.status().outcome.winners & feed.ownSeats()).empty();
    Result<> result = setup.playthrough ? markRound(feed, catalog, hasWon) : Result<>();
    if (!isCleared && !(hasWon && setup.playthrough && setup.playthrough->isCampaign)) {
        return result;
    }
    const LevelRecord record{.pack = packKeyOf(setup),
                             .digest = digestOf(feed.level(), catalog),
                             .name = toQString(feed.level().name),
                             .stars = {true, isCleared && end.isWithinPar, isCleared && end.hasEveryGem},
                             .ticks = isTimed ? std::max(feed.scene().tick, 1) : 0};
    const std::optional<TimedClear> run =
        clear && isTimed ? std::optional(TimedClear{*clear, record.ticks}) : std::nullopt;
    for (const Result<ProfileId>& player : playersOf(feed, Profiles())) {
        const Result<> kept = player ? keepClear(*player, feed, record, run, catalog) : failure(player.error());
        result = result ? kept : result;
    }
    return result;
}

std::optional<TimedClear> bestClearOf(ProfileId id, const Level& level, const LevelStanding& standing,
                                      const Catalog& catalog) {
    const Game& game = catalog.gameOf(level);
    std::vector digests{digestOf(level, catalog)};
    std::ranges::copy(standing.earlierDigests | std::views::reverse | std::views::take(maxEarlierGhostsTried),
                      std::back_inserter(digests));
    std::optional<TimedClear> best;
    for (const QByteArray& digest : digests) {
        const std::optional<BestRun> run = Profiles().bestRun(id, digest);
        const Result<Clear> clear = run ? clearOf(run->proof, game.info()) : failure({});
        const Judgement judgement = clear ? judgeClear(game, level, *clear) : Judgement();
        if (judgement.wins() && (!best || judgement.ticks < best->ticks)) {
            best = TimedClear{*clear, judgement.ticks};
        }
    }
    return best;
}

LevelStanding ownStanding(const MatchSetup& setup, const Level& level, const Catalog& catalog) {
    const Profiles profiles;
    return standingOn(profiles.loadWhatThereIs(profiles.current()), setup, level, catalog);
}

std::optional<TimedClear> ownBestClear(const MatchSetup& setup, const Level& level, const Catalog& catalog) {
    return bestClearOf(Profiles().current(), level, ownStanding(setup, level, catalog), catalog);
}

} // namespace gridfire
