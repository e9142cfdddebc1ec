#pragma once

#include <QDateTime>
#include <QString>

namespace gridfire {

/// A level or a pack, as the history knows it: by its place in the library, which outlasts a change of its name.
struct Subject {
    /// The name of the pack's folder. It is empty for a loose level.
    QString pack;
    /// The path of the level's file within its pack, or its name among the loose levels. It is empty for a whole pack.
    QString file;

    bool isPack() const { return file.isEmpty(); }
    bool operator==(const Subject&) const = default;
    bool operator<(const Subject& other) const { return std::tie(pack, file) < std::tie(other.pack, other.file); }
};

/// A version that something has replaced.
struct Version {
    enum class Cause : std::uint8_t { Save, Import, Deletion, Restore };

    Subject subject;
    /// The versions of each subject are counted from 1.
    int number = 0;
    /// When it was replaced, and by what.
    QDateTime date;
    Cause cause = Cause::Save;
    /// When it was written.
    QDateTime saved;
    /// The name that the level or pack had.
    QString name;
    /// These three describe the pack that it was, or was in.
    QString packName;
    QString packId;
    int revision = 0;
    /// The object that holds a level's file, or the list of a pack's files.
    QByteArray object;
};

inline constexpr std::array allCauses{Version::Cause::Save, Version::Cause::Import, Version::Cause::Deletion,
                                      Version::Cause::Restore};

/// As the history's index and the command line write it.
constexpr const char* nameOf(Version::Cause cause) {
    return std::array{"save", "import", "deletion", "restore"}[static_cast<std::size_t>(cause)];
}

struct HistoryLimits {
    qint64 bytes = qint64{512} * 1024 * 1024;
    /// The latest version of each subject does not count towards this.
    int olderVersions = 20'000;
};

} // namespace gridfire
