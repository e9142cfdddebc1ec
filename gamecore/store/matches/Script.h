#pragma once

#include "gamecore/match/Match.h"

#include <QByteArray>

namespace gridfire {

/// The inputs of `gridfire-cli simulate`: lines of TICK SEAT [ACTION...].
class Script {
public:
    /// Over nine days of play, and less than any game's clock can count.
    static constexpr int lastTick = 50'000'000;

    Script() = default;

    /// Errors give the line; the caller adds the file.
    static Result<Script> read(const QByteArray& bytes, const GameInfo& game, SeatSet seats);

    /// The inputs for the step with this number. Ask for every step in turn. Fails on a move that is not legal.
    Result<Inputs> inputsAt(int tick, const Match& match);

    /// Whether there are lines for steps that have not been asked for.
    bool hasMore() const { return m_next < m_lines.size(); }

    /// Returns all the lines.
    KeyChanges keyChanges() const;

private:
    struct Line {
        int number = 0;
        int tick = 0;
        Seat seat{};
        ActionSet held;
        std::string move;
    };

    static Result<Line> readLine(const QStringList& words, const GameInfo& game, SeatSet seats);

    std::vector<Line> m_lines;
    std::size_t m_next = 0;
    PerSeat<ActionSet> m_held;
};

/// The whole state as one line of JSON, for `gridfire-cli simulate`.
std::string stateReport(int tick, const Match& match);

} // namespace gridfire
