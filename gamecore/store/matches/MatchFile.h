#pragma once

#include "gamecore/match/Match.h"

#include <QByteArray>
#include <QDateTime>

/// The container that saves and replays share (docs/formats.md): a summary that is quick to read, a packed body, and
/// a checksum over both.
namespace gridfire {

enum class MatchFileKind { Save, Replay };

inline constexpr int matchFileFormat = 1;

/// With the dot.
QString endingOf(MatchFileKind kind);

/// By its first bytes, or else by its ending; none for any other file.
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
    // A file may lack these.
    QString gameTitle;
    /// 0 for a seat on its own.
    PerSeat<int> teams;
    /// Of all seats together, in a cooperative game.
    std::optional<qint64> points;
};

/// Dated now.
MatchSummary summaryOf(const Match& match, QString name, QByteArray thumbnail);

struct MatchFile {
    MatchFileKind kind = MatchFileKind::Save;
    MatchSummary summary;
    QByteArray packedBody;

    Result<QByteArray> body() const;
    Result<> setBody(const QByteArray& body);
};

/// The errors of these two name the file.
Result<MatchFile> readMatchFile(const QString& path, MatchFileKind kind);
Result<> writeMatchFile(const QString& path, const MatchFile& file);

} // namespace gridfire
