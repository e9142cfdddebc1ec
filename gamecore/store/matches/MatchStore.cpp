#include "gamecore/store/matches/MatchStore.h"

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/CarriedThemes.h"

namespace gridfire {
namespace {

/// No match has this many levels or rounds. The limit keeps a forged file from asking for much memory.
constexpr int maxListLength = 100'000;

/// The body of a save or a replay. A save has a state, and a replay has rounds.
struct Body {
    MatchFileKind kind{};
    int rulesVersion = 0;
    MatchSetup setup;
    Snapshot state;
    std::vector<RecordedRound> rounds;
    std::vector<std::string> levelsAsJson;
    CarriedThemes themes;

    void fields(Archive& archive) {
        archive.field("rulesVersion", rulesVersion, 1, maxInt);
        archive.list("levels", levelsAsJson, maxListLength, [&](std::string& json) { archive.field("level", json); });
        archive.require("levels", !levelsAsJson.empty());
        themes.fields(archive, static_cast<int>(levelsAsJson.size()));
        setup.fields(archive);
        if (kind == MatchFileKind::Save) {
            snapshotField(archive, "state", state);
            return;
        }
        archive.list("rounds", rounds, maxListLength,
                     [&](RecordedRound& round) { round.fields(archive, static_cast<int>(levelsAsJson.size())); });
        archive.require("rounds", !rounds.empty());
    }
};

Result<> writeBody(const QString& path, Body body, MatchSummary summary, const Catalog& catalog) {
    for (const Level& level : body.setup.levels) {
        const Result<QByteArray> json = writeLevelJson(level, catalog);
        if (!json) {
            return failure(inFile(path, json.error()));
        }
        body.levelsAsJson.push_back(json->toStdString());
    }
    body.themes = CarriedThemes::of(body.setup.levels, catalog);
    MatchFile file{body.kind, std::move(summary)};
    const Result<> packed = file.setBody(takeSnapshot(std::bind_front(&Body::fields, &body)));
    return packed ? writeMatchFile(path, std::move(file)) : failure(inFile(path, packed.error()));
}

/// A forged name must not fill the screen.
void shortenNames(PerSeat<std::string>& names) {
    constexpr int maxNameLetters = 32;
    for (const Seat seat : firstSeats(maxSeats)) {
        names[seat] = toQString(names[seat]).simplified().left(maxNameLetters).toStdString();
    }
}

Result<Body> bodyOf(const MatchFile& file, const Catalog& catalog) {
    const Result<Snapshot> snapshot = file.body();
    Body body{file.kind};
    if (const Result<> read =
            snapshot ? restoreSnapshot(std::bind_front(&Body::fields, &body), *snapshot) : failure(snapshot.error());
        !read) {
        return failure(read.error());
    }
    std::vector<Level>& levels = body.setup.levels;
    for (const std::string& json : body.levelsAsJson) {
        Result<LoadedLevel> loaded = readLevelJson(QByteArray::fromStdString(json), catalog);
        if (!loaded) {
            return failure(loaded.error());
        }
        if (levels.push_back(std::move(loaded->level)); levels.back().game != levels.front().game) {
            return failure(phrase("Match", "\"%1\" is a level of another game").arg(levels.back().name));
        }
    }
    body.themes.attachTo(levels);
    shortenNames(body.setup.names);
    if (body.setup.playthrough) {
        shortenNames(body.setup.playthrough->names);
    }
    const Result<> checked =
        checkRules(catalog.gameOf(levels.front()).info(), body.setup.rules, body.setup.levelCount());
    return checked ? Result<Body>(std::move(body)) : failure(checked.error());
}

Result<Body> readBody(const QString& path, MatchFileKind kind, const Catalog& catalog) {
    const Result<MatchFile> file = readMatchFile(path, kind);
    return file ? naming(path, bodyOf(*file, catalog)) : failure(file.error());
}

Result<Match> matchOf(Body body, const Catalog& catalog) {
    const Game& game = catalog.gameOf(body.setup.levels.front());
    if (body.rulesVersion > game.info().rulesVersion) {
        return failure(phrase("Store", "it was played by newer rules: a newer Gridfire is needed"));
    }
    Result<Match> match = Match::create(game, std::move(body.setup));
    const Result<> restored = match ? restoreSnapshot(*match, body.state) : Result<>();
    return restored ? std::move(match) : failure(restored.error());
}

} // namespace

SavedMatch SavedMatch::of(Match& match) {
    return {match.game().info().rulesVersion, match.setup(), takeSnapshot(match),
            !match.status().isSameTry({}) || match.status().isRoundOver() || match.simulation().scene({}).tick > 0};
}

Result<> saveMatch(const QString& path, const SavedMatch& match, MatchSummary summary, const Catalog& catalog) {
    return writeBody(path, {MatchFileKind::Save, match.rulesVersion, match.setup, match.state}, std::move(summary),
                     catalog);
}

Result<> saveMatch(const QString& path, Match& match, MatchSummary summary, const Catalog& catalog) {
    return saveMatch(path, SavedMatch::of(match), std::move(summary), catalog);
}

Result<Match> loadMatch(const QString& path, const Catalog& catalog) {
    Result<Body> body = readBody(path, MatchFileKind::Save, catalog);
    return body ? naming(path, matchOf(std::move(*body), catalog)) : failure(body.error());
}

Result<> saveReplay(const QString& path, const Replay& replay, MatchSummary summary, const Catalog& catalog) {
    return writeBody(path, {MatchFileKind::Replay, replay.rulesVersion, replay.setup, {}, replay.rounds},
                     std::move(summary), catalog);
}

Result<Replay> loadReplay(const QString& path, const Catalog& catalog) {
    Result<Body> body = readBody(path, MatchFileKind::Replay, catalog);
    if (!body) {
        return failure(body.error());
    }
    return Replay{body->rulesVersion, std::move(body->setup), std::move(body->rounds)};
}

} // namespace gridfire
