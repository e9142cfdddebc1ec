#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/model/parts/Remarks.h"
#include "gamecore/model/parts/Rooms.h"
#include "gamecore/model/parts/Turns.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/text/Translate.h"

#include <QTemporaryDir>

#include <ostream>

namespace gridfire {

// NOLINTNEXTLINE(misc-use-internal-linkage): GoogleTest finds it by argument-dependent look-up
inline void PrintTo(Cell cell, std::ostream* stream) {
    *stream << '[' << cell.x << ", " << cell.y << ']';
}

namespace test {

inline constexpr Seat seat1 = seatNumbered(1);
inline constexpr Seat seat2 = seatNumbered(2);
inline constexpr Seat seat3 = seatNumbered(3);

const Game& arenaGame();
/// The suite's games, and the toy.
const Catalog& catalog();

/// The rules of a match in the game's first format. A format without a number of wins ignores it.
inline MatchRules firstTo(int wins) {
    return {.options = {{"wins", wins}}};
}
/// The ids of the game's formats that deal a round from many levels.
std::vector<std::string> runsOf(const Game& game);

inline std::string textOf(const Phrase& phrase) {
    return translate(phrase).toStdString();
}

/// The value; a failure ends the test with its cause.
template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(textOf(result.error()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

template <typename T>
std::string errorOf(const Result<T>& result) {
    return result ? "(no error)" : textOf(result.error());
}

/// An Arena level as a picture: terrain as in files, a digit for each start, and W, P, H or S for a monster that faces
/// east. Boxes hide nothing and the ring is off, unless the test sets options.
Level arenaLevel(const std::vector<std::string>& rows, const std::string& name = "Test");

/// A playable Arena level of random shape and content, with every kind of thing in it.
Level randomArenaLevel(Random& random);

/// A playable Lasers setup with random armies.
Level randomLasersLevel(Random& random);

/// Of the Lasers board, such as "j4".
inline Cell square(const QString& name) {
    return {name[0].toLatin1() - 'a', '8' - name[1].toLatin1()};
}

Level builtInLevel(const QString& name);
std::vector<Level> builtInLevelsOf(const Game& game);
QByteArray bytesOf(const Level& level);
std::vector<std::string> rowsOf(const Grid<char>& terrain);

/// What seats might do next: change the keys that they hold now and then, or take one of their choices.
Inputs randomInputs(Random& random, const Simulation& round, const Game& game, SeatSet seats, const Inputs& last);

/// An empty home folder, which the library, the saves and the settings use for as long as this lives.
class Home {
public:
    Home();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Gives the path.
    QString write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

QByteArray contentOf(const QString& path);

/// While it lives, no file can grow past this size: what a full disk does to a write.
class FullDisk {
public:
    explicit FullDisk(int bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    unsigned long long m_before;
};

} // namespace test
} // namespace gridfire
