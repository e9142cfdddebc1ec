#include "gamecore/store/matches/Format1.h"

#include "gamecore/match/replay/SceneStream.h"
#include "gamecore/store/io/Files.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborStreamReader>
#include <QJsonDocument>

namespace gridfire::format1 {
namespace {

constexpr int maxCborNesting = 16;
/// Qt takes 16 bytes for each value, and a file may spend as little as one.
constexpr int maxValues = 1 << 21;

/// Reads past one value. Gridfire writes no tags, and no value without its length.
bool isModest(QCborStreamReader& reader, qint64 size, int nesting, int& valuesLeft) {
    const bool hasLength = reader.isString() || reader.isByteArray() || reader.isContainer();
    if (!reader.isValid() || reader.isTag() || --valuesLeft < 0 ||
        (hasLength && (!reader.isLengthKnown() || std::cmp_greater(reader.length(), size - reader.currentOffset())))) {
        return false;
    }
    if (!reader.isContainer()) {
        return reader.next();
    }
    bool isSound = nesting < maxCborNesting && reader.enterContainer();
    while (isSound && reader.hasNext()) {
        isSound = isModest(reader, size, nesting + 1, valuesLeft);
    }
    return isSound && reader.lastError() == QCborError::NoError && reader.leaveContainer();
}

/// Builds the columns of format 2.
class Columns {
public:
    void number(const char* name, std::int64_t value) { writeNumber(m_snapshot[name], value); }
    void bytes(const char* name, std::string_view value) { writeText(m_snapshot[name], value); }

    /// Copies a number, a text or bytes.
    void copy(const char* name, const QCborValue& value) {
        check(value.isInteger() || value.isString() || value.isByteArray());
        if (value.isInteger()) {
            number(name, value.toInteger());
        } else {
            bytes(name, value.isString() ? value.toString().toStdString() : value.toByteArray().toStdString());
        }
    }
    void copyEach(const char* name, const QCborValue& list) {
        for (const auto& value : list.toArray()) {
            copy(name, value);
        }
    }
    /// Format 1 listed the numbers of the seats.
    SeatSet seats(const char* name, const QCborValue& list) {
        SeatSet set;
        for (const auto& seat : list.toArray()) {
            if (check(seat.toInteger() >= 1 && seat.toInteger() <= maxSeats)) {
                set.insert(seatNumbered(static_cast<int>(seat.toInteger())));
            }
        }
        number(name, set.bits());
        return set;
    }
    /// The columns of a game's state are as they were.
    void state(const char* name, const QCborValue& map) {
        check(map.isMap());
        Snapshot columns;
        for (const auto& [key, column] : map.toMap()) {
            columns[key.toString().toStdString()] = column.toByteArray().toStdString();
        }
        bytes(name, encodeSnapshot(columns));
    }

    std::int64_t bytesIn(const char* name) { return std::ssize(m_snapshot[name]); }

