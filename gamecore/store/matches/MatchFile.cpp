#include "gamecore/store/matches/MatchFile.h"

#include "gamecore/present/Stats.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/json/JsonValue.h"
#include "gamecore/store/matches/Format1.h"
#include "gamecore/store/text/Translate.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <zlib.h>

namespace gridfire {
namespace {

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

void textField(Archive& archive, std::string_view name, QString& text) {
    std::string bytes = text.toStdString();
    archive.field(name, bytes);
    text = toQString(bytes);
}

void bytesField(Archive& archive, std::string_view name, QByteArray& content) {
    std::string bytes = content.toStdString();
    archive.field(name, bytes);
    content = QByteArray::fromStdString(bytes);
}

void headerFields(Archive& archive, MatchFile& file) {
    using Limits = std::numeric_limits<qint64>;
    MatchSummary& summary = file.summary;
    textField(archive, "name", summary.name);
    qint64 date = summary.date.toMSecsSinceEpoch();
    archive.field("date", date, Limits::min(), Limits::max());
    summary.date = QDateTime::fromMSecsSinceEpoch(date);
    textField(archive, "game", summary.gameTitle);
    textField(archive, "level", summary.levelName);
    archive.field("round", summary.round, 1, maxInt);
    archive.field("seats", summary.seats, maxSeats);
    for (const Seat seat : firstSeats(maxSeats)) {
        archive.field("wins", summary.wins[seat], 0, maxWinsNeeded);
        archive.field("teams", summary.teams[seat], 0, maxSeats);
    }
    archive.optional("hasPoints", summary.points,
                     [&](qint64& points) { archive.field("points", points, Limits::min(), Limits::max()); });
    bytesField(archive, "thumbnail", summary.thumbnail);
    bytesField(archive, "body", file.packedBody);
}

std::unexpected<Phrase> damagedAt(const char* part) {
    return failure(phrase("Store", "it is damaged at \"%1\"").arg(part));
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
    const QByteArray content = bytes.chopped(checksumBytes).mid(lineEnd + 1);
    const std::optional<Snapshot> header =
        format == 1 ? format1::upgradeHeader(content) : decodeSnapshot(content.toStdString());
    MatchFile file{.kind = kind, .format = format};
    const Result<> read = header ? restoreSnapshot([&](Archive& archive) { headerFields(archive, file); }, *header)
                                 : damagedAt("summary");
    return read ? Result<MatchFile>(std::move(file)) : failure(read.error());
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
        points += pointsOf(seat.stats, game).value_or(0);
    }
    return {.name = std::move(name),
            .date = QDateTime::currentDateTime(),
            .levelName = translate(titleOf(match.terms(), match.level())),
            .round = match.status().round,
            .seats = match.setup().seats,
            .wins = match.status().wins,
            .thumbnail = std::move(thumbnail),
            .gameTitle = translate(game.title),
            .teams = teams,
            .points = match.terms().hasRivals ? std::nullopt : std::optional(points)};
}

// qUncompress will not do, since it grows its buffer for as long as the data goes on.
Result<Snapshot> MatchFile::body() const {
    const qint64 declared = packedBody.size() > lengthBytes ? qFromBigEndian<quint32>(packedBody.constData()) : 0;
    if (declared > maxMatchFileMiB * bytesPerMiB) {
        return failure(tooLarge(maxMatchFileMiB));
    }
    QByteArray bytes(declared, Qt::Uninitialized);
    auto length = static_cast<uLongf>(declared);
    if (declared == 0 ||
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                   reinterpret_cast<const Bytef*>(packedBody.constData() + lengthBytes),
                   static_cast<uLong>(packedBody.size() - lengthBytes)) != Z_OK ||
        std::cmp_not_equal(length, declared)) {
        return damagedAt("body");
    }
    std::optional<Snapshot> body =
        format == 1 ? format1::upgradeBody(kind, bytes) : decodeSnapshot(bytes.toStdString());
    return body ? Result<Snapshot>(std::move(*body)) : damagedAt("body");
}

Result<> MatchFile::setBody(const Snapshot& body) {
    const QByteArray bytes = QByteArray::fromStdString(encodeSnapshot(body));
    // One MiB is left for the summary.
    if (bytes.size() > (maxMatchFileMiB - 1) * bytesPerMiB) {
        return failure(tooLarge(maxMatchFileMiB));
    }
    packedBody = qCompress(bytes);
    format = matchFileFormat;
    return {};
}

Result<MatchFile> readMatchFile(const QString& path, MatchFileKind kind) {
    const Result<QByteArray> bytes = readFile(path, maxMatchFileMiB);
    return bytes ? naming(path, decode(*bytes, kind)) : failure(bytes.error());
}

Result<> writeMatchFile(const QString& path, MatchFile file) {
    if (file.format != matchFileFormat) {
        const Result<Snapshot> body = file.body();
        if (const Result<> upgraded = body ? file.setBody(*body) : failure(body.error()); !upgraded) {
            return failure(inFile(path, upgraded.error()));
        }
    }
    const Snapshot header = takeSnapshot([&](Archive& archive) { headerFields(archive, file); });
    const QByteArray bytes = signatureOf(file.kind) + QByteArray::number(matchFileFormat) + '\n' +
                             QByteArray::fromStdString(encodeSnapshot(header));
    return saveFile(path, bytes + checksumOf(bytes));
}

} // namespace gridfire
