#include "gamecore/store/matches/MatchStore.h"

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/matches/CborFields.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

constexpr int maxInt = std::numeric_limits<int>::max();
/// Stands for a person among the skills.
constexpr int noBot = -1;
/// Far more than anybody can type in: it only keeps a forged name from filling the screen.
constexpr int maxNameLength = 100;

template <typename Number>
QByteArray packNumbers(const std::vector<Number>& numbers) {
    std::string bytes;
    for (const Number number : numbers) {
        writeNumber(bytes, static_cast<std::int64_t>(number));
    }
    return QByteArray::fromStdString(bytes);
}

template <typename Number>
std::vector<Number> unpackNumbers(const QByteArray& packed) {
    ByteReader bytes({packed.constData(), static_cast<std::size_t>(packed.size())});
    std::vector<Number> numbers;
    while (!bytes.atEnd()) {
        numbers.push_back(static_cast<Number>(bytes.number()));
    }
    if (bytes.hasFailed()) {
        throw CborError(damagedAt("state"));
    }
    return numbers;
}

QCborMap toCbor(const Snapshot& snapshot) {
    QCborMap map;
    for (const auto& [name, values] : snapshot) {
        map.insert(toQString(name), packNumbers(values));
    }
    return map;
}

Snapshot snapshotFrom(const QCborMap& map) {
    Snapshot snapshot;
    for (const auto& [name, values] : map) {
        snapshot[name.toString().toStdString()] = unpackNumbers<std::int64_t>(values.toByteArray());
    }
    return snapshot;
}

QCborMap toCbor(const MatchSetup& setup, const Catalog& catalog) {
    QCborArray levels;
    for (const Level& level : setup.levels) {
        levels.push_back(orThrow(writeLevelJson(level, catalog)));
    }
    QCborArray switchedOff;
    for (const std::string& id : setup.switchedOff) {
        switchedOff.push_back(toQString(id));
    }
    PerSeat<int> skills;
    for (const Seat seat : firstSeats(maxSeats)) {
        skills[seat] = setup.bots[seat] ? static_cast<int>(*setup.bots[seat]) : noBot;
    }
    QCborArray names;
    for (const Seat seat : firstSeats(maxSeats)) {
        names.push_back(toQString(setup.names[seat]));
    }
    return {{"levels", levels},
            {"names", names},
            {"seats", toCbor(setup.seats)},
            {"bots", toCbor(skills)},
            {"winsNeeded", setup.winsNeeded},
            {"seed", static_cast<qint64>(setup.seed)},
            {"switchedOff", switchedOff},
            {"shuffled", setup.shuffled ? 1 : 0},
            {"countdownTicks", setup.countdownTicks},
            {"lastRound", setup.lastRound},
            {"mode", toQString(setup.mode)}};
}

MatchSetup setupFrom(const CborFields& fields, const Catalog& catalog) {
    MatchSetup setup{.seats = fields.seats("seats"),
                     .winsNeeded = fields.number("winsNeeded", 1, maxWinsNeeded),
                     .seed = static_cast<Seed>(fields.number("seed")),
                     .shuffled = fields.number("shuffled", 0, 1) == 1,
                     .countdownTicks = fields.number("countdownTicks", 0, usualCountdownTicks),
                     .lastRound = fields.has("lastRound") ? fields.number("lastRound", 0, maxInt) : 0};
    for (const auto& level : fields.list("levels")) {
        setup.levels.push_back(orThrow(readLevelJson(level.toByteArray(), catalog)).level);
    }
    if (setup.levels.empty() ||
        std::ranges::count(setup.levels, setup.levels.front().game, &Level::game) != std::ssize(setup.levels)) {
        throw CborError(damagedAt("levels"));
    }
    for (const auto& id : fields.list("switchedOff")) {
        setup.switchedOff.insert(id.toString().toStdString());
    }
    setup.mode = fields.has("mode") ? fields.text("mode").toStdString() : "";
    const QCborArray names = fields.has("names") ? fields.list("names") : QCborArray();
    for (const Seat seat : setup.seats) {
        setup.names[seat] = names.at(indexOf(seat)).toString().left(maxNameLength).toStdString();
    }
    const PerSeat<int> skills = fields.perSeat("bots", noBot, static_cast<int>(allSkills.back()));
    for (const Seat seat : setup.seats) {
        setup.bots[seat] = skills[seat] == noBot ? std::nullopt : std::optional(static_cast<Skill>(skills[seat]));
    }
    return setup;
}