    bool check(bool holds) { return m_isSound = m_isSound && holds; }
    std::optional<Snapshot> take() { return m_isSound ? std::optional(std::move(m_snapshot)) : std::nullopt; }

private:
    Snapshot m_snapshot;
    bool m_isSound = true;
};

/// Format 1 had no match formats. It had a number of wins, a last round and a mode, and knew the cooperative games.
MatchRules rulesOf(const QCborValue& setup, const QString& game) {
    MatchRules rules{setup["mode"].toString().toStdString(),
                     {{"wins", static_cast<int>(setup["winsNeeded"].toInteger())},
                      {"shuffle", static_cast<int>(setup["shuffled"].toInteger())}}};
    if (setup["lastRound"].toInteger() > 0 && !QStringList{"tanks", "expedition"}.contains(game)) {
        rules.format = "through";
    }
    for (const auto& id : setup["switchedOff"].toArray()) {
        rules.options["switch." + id.toString().toStdString()] = 0;
    }
    return rules;
}

void upgradeSetup(Columns& out, const QCborValue& setup, const QString& game) {
    const qsizetype levelCount = setup["levels"].toArray().size();
    out.number("levels", levelCount);
    out.copyEach("level", setup["levels"]);
    bool hasNames = false;
    for (const Seat seat : out.seats("setup.seats", setup["seats"])) {
        const qint64 skill = setup["bots"][indexOf(seat)].toInteger();
        const QString name = setup["names"][indexOf(seat)].toString().left(100);
        out.number("seat.isBot", skill >= 0 ? 1 : 0);
        if (skill >= 0) {
            out.number("seat.skill", skill);
        }
        out.bytes("seat.name", name.toStdString());
        hasNames = hasNames || !name.isEmpty();
    }
    const MatchRules rules = rulesOf(setup, game);
    out.bytes("rules.format", rules.format);
    out.number("rules.options", std::ssize(rules.options));
    for (const auto& [key, value] : rules.options) {
        out.bytes("option.key", key);
        out.number("option.number", std::get<int>(value));
    }
    out.copy("setup.seed", setup["seed"]);
    out.copy("setup.countdownTicks", setup["countdownTicks"]);
    // Only people who had come over the network had names.
    out.number("setup.venue", hasNames ? 1 : 0);
    out.number("setup.omittedLevels", std::max<qint64>(setup["lastRound"].toInteger(), levelCount) - levelCount);
}

/// A scene had eight sections, and three of them each carried several things.
void readSection(Archive& record, std::int64_t key, Scene& scene) {
    enum Section : std::uint8_t { Clock, Entities, Marks, Seats, Stats, Choices, Events, Moves, Count };
    const SceneFields fields{record, scene.terrain.size()};
    const auto id = static_cast<EntityId>(key / Count);
    const auto turns = [&]() -> part::Turns& { return scene.parts.edit<part::Turns>(); };
    if (Point unused; key % Count >= Stats) {
        fields(unused);
    }
    switch (key % Count) {
    case Clock:
        return fields.tick(scene.tick);
    case Entities:
        return fields(scene.entities.emplace_back(id));
    case Marks:
        return fields(scene.marks.emplace_back(id));
    case Seats:
        return fields(scene.seats.emplace_back());
    case Stats:
        fields(scene.stats);
        return fields(scene.parts.edit<part::Chart>());
    case Choices:
        record.list("choices", turns().choices, maxInt, [&](Choice& choice) {
            record.field("id", choice.id, ChoiceId{0xffff});
            record.field("seat", choice.seat, seatAt(maxSeats - 1));
            record.field("text", choice.text);
            record.field("from", choice.from, fields.size);
            record.field("to", choice.to, fields.size);
        });
        for (Choice& choice : turns().choices) {
            record.field("gesture", choice.gesture, Choice::Gesture::TurnAnticlockwise);
            record.optional("beam", choice.beam, fields);
            record.optional("reply", choice.reply, fields);
        }
        return fields(scene.parts.edit<part::Remarks>());
    case Events:
        fields(scene.events);
        fields(scene.parts.edit<part::Beams>());
        return record.field("showTicks", turns().showTicks, 0, part::Turns::maxShowTicks);
    default:
        return fields(turns().moves.emplace_back());
    }
}

/// A leap did not say its kind. Arena's bombs are the only things that do not hop, and their kind follows from their
/// way.
Leap::Kind kindOfBombsLeap(Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    if (std::max(across, down) <= 1) {
        return Leap::Kind::Hop;
    }
    return across + down > 6 || (across != 0 && down != 0) ? Leap::Kind::Arc : Leap::Kind::Bounce;
}

void upgradeScenes(Columns& out, const std::string& stream, const QString& game) {
    // Scenes can grow as they are rewritten, so all rounds together are held to the size of a file.
    const std::int64_t maxBytes = (maxMatchFileMiB * bytesPerMiB) - out.bytesIn("round.scenes");
    std::string upgraded;
    SceneDecoder decoder;
    SceneEncoder encoder;
    for (ByteReader bytes(stream); !bytes.atEnd();) {
        decoder.read(bytes);
        std::optional<Scene> scene = decoder.scene(readSection);
        if (!out.check(scene && !bytes.hasFailed() && std::ssize(upgraded) <= maxBytes)) {
            return;
        }
        for (Entity& entity : game == "arena" ? std::span(scene->entities) : std::span<Entity>()) {
            if (entity.leap) {
                entity.leap->kind = kindOfBombsLeap(entity.leap->from.cell(), entity.position.cell());
            }
        }
        encoder.append(*scene, upgraded);
    }
    out.bytes("round.scenes", upgraded);
}

void upgradeRound(Columns& out, const QCborValue& round, const QString& game) {
    out.copy("round.number", round["number"]);
    out.copy("round.level", round["level"]);
    out.copy("round.seed", round["seed"]);
    out.copyEach("round.winsBefore", round["winsBefore"]);
    out.copy("outcome.state", round["outcome"]);
    out.seats("outcome.winners", round["winners"]);
    upgradeScenes(out, round["scenes"].toByteArray().toStdString(), game);
    out.copy("round.steps", round["steps"]);
    out.state("round.resumedFrom", round["resumedFrom"]);
    out.copy("round.inputs", round["inputs"]);
    const std::string hashes = round["hashes"].toByteArray().toStdString();
    int count = 0;
    for (ByteReader bytes(hashes); !bytes.atEnd(); ++count) {
        out.number("round.hash", bytes.number());
    }
    out.number("round.hashes", count);
}

} // namespace

QCborValue decodeCbor(const QByteArray& bytes) {
    QCborStreamReader reader(bytes);
    int valuesLeft = maxValues;
    return isModest(reader, bytes.size(), 0, valuesLeft) ? QCborValue::fromCbor(bytes) : QCborValue();
}

std::optional<Snapshot> upgradeHeader(const QByteArray& bytes) {
    const QCborValue header = decodeCbor(bytes);
    Columns out;
    for (const char* name : {"name", "date", "level", "round", "thumbnail", "body"}) {
        out.copy(name, header[name]);
    }
    out.seats("seats", header["seats"]);
    out.copyEach("wins", header["wins"]);
    out.copyEach("teams", header["teams"]);
    out.bytes("game", header["game"].toString().toStdString());
    if (header["points"].isInteger()) {
        out.number("hasPoints", 1);
        out.copy("points", header["points"]);
    }
    return out.take();
}

std::optional<Snapshot> upgradeBody(MatchFileKind kind, const QByteArray& bytes) {
    const QCborValue body = decodeCbor(bytes);
    const QJsonDocument firstLevel = QJsonDocument::fromJson(body["setup"]["levels"][0].toByteArray());
    const QString game = firstLevel["game"].toString();
    Columns out;
    out.copy("rulesVersion", body["rulesVersion"]);
    upgradeSetup(out, body["setup"], game);
    if (kind == MatchFileKind::Save) {
        out.state("state", body["state"]);
    } else {
        out.number("rounds", body["rounds"].toArray().size());
        for (const auto& round : body["rounds"].toArray()) {
            upgradeRound(out, round, game);
        }
    }
    return out.take();
}

} // namespace gridfire::format1
