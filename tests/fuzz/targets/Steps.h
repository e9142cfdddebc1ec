#pragma once

#include "gamecore/net/Clock.h"
#include "gamecore/store/matches/Format1.h"

#include <QCborArray>

namespace gridfire::fuzz {

/// One element of a CBOR list that is played against something that takes datagrams: a number of milliseconds to let
/// pass, or bytes of which the first says how the others are sent.
struct Step {
    net::Duration pause{};
    unsigned how = 0;
    std::string datagram;

    static QCborValue of(unsigned how, const std::string& datagram) {
        return QByteArray::fromStdString(static_cast<char>(how) + datagram);
    }
};

/// Any other input is one such step of bytes.
inline std::vector<Step> stepsIn(const QByteArray& input, std::chrono::milliseconds longestPause) {
    constexpr std::size_t mostSteps = 60;
    const QCborValue list = format1::decodeCbor(input);
    std::vector<Step> steps;
    for (const QCborValue element : list.isArray() ? list.toArray() : QCborArray{input}) {
        const QByteArray bytes = element.toByteArray();
        const qint64 pause = element.isInteger() ? std::clamp<qint64>(element.toInteger(), 0, longestPause.count()) : 0;
        steps.push_back({std::chrono::milliseconds(pause),
                         bytes.isEmpty() ? 0U : static_cast<std::uint8_t>(bytes.front()), bytes.mid(1).toStdString()});
    }
    steps.resize(std::min(steps.size(), mostSteps));
    return steps;
}

} // namespace gridfire::fuzz
