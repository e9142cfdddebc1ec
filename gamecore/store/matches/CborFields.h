#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/model/Seat.h"

#include <QCborArray>
#include <QCborMap>

namespace gridfire {

/// Thrown while CBOR is read, and turned into a Result by readCbor.
struct CborError : std::exception {
    explicit CborError(Phrase why) : cause(std::move(why)) {}

    Phrase cause;
};

inline Phrase damagedAt(const char* key) {
    return phrase("Store", "it is damaged at \"%1\"").arg(key);
}

/// The values of a CBOR map. One that is missing, or has the wrong type or range, throws a CborError.
class CborFields {
public:
    explicit CborFields(const QCborValue& map) : m_map(map.toMap()) {}

    bool has(const char* key) const { return m_map.contains(QLatin1String(key)); }
    QString text(const char* key) const { return typed(key, QCborValue::String).toString(); }
    QByteArray bytes(const char* key) const { return typed(key, QCborValue::ByteArray).toByteArray(); }
    QCborArray list(const char* key) const { return typed(key, QCborValue::Array).toArray(); }
    QCborMap map(const char* key) const { return typed(key, QCborValue::Map).toMap(); }
    qint64 number(const char* key) const { return typed(key, QCborValue::Integer).toInteger(); }
    int number(const char* key, int min, int max) const { return within(key, m_map[QLatin1String(key)], min, max); }

    SeatSet seats(const char* key) const {
        SeatSet seats;
        for (const auto& seat : list(key)) {
            seats.insert(seatNumbered(within(key, seat, 1, maxSeats)));
        }
        return seats;
    }

    PerSeat<int> perSeat(const char* key, int min, int max) const {
        const QCborArray values = list(key);
        PerSeat<int> numbers;
        for (const Seat seat : firstSeats(maxSeats)) {
            numbers[seat] = within(key, values.at(indexOf(seat)), min, max);
        }
        return numbers;
    }

private:
    QCborValue typed(const char* key, QCborValue::Type type) const {
        QCborValue value = m_map[QLatin1String(key)];
        if (value.type() != type) {
            throw CborError(damagedAt(key));
        }
        return value;
    }

    static int within(const char* key, const QCborValue& value, int min, int max) {
        if (!value.isInteger() || value.toInteger() < min || value.toInteger() > max) {
            throw CborError(damagedAt(key));
        }
        return static_cast<int>(value.toInteger());
    }

    QCborMap m_map;
};

inline QCborArray toCbor(SeatSet seats) {
    QCborArray numbers;
    for (const Seat seat : seats) {
        numbers.push_back(numberOf(seat));
    }
    return numbers;
}

inline QCborArray toCbor(const PerSeat<int>& values) {
    QCborArray numbers;
    for (const Seat seat : firstSeats(maxSeats)) {
        numbers.push_back(values[seat]);
    }
    return numbers;
}

/// Undefined unless it is whole. QCborValue::fromCbor alone would first allocate whatever length the bytes declare.
QCborValue decodeCbor(const QByteArray& bytes);

template <typename Read>
Result<std::invoke_result_t<Read, CborFields>> readCbor(const QByteArray& bytes, Read read) {
    try {
        return read(CborFields(decodeCbor(bytes)));
    } catch (const CborError& error) {
        return failure(error.cause);
    }
}

/// For a reader: the value, or else its error thrown.
template <typename T>
T orThrow(Result<T> result) {
    if (!result) {
        throw CborError(result.error());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace gridfire
