#include "gamecore/store/matches/CborFields.h"

#include <QCborStreamReader>

namespace gridfire {
namespace {

constexpr int maxCborNesting = 16;
/// Qt takes 16 bytes for each, and a file may spend only one.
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

} // namespace

QCborValue decodeCbor(const QByteArray& bytes) {
    QCborStreamReader reader(bytes);
    int valuesLeft = maxValues;
    return isModest(reader, bytes.size(), 0, valuesLeft) ? QCborValue::fromCbor(bytes) : QCborValue();
}

} // namespace gridfire
