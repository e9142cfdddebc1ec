#include "gamecore/store/matches/MatchFile.h"

#include "gamecore/store/io/Files.h"
#include "gamecore/store/json/JsonValue.h"
#include "gamecore/store/matches/CborFields.h"
#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/text/Translate.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <zlib.h>

namespace gridfire {
namespace {

constexpr int maxMatchMiB = 64;
constexpr qsizetype checksumBytes = 32;
/// qCompress puts the unpacked length first.
constexpr qsizetype lengthBytes = 4;

/// The format's number and a line end follow.
QByteArray signatureOf(MatchFileKind kind) {
    return kind == MatchFileKind::Save ? "Gridfire save " : "Gridfire replay ";
}

QByteArray checksumOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

Result<MatchFile> decode(const QByteArray& bytes, MatchFileKind kind) {
    const QByteArray signature = signatureOf(kind);
    if (!bytes.startsWith(signature)) {
        return failure(kind == MatchFileKind::Save ? phrase("Store", "it is damaged, or is not a saved match")
                                                   : phrase("Store", "it is damaged, or is not a replay"));
    }
    const qsizetype lineEnd = bytes.indexOf('\n');
    const int format = bytes.left(lineEnd).mid(signature.size()).toInt();
    if (format > matchFileFormat) {
        return failure(needsNewerGridfire(format, matchFileFormat));
    }
    if (format < 1 || lineEnd < 0 || bytes.size() <= lineEnd + checksumBytes ||
        checksumOf(bytes.chopped(checksumBytes)) != bytes.right(checksumBytes)) {
        return failure(phrase("Store", "it is damaged or cut short: its checksum is wrong"));
    }
    return readCbor(bytes.chopped(checksumBytes).mid(lineEnd + 1), [kind](const CborFields& fields) {
        return MatchFile{kind,
                         {.name = fields.text("name"),
                          .date = QDateTime::fromMSecsSinceEpoch(fields.number("date")),
                          .levelName = fields.text("level"),
                          .round = fields.number("round", 1, std::numeric_limits<int>::max()),
                          .seats = fields.seats("seats"),
                          .wins = fields.perSeat("wins", 0, maxWinsNeeded),
                          .thumbnail = fields.bytes("thumbnail"),
                          .gameTitle = fields.has("game") ? fields.text("game") : QString(),
                          .teams = fields.has("teams") ? fields.perSeat("teams", 0, maxSeats) : PerSeat<int>(),
                          .points = fields.has("points") ? std::optional(fields.number("points")) : std::nullopt},
                         fields.bytes("body")};
    });
}

} // namespace

QString endingOf(MatchFileKind kind) {
    return kind == MatchFileKind::Save ? ".gfsave" : ".gfreplay";
}

std::optional<MatchFileKind> matchFileKindOf(const QString& path) {
    QFile file(path);
    const QByteArray head = QFileInfo(path).isFile() && openForReading(file) ? file.read(32) : QByteArray();
    for (const MatchFileKind kind : {MatchFileKind::Save, MatchFileKind::Replay}) {
        if (head.startsWith(signatureOf(kind)) ||
            (!head.startsWith("Gridfire ") && path.endsWith(endingOf(kind), Qt::CaseInsensitive))) {
            return kind;
        }
    }
    return std::nullopt;
}

MatchSummary summaryOf(const Match& match, QString name, QByteArray thumbnail) {
    const GameInfo& game = match.game().info();
    PerSeat<int> teams;
    qint64 points = 0;
    for (const SeatState& seat : match.simulation().scene({}).seats) {
        teams[seat.seat] = seat.team;
        points += pointsOf(seat, game).value_or(0);
    }
    return {.name = std::move(name),
            .date = QDateTime::currentDateTime(),
            .levelName = translate(titleOf(match.setup().mode, match.level(), game)),
            .round = match.status().round,
            .seats = match.setup().seats,
            .wins = match.status().wins,
            .thumbnail = std::move(thumbnail),
            .gameTitle = translate(game.title),
            .teams = teams,
            .points = game.isCooperative ? std::optional(points) : std::nullopt};
}

// Not qUncompress, which grows its buffer for as long as the data goes on.
Result<QByteArray> MatchFile::body() const {
    const qint64 declared = packedBody.size() > lengthBytes ? qFromBigEndian<quint32>(packedBody.constData()) : 0;
    if (declared > maxMatchMiB * bytesPerMiB) {
        return failure(tooLarge(maxMatchMiB));
    }
    QByteArray bytes(declared, Qt::Uninitialized);
    auto length = static_cast<uLongf>(declared);
    if (declared == 0 ||
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                   reinterpret_cast<const Bytef*>(packedBody.constData() + lengthBytes),
                   static_cast<uLong>(packedBody.size() - lengthBytes)) != Z_OK ||
        std::cmp_not_equal(length, declared)) {
        return failure(damagedAt("body"));
    }
    return bytes;
}

Result<> MatchFile::setBody(const QByteArray& body) {
    // With room left for the summary.
    if (body.size() > (maxMatchMiB - 1) * bytesPerMiB) {
        return failure(tooLarge(maxMatchMiB));
    }
    packedBody = qCompress(body);
    return {};
}

Result<MatchFile> readMatchFile(const QString& path, MatchFileKind kind) {
    const Result<QByteArray> bytes = readFile(path, maxMatchMiB);
    return bytes ? naming(path, decode(*bytes, kind)) : failure(bytes.error());
}

Result<> writeMatchFile(const QString& path, const MatchFile& file) {
    const MatchSummary& summary = file.summary;
    QCborMap fields{{"name", summary.name},           {"date", summary.date.toMSecsSinceEpoch()},
                    {"level", summary.levelName},     {"round", summary.round},
                    {"seats", toCbor(summary.seats)}, {"wins", toCbor(summary.wins)},
                    {"thumbnail", summary.thumbnail}, {"body", file.packedBody},
                    {"game", summary.gameTitle},      {"teams", toCbor(summary.teams)}};
    if (summary.points) {
        fields.insert(QLatin1String("points"), *summary.points);
    }
    const QByteArray bytes =
        signatureOf(file.kind) + QByteArray::number(matchFileFormat) + '\n' + fields.toCborValue().toCbor();
    return saveFile(path, bytes + checksumOf(bytes));
}

} // namespace gridfire