QCborMap toCbor(const RecordedRound& round) {
    return {{"number", round.number},
            {"level", round.levelIndex},
            {"seed", static_cast<qint64>(round.seed)},
            {"winsBefore", toCbor(round.winsBefore)},
            {"outcome", static_cast<int>(round.outcome.state)},
            {"winners", toCbor(round.outcome.winners)},
            {"steps", round.steps},
            {"scenes", QByteArray::fromStdString(round.scenes)},
            {"resumedFrom", toCbor(round.resumedFrom)},
            {"inputs", QByteArray::fromStdString(round.inputs)},
            {"hashes", packNumbers(round.hashes)}};
}

RecordedRound roundFrom(const CborFields& fields, int levelCount) {
    const QByteArray scenes = fields.bytes("scenes");
    return {
        .number = fields.number("number", 1, maxInt),
        .levelIndex = fields.number("level", 0, levelCount - 1),
        .seed = static_cast<Seed>(fields.number("seed")),
        .winsBefore = fields.perSeat("winsBefore", 0, maxWinsNeeded),
        .outcome = {static_cast<Outcome::State>(fields.number("outcome", 0, static_cast<int>(Outcome::State::Lost))),
                    fields.seats("winners")},
        .steps = fields.number("steps", 1, static_cast<int>(scenes.size())),
        .scenes = scenes.toStdString(),
        .resumedFrom = snapshotFrom(fields.map("resumedFrom")),
        .inputs = fields.bytes("inputs").toStdString(),
        .hashes = unpackNumbers<std::uint64_t>(fields.bytes("hashes"))};
}

template <typename MakeBody>
Result<> write(const QString& path, MatchFileKind kind, MatchSummary summary, MakeBody makeBody) {
    MatchFile file{kind, std::move(summary)};
    try {
        orThrow(file.setBody(makeBody().toCborValue().toCbor()));
    } catch (const CborError& error) {
        return failure(inFile(path, error.cause));
    }
    return writeMatchFile(path, file);
}

template <typename ReadBody>
Result<std::invoke_result_t<ReadBody, CborFields>> read(const QString& path, MatchFileKind kind, ReadBody readBody) {
    const Result<MatchFile> file = readMatchFile(path, kind);
    if (!file) {
        return failure(file.error());
    }
    const Result<QByteArray> body = file->body();
    return naming(path, body ? readCbor(*body, readBody) : failure(body.error()));
}

} // namespace

SavedMatch SavedMatch::of(Match& match) {
    return {match.game().info().rulesVersion, match.setup(), takeSnapshot(match),
            match.status().round > 1 || match.status().isRoundOver() || match.simulation().scene({}).tick > 0};
}

Result<> saveMatch(const QString& path, const SavedMatch& match, MatchSummary summary, const Catalog& catalog) {
    return write(path, MatchFileKind::Save, std::move(summary), [&] {
        return QCborMap{{"rulesVersion", match.rulesVersion},
                        {"setup", toCbor(match.setup, catalog)},
                        {"state", toCbor(match.state)}};
    });
}

Result<> saveMatch(const QString& path, Match& match, MatchSummary summary, const Catalog& catalog) {
    return saveMatch(path, SavedMatch::of(match), std::move(summary), catalog);
}

Result<Match> loadMatch(const QString& path, const Catalog& catalog) {
    return read(path, MatchFileKind::Save, [&](const CborFields& body) {
        MatchSetup setup = setupFrom(CborFields(body.map("setup")), catalog);
        const Game& game = catalog.gameOf(setup.levels.front());
        if (body.number("rulesVersion", 1, maxInt) > game.info().rulesVersion) {
            throw CborError(phrase("Store", "it was played by newer rules: a newer Gridfire is needed"));
        }
        Match match = orThrow(Match::create(game, std::move(setup)));
        orThrow(restoreSnapshot(match, snapshotFrom(body.map("state"))));
        return match;
    });
}

Result<> saveReplay(const QString& path, const Replay& replay, MatchSummary summary, const Catalog& catalog) {
    return write(path, MatchFileKind::Replay, std::move(summary), [&] {
        QCborArray rounds;
        for (const RecordedRound& round : replay.rounds) {
            rounds.push_back(toCbor(round));
        }
        return QCborMap{
            {"rulesVersion", replay.rulesVersion}, {"setup", toCbor(replay.setup, catalog)}, {"rounds", rounds}};
    });
}

Result<Replay> loadReplay(const QString& path, const Catalog& catalog) {
    return read(path, MatchFileKind::Replay, [&](const CborFields& body) {
        Replay replay{body.number("rulesVersion", 1, maxInt), setupFrom(CborFields(body.map("setup")), catalog)};
        for (const auto& round : body.list("rounds")) {
            replay.rounds.push_back(roundFrom(CborFields(round), static_cast<int>(replay.setup.levels.size())));
        }
        if (replay.rounds.empty()) {
            throw CborError(damagedAt("rounds"));
        }
        return replay;
    });
}

} // namespace gridfire
