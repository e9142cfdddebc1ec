#include "tests/fuzz/targets/Mutator.h"

#include "gamecore/codec/Bytes.h"
#include "gamecore/store/matches/Format1.h"

#include <QCborArray>
#include <QCborMap>
#include <QRegularExpression>

namespace gridfire::fuzz {
namespace {

constexpr std::array oddNumbers{"0.5",    "-0.5",  "1e9",    "-1e9", "1e18", "1e308",
                                "-1e308", "1e999", "1e-320", "nan",  "inf"};

/// An empty piece at the start, if nothing matches.
std::pair<qsizetype, qsizetype> pickPiece(const QByteArray& bytes, const QRegularExpression& pattern, Random& random) {
    const QString text = QString::fromLatin1(bytes);
    QRegularExpressionMatch match = pattern.match(text, random.below(static_cast<int>(text.size())));
    match = match.hasMatch() ? match : pattern.match(text);
    return {std::max<qsizetype>(match.capturedStart(), 0), match.capturedLength()};
}

} // namespace

std::int64_t Mutator::numberNear(std::int64_t number) {
    auto near = static_cast<std::uint64_t>(number);
    if (m_random.chance(1, 3)) {
        near = m_random.below(20);
    } else if (m_random.chance(1, 2)) {
        // Where ranges and integers end.
        constexpr std::array bits{6U, 7U, 8U, 16U, 20U, 30U, 31U, 31U, 32U, 63U};
        near = std::uint64_t{1} << bits[placeIn(bits.size())];
        near = m_random.chance(1, 4) ? ~near : near;
    }
    return static_cast<std::int64_t>(near + m_random.between(-2, 1));
}

QByteArray Mutator::text(QByteArray bytes) {
    static const QRegularExpression number(R"((?<![\d-])-?\d+)");
    static const QRegularExpression word(R"(\b[A-Za-z]\w*)");
    static const QRegularExpression character(R"([^\n",<>=:])");
    static const QRegularExpression line(R"((?m)^.*\n)");
    const auto pick = [&](const QRegularExpression& pattern) { return pickPiece(bytes, pattern, m_random); };
    const auto any = [&](const QRegularExpression& pattern) {
        const auto [start, length] = pick(pattern);
        return bytes.sliced(start, length);
    };
    const int kind = m_random.below(10);
    if (kind < 2) {
        const auto [start, length] = pick(number);
        return bytes.replace(start, length,
                             m_random.chance(1, 6)
                                 ? QByteArray(oddNumbers[placeIn(oddNumbers.size())])
                                 : QByteArray::number(qint64{numberNear(bytes.sliced(start, length).toLongLong())}));
    }
    if (kind < 4) {
        const QRegularExpression& pattern = kind == 2 ? word : character;
        const auto [start, length] = pick(pattern);
        return bytes.replace(start, length, any(pattern));
    }
    if (kind < 6) {
        const auto [start, length] = pick(line);
        return kind == 4 ? bytes.remove(start, length) : bytes.insert(start, any(line));
    }
    return m_blind(bytes);
}

QByteArray Mutator::packedNumbers(QByteArray bytes) {
    const auto goesOn = [&](qsizetype place) { return static_cast<unsigned char>(bytes[place]) >= 0x80U; };
    qsizetype start = placeIn(bytes.size());
    qsizetype end = start;
    while (start > 0 && goesOn(start - 1)) {
        --start;
    }
    while (end < bytes.size() && goesOn(end)) {
        ++end;
    }
    end = std::min(end + 1, bytes.size());
    const std::string before = bytes.sliced(start, end - start).toStdString();
    std::string after;
    writeNumber(after, numberNear(ByteReader(before).number()));
    return bytes.replace(start, end - start, QByteArray::fromStdString(after));
}

QCborValue Mutator::changedList(QCborArray list) {
    const int place = placeIn(list.size());
    switch (m_random.below(10)) {
    case 0:
        list.removeAt(place);
        break;
    case 1:
        list.insert(placeIn(list.size() + 1), list.at(place));
        break;
    default:
        list[place] = changed(list.at(place));
    }
    return list;
}

QCborValue Mutator::changed(const QCborValue& value) {
    if (QCborMap map = value.toMap(); !map.isEmpty()) {
        // Of three, the largest: most of a file's meaning is in few of its keys.
        auto entry = map.begin() + placeIn(map.size());
        for (int more = m_random.below(3); more > 0; --more) {
            const auto other = map.begin() + placeIn(map.size());
            entry = other.value().toCbor().size() > entry.value().toCbor().size() ? other : entry;
        }
        if (m_random.chance(1, 30)) {
            map.erase(entry);
        } else {
            entry.value() = changed(entry.value());
        }
        return map;
    }
    if (!value.toArray().isEmpty()) {
        return changedList(value.toArray());
    }
    if (value.isByteArray()) {
        const QByteArray bytes = value.toByteArray();
        if (bytes.startsWith('{')) {
            return text(bytes);
        }
        return m_random.chance(2, 3) ? packedNumbers(bytes) : m_blind(bytes);
    }
    if (value.isString()) {
        return QString::fromUtf8(m_blind(value.toString().toUtf8()));
    }
    return qint64{numberNear(value.isInteger() ? value.toInteger() : 0)};
}

QByteArray Mutator::snapshot(const QByteArray& bytes) {
    std::optional<Snapshot> columns = decodeSnapshot(bytes.toStdString());
    if (!columns || !columns->contains("rulesVersion")) {
        return cbor(bytes);
    }
    // Of three columns it takes the largest, since most of a file's meaning is in few of them.
    const auto any = [&] { return std::next(columns->begin(), placeIn(std::ssize(*columns))); };
    const auto column = std::ranges::max({any(), any(), any()}, {}, [](auto each) { return each->second.size(); });
    if (column->first == "level" || column->first == "round.scenes" || column->first == "round.inputs") {
        ByteReader texts(column->second);
        std::string rewritten;
        for (bool isFirst = true; !texts.atEnd(); isFirst = false) {
            const QByteArray text = QByteArrayView(texts.text()).toByteArray();
            writeText(rewritten, (isFirst ? changed(text).toByteArray() : text).toStdString());
        }
        column->second = rewritten;
    } else if (column->second.empty() || m_random.chance(1, 30)) {
        columns->erase(column);
    } else {
        column->second = packedNumbers(QByteArray::fromStdString(column->second)).toStdString();
    }
    return QByteArray::fromStdString(encodeSnapshot(*columns));
}

QByteArray Mutator::cbor(const QByteArray& bytes) {
    const QCborValue value = format1::decodeCbor(bytes);
    return value.isContainer() && m_random.chance(19, 20) ? changed(value).toCbor() : m_blind(bytes);
}

} // namespace gridfire::fuzz
