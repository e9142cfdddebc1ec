// Saves and replays. An input is a body of any format, which is then packed and sealed; or, if it begins as a file
// does, the whole file but for its checksum.
#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/replay/ReplayFeed.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/store/matches/Format1.h"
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
    QByteArray bytes = input;
    if (format1::decodeCbor(input).isMap()) {
        const QCborMap header{{"name", ""},
                              {"date", 0},
                              {"level", ""},
                              {"round", 1},
                              {"thumbnail", QByteArray()},
                              {"body", qCompress(input, 0)}};
        bytes =
            (kind == MatchFileKind::Save ? "Gridfire save 1\n" : "Gridfire replay 1\n") + header.toCborValue().toCbor();
    }
    if (bytes.startsWith("Gridfire ")) {
        return scratchFile("match", bytes + QCryptographicHash::hash(bytes, checksum));
    }
    QString path = scratchFile("match");
    must(writeMatchFile(path, {.kind = kind, .packedBody = qCompress(input, 0)}));
    return path;
}

/// The body is as it is stored, in whichever format.
QByteArray bodyIn(const QString& path, MatchFileKind kind) {
    return qUncompress(must(readMatchFile(path, kind)).packedBody);
}

QByteArray mutateBody(const QByteArray& input, Mutator& mutator) {
    return mutator.snapshot(input);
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
    std::optional<Snapshot> body = decodeSnapshot(input.toStdString());
    if (!body || !body->contains("state") || mutator.random().chance(1, 3)) {
        return mutateBody(input, mutator);
    }
    Result<Match> match = loadMatch(fileOf(input, MatchFileKind::Save), catalog());
    if (!match) {
        return mutateBody(input, mutator);
    }
    writeText(body->at("state").erase(), encodeSnapshot(tamperWith(*match, mutator.random())));
    return QByteArray::fromStdString(encodeSnapshot(*body));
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
    // One of earlier rules can only be watched.
    return isVerified || replay->rulesVersion < game.info().rulesVersion;
}

/// In teams, under the game's fullest house rules, with and without a mode.
std::vector<MatchSetup> battlesLike(MatchSetup setup, const Game& game) {
    if (!hasTeamChoice(game.info()) || !setup.terms(game.info()).hasRivals || setup.seats.size() < 2) {
        return {};
    }
    setup.rules.options["shuffleStarts"] = 1;
    for (const auto& preset : game.info().parts.get<part::HouseRules>().presets) {
        setup.rules.options.insert(preset.values.begin(), preset.values.end());
        setup.handicaps[test::seat1] = 1;
    }
    for (const Seat seat : setup.seats) {
        setup.teams[seat] =
            hasFreeTeams(game.info()) ? 2 - (indexOf(seat) % 2) : game.teamOf(setup.levels.front(), seat);
    }
    setup.characters[test::seat1] = "owl";
    setup.controls[test::seat1] = test::seat2;
    std::vector setups{setup};
    if (hasFreeTeams(game.info())) {
        setup.rules.format = "paint";
        setups.push_back(setup);
    }
    return setups;
}

/// On each game's sample level, and in each of its modes.
std::vector<MatchSetup> sampleSetups() {
    std::vector<MatchSetup> setups;
    for (const Level& level : sampleLevels()) {
        const Game& game = catalog().gameOf(level);
        MatchSetup setup = must(setupFor(level));
        setups.push_back(setup);
        std::ranges::move(battlesLike(setup, game), std::back_inserter(setups));
        for (const std::string& mode : test::runsOf(game)) {
            std::map<std::string, Level> deck;
            for (const Level& card : test::builtInLevelsOf(game)) {
                deck.emplace(propertyOr(card.options, game.info().parts.get<part::Deck>().roleOption, std::string()),
                             card);
            }
            setup.rules = {mode};
            setup.levels.clear();
            std::ranges::copy(deck | std::views::values, std::back_inserter(setup.levels));
            setups.push_back(setup);
        }
    }
    return setups;
}

/// The bodies of matches that were played for each of these times, the last of those as a file, and the fixtures.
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
            all.push_back(bodyIn(path, kind));
            match = std::move(feed.match());
        }
    }
    all.push_back(test::contentOf(path).chopped(QCryptographicHash::hashLength(checksum)));
    for (const auto& [name, bytes] : filesIn("fixtures", '*' + endingOf(kind))) {
        all.push_back(bodyIn(scratchFile(name, bytes), kind));
    }
    return all;
}

QByteArrayList saveSeeds() {
    return seedsOf(MatchFileKind::Save, {20, 200, 600});
}

QByteArrayList replaySeeds() {
    return seedsOf(MatchFileKind::Replay, {2, 70, 8});
}

} // namespace

Target saveTarget() {
    return {"save", runSave, saveSeeds, mutateSave};
}

Target replayTarget() {
    return {"replay", runReplay, replaySeeds, mutateBody};
}

} // namespace gridfire::fuzz
