// Saves and replays. An input is the body, which is then packed and sealed; or, if it begins as a file does, the whole
// file but for its checksum.
#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/store/matches/CborFields.h"
#include "gamecore/store/matches/MatchStore.h"
#include "tests/fuzz/targets/Tamperer.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/fuzz/targets/Uses.h"

#include <QCborMap>
#include <QCryptographicHash>

namespace gridfire::fuzz {
namespace {

using test::catalog;
using test::must;

constexpr auto checksum = QCryptographicHash::Sha256;

QString fileOf(const QByteArray& input, MatchFileKind kind) {
    if (input.startsWith("Gridfire ")) {
        return scratchFile("match", input + QCryptographicHash::hash(input, checksum));
    }
    QString path = scratchFile("match");
    must(writeMatchFile(path, {.kind = kind, .packedBody = qCompress(input, 0)}));
    return path;
}

bool runSave(const QByteArray& input) {
    Result<Match> match = loadMatch(fileOf(input, MatchFileKind::Save), catalog());
    if (!isAccepted(match)) {
        return false;
    }
    const bool isTurnBased = match->game().info().pacing == Pacing::OnInput;
    LocalFeed feed(std::move(*match));
    play(feed, isTurnBased ? 4 : 48);
    if (TurnAids* aids = feed.aids(); aids != nullptr && aids->canTakeBack()) {
        aids->takeBack();
        useFeed(feed);
    }
    return true;
}

/// Few blind changes make a state that is in range, and only such a state is played on.
QByteArray mutateSave(const QByteArray& input, Mutator& mutator) {
    QCborMap body = decodeCbor(input).toMap();
    if (body.isEmpty() || mutator.random().chance(1, 3)) {
        return mutator.cbor(input);
    }
    Result<Match> match = loadMatch(fileOf(input, MatchFileKind::Save), catalog());
    if (!match) {
        return mutator.cbor(input);
    }
    QCborMap state;
    for (const auto& [name, values] : tamperWith(*match, mutator.random())) {
        std::string bytes;
        for (const std::int64_t value : values) {
            writeNumber(bytes, value);
        }
        state.insert(toQString(name), QByteArray::fromStdString(bytes));
    }
    body.insert(QString("state"), state);
    return body.toCborValue().toCbor();
}

bool runReplay(const QByteArray& input) {
    const Result<Replay> replay = loadReplay(fileOf(input, MatchFileKind::Replay), catalog());
    if (!isAccepted(replay)) {
        return false;
    }
    const Game& game = catalog().gameOf(replay->setup.levels.front());
    const bool isVerified = isAccepted(verifyReplay(*replay, game));
    const Result<std::unique_ptr<ReplayFeed>> opened = ReplayFeed::open(*replay, game);
    if (!isAccepted(opened)) {
        return false;
    }
    ReplayFeed& feed = **opened;
    for (const int position : {feed.lastPosition() / 2, 0, feed.lastPosition()}) {
        feed.seek(position);
        require(feed.position() == position, "a seek arrives");
        play(feed, 2);
    }
    return isVerified;
}

/// On each game's sample level, and in each of its modes.
std::vector<MatchSetup> sampleSetups() {
    std::vector<MatchSetup> setups;
    for (const Level& level : sampleLevels()) {
        const Game& game = catalog().gameOf(level);
        MatchSetup setup = must(setupFor(level));
        setups.push_back(setup);
        for (const Mode& mode : game.info().modes) {
            std::map<std::string, Level> deck;
            for (const Level& card : test::builtInLevelsOf(game)) {
                deck.emplace(propertyOr(card.options, game.info().dealsBy, std::string()), card);
            }
            setup.mode = mode.id;
            setup.levels.clear();
            std::ranges::copy(deck | std::views::values, std::back_inserter(setup.levels));
            setups.push_back(setup);
        }
    }
    return setups;
}

/// The bodies of matches that were played for each of these times, and the last of those as a file.
QByteArrayList seedsOf(MatchFileKind kind, std::initializer_list<int> times) {
    const QString path = scratchFile("seed");
    QByteArrayList all;
    for (const MatchSetup& setup : sampleSetups()) {
        const Game& game = catalog().gameOf(setup.levels.front());
        Match match = must(Match::create(game, setup));
        for (const int ticks : times) {
            // Each goes on from the last, as after a load.
            LocalFeed feed(std::move(match));
            play(feed, game.info().pacing == Pacing::OnInput ? std::min(ticks, 3) : ticks);
            const MatchSummary summary{.name = "Seed", .date = QDateTime::fromSecsSinceEpoch(0), .seats = setup.seats};
            must(kind == MatchFileKind::Save ? saveMatch(path, feed.match(), summary, catalog())
                                             : saveReplay(path, feed.replay(), summary, catalog()));
            all.push_back(must(must(readMatchFile(path, kind)).body()));
            match = std::move(feed.match());
        }
    }
    all.push_back(test::contentOf(path).chopped(QCryptographicHash::hashLength(checksum)));
    return all;
}

QByteArrayList saveSeeds() {
    QByteArrayList all = seedsOf(MatchFileKind::Save, {20, 200, 600});
    for (const auto& [name, bytes] : filesIn("fixtures", "*.gfsave")) {
        all.push_back(must(must(readMatchFile(scratchFile(name, bytes), MatchFileKind::Save)).body()));
    }
    return all;
}

QByteArrayList replaySeeds() {
    return seedsOf(MatchFileKind::Replay, {2, 70, 8});
}

} // namespace

Target saveTarget() {
    return {"save", runSave, saveSeeds, mutateSave};
}

Target replayTarget() {
    return {"replay", runReplay, replaySeeds, mutateCbor};
}

} // namespace gridfire::fuzz
