#pragma once

#include "gamecore/match/Match.h"

#include <QByteArray>
#include <QDateTime>

/// The container that saves and replays share (docs/formats.md): a summary that is quick to read, a packed body, and
/// a checksum over both.
namespace gridfire {

enum class MatchFileKind { Save, Replay };

inline constexpr int matchFileFormat = 2;
inline constexpr int maxMatchFileMiB = 64;

/// The ending includes the dot.
QString endingOf(MatchFileKind kind);

/// Tells the kind by the file's first bytes, or else by its ending. Returns nothing for any other file.
std::optional<MatchFileKind> matchFileKindOf(const QString& path);

/// What a list shows of a save or a replay.
struct MatchSummary {
    QString name;
    QDateTime date;
    QString levelName;
    int round = 1;
    SeatSet seats;
    PerSeat<int> wins;
    /// A PNG, or empty.
    QByteArray thumbnail;
    QString gameTitle;
    /// A seat without a team has 0.
    PerSeat<int> teams;
    /// The score of all seats together, in a match without rivals.
    std::optional<qint64> points;
};

/// Its date is now.
MatchSummary summaryOf(const Match& match, QString name, QByteArray thumbnail);

struct MatchFile {
    MatchFileKind kind = MatchFileKind::Save;
    MatchSummary summary;
    QByteArray packedBody;
    /// The format that the body is in.
    int format = matchFileFormat;

    /// Returns the body in today's format, whichever it is stored in.
    Result<Snapshot> body() const;
    Result<> setBody(const Snapshot& body);
};

/// The errors of these two name the file.
Result<MatchFile> readMatchFile(const QString& path, MatchFileKind kind);
Result<> writeMatchFile(const QString& path, MatchFile file);

} // namespace gridfire
