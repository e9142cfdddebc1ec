#pragma once

#include "gamecore/base/Random.h"

#include <QByteArray>
#include <QCborValue>

#include <functional>

namespace gridfire::fuzz {

/// Makes one small change to an input, and mostly keeps its syntax whole, so that the change gets past the parser.
class Mutator {
public:
    /// A change that knows nothing of any syntax: libFuzzer's own.
    using Blind = std::function<QByteArray(QByteArray)>;

    Mutator(Seed seed, Blind blind) : m_random(seed), m_blind(std::move(blind)) {}

    Random& random() { return m_random; }

    /// Of a word, a number, a character or a line.
    QByteArray text(QByteArray bytes);
    /// Of one value somewhere in it. Anything that is not CBOR is changed blindly.
    QByteArray cbor(const QByteArray& bytes);
    /// Changes one column of an encoded snapshot. Anything else is changed as CBOR.
    QByteArray snapshot(const QByteArray& bytes);

private:
    int placeIn(qsizetype size) { return m_random.below(static_cast<int>(size)); }
    std::int64_t numberNear(std::int64_t number);
    /// Of one of the numbers that writeNumber made.
    QByteArray packedNumbers(QByteArray bytes);
    QCborValue changed(const QCborValue& value);
    QCborValue changedList(QCborArray list);

    Random m_random;
    Blind m_blind;
};

inline QByteArray mutateText(const QByteArray& input, Mutator& mutator) {
    return mutator.text(input);
}

inline QByteArray mutateCbor(const QByteArray& input, Mutator& mutator) {
    return mutator.cbor(input);
}

} // namespace gridfire::fuzz
