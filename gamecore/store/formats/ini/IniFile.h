#pragma once

#include "gamecore/base/Phrase.h"

#include <QString>

#include <map>
#include <optional>

namespace gridfire {

/// One line of the form "key=value", without the spaces around either.
struct IniEntry {
    QString key;
    QString value;
    int line = 0;

    /// "line 7: cause".
    Phrase at(const Phrase& cause) const;
};

/// The sections and keys of an INI file. QSettings reads only from a disk, takes commas and backslashes for its own
/// syntax, and cannot name a line.
///
/// Names match in any letter case. Of two entries with one key the later counts, and a line that is neither a section
/// nor an entry is passed over, as in the games that write such files.
class IniFile {
public:
    /// Throws a FormatError if the text has more entries than any level needs.
    explicit IniFile(const QString& text);

    /// Returns null if there is no such entry.
    const IniEntry* find(const QString& section, const QString& key) const;
    /// Throws a FormatError if there is no such entry.
    const IniEntry& require(const QString& section, const QString& key) const;
    /// It is empty if there is no such entry.
    QString text(const QString& section, const QString& key) const;

    /// Returns the number that the value begins with, as C's `atof` would, and warns if more than a comment follows.
    /// Throws a FormatError if it begins with none.
    static double numberIn(const IniEntry& entry, std::vector<Phrase>& warnings);
    /// The same, cut to a whole number of at most a million. A missing or empty entry gives nothing.
    std::optional<int> integer(const QString& section, const QString& key, std::vector<Phrase>& warnings) const;

    /// Whether a line of the text is this section's heading, or an entry with this key. These read nothing else.
    static bool hasSection(const QString& text, const QString& section);
    static bool hasKey(const QString& text, const QString& key);

private:
    std::map<std::pair<QString, QString>, IniEntry> m_entries;
};

} // namespace gridfire
