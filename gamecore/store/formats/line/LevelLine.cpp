#include "gamecore/store/formats/line/LevelLine.h"

#include "gamecore/store/formats/line/Base62.h"
#include "gamecore/store/formats/line/LineCompression.h"
#include "gamecore/store/themes/LooseLevel.h"

#include <QRegularExpression>

#include <zlib.h>

namespace gridfire {
namespace {

constexpr int lineVersion = 1;
constexpr qsizetype lineLengthWidth = 4;
constexpr qsizetype lineChecksumWidth = 6;
constexpr qsizetype lineHeadWidth = lineLengthWidth + lineChecksumWidth;

/// Matches "GridfireLv1x", also if a line wrap with its quotation marks has fallen into it, and captures the version.
const QRegularExpression& lineMark() {
    static const QRegularExpression mark(
        QString("G r i d f i r e L v ([0-9]{1,4}) x").replace(' ', "[^0-9A-Za-z]{0,80}+"));
    return mark;
}

QByteArray lineChecksumOf(QByteArrayView digits) {
    return base62::fromNumber(crc32(0, reinterpret_cast<const Bytef*>(digits.data()), static_cast<uInt>(digits.size())),
                              lineChecksumWidth);
}

/// Returns the packed level of the text after a mark. The length in its head tells the line from the words after it.
Result<QByteArray> unwrapLine(int version, QStringView text) {
    if (version != lineVersion) {
        return failure(version > lineVersion ? needsNewerGridfire(version, lineVersion)
                                             : phrase("Store", "the level's line has been changed at its beginning"));
    }
    QByteArray digits;
    for (const QChar character : text) {
        if (base62::isDigit(character.unicode())) {
            digits += character.toLatin1();
        }
    }
    if (digits.size() < lineHeadWidth) {
        return failure(phrase("Store", "the level's line is cut short: only its beginning is there"));
    }
    const auto length = static_cast<qsizetype>(base62::toNumber(digits.first(lineLengthWidth)));
    const QByteArray body = digits.mid(lineHeadWidth, length);
    if (body.size() < length) {
        return failure(
            phrase("Store", "the level's line is cut short: at least %1 of its characters are missing; copy all of it")
                .arg(length - body.size()));
    }
    if (lineChecksumOf(body) != digits.sliced(lineLengthWidth, lineChecksumWidth)) {
        return failure(phrase("Store", "the level's line was cut or changed on its way: have it sent again"));
    }
    return base62::toBytes(body);
}

} // namespace

QString encodeLine(const QByteArray& json) {
    const QByteArray body = base62::fromBytes(compressForLine(json));
    const QByteArray head = base62::fromNumber(body.size(), lineLengthWidth) + lineChecksumOf(body);
    return QString("GridfireLv%1x").arg(lineVersion) + QString::fromLatin1(head + body);
}

Result<QString> writeLevelLine(const Level& level, const Catalog& catalog) {
    const Level travelling = asLooseLevel(level, catalog);
    return catchFormatError([&] {
        const JsonTape tape = JsonTape::parse(orRefuse(writeLevelJson(travelling, catalog)).toStdString());
        return encodeLine(QByteArray::fromStdString(JsonValue(tape, 0).compact()));
    });
}

bool holdsLevelLine(const QString& text) {
    return text.contains(lineMark());
}

Result<LoadedLevel> readLevelLine(const QString& text, const Catalog& catalog) {
    // A reply often quotes the beginning of a line, so one that is not whole does not end the search.
    std::optional<Phrase> firstFault;
    QByteArrayList whole;
    for (QRegularExpressionMatchIterator marks = lineMark().globalMatch(text); marks.hasNext();) {
        const QRegularExpressionMatch mark = marks.next();
        const qsizetype end = marks.hasNext() ? marks.peekNext().capturedStart() : text.size();
        Result<QByteArray> packed =
            unwrapLine(mark.capturedView(1).toInt(), QStringView(text).first(end).sliced(mark.capturedEnd()));
        if (!packed) {
            firstFault = firstFault.value_or(packed.error());
        } else if (whole.isEmpty() || *packed != whole.front()) {
            whole.push_back(std::move(*packed));
        }
    }
    if (whole.isEmpty()) {
        return failure(firstFault.value_or(phrase("Store", "the text holds no level's line")));
    }
    const Result<QByteArray> json = expandFromLine(whole.front());
    Result<LoadedLevel> loaded = json ? readLevelJson(*json, catalog) : failure(json.error());
    if (!loaded) {
        return failure(phrase("Store", "the level in the line cannot be read: %1").arg(loaded.error()));
    }
    if (whole.size() > 1) {
        loaded->warnings.push_back(
            phrase("Store", "the text holds %1 levels' lines, and only the first was read").arg(whole.size()));
    }
    return loaded;
}

} // namespace gridfire
