#pragma once

#include "gamecore/model/Level.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/packs/Storyline.h"

#include <QStringList>

#include <map>

namespace gridfire {

class JsonValue;

inline constexpr int packFormat = 1;
inline constexpr int maxPackLevels = 5000;
inline constexpr int maxPackMiB = 256;
inline constexpr int maxRevision = 1'000'000'000;
inline constexpr const char* manifestName = "pack.json";
/// An archive that begins with a file of this name is a whole library, to which the limits of a pack do not apply.
inline constexpr const char* libraryMarkName = "library.json";
/// Returns the content of that file.
inline QByteArray libraryMark() {
    return "{\"holds\": \"a Gridfire library\"}\n";
}

enum class PlayStyle : std::uint8_t { Party, Campaign };
inline constexpr std::array allPlayStyles{PlayStyle::Party, PlayStyle::Campaign};

/// As files and the command line write it.
constexpr std::string_view nameOf(PlayStyle style) {
    return style == PlayStyle::Party ? "party" : "campaign";
}

struct PackInfo {
    std::string name;
    std::string author;
    std::string description;
    /// It is empty in a pack that has none.
    std::string id;
    int revision = 1;
    PlayStyle play = PlayStyle::Party;
    UnknownKeys unknown;
    Storyline storyline;

    bool operator==(const PackInfo&) const = default;
};

/// Whether two packs are revisions of one: by their ids, or, where one has none, by their name and their author.
bool areSamePack(const PackInfo& one, const PackInfo& other);

/// The digests of a part of a pack. A level's name has its own, so that a new name and new content can be merged.
struct Fingerprint {
    QByteArray content;
    QByteArray name;

    bool operator==(const Fingerprint&) const = default;
};

/// Maps the keys of a pack's parts (Pack.h) to their fingerprints.
using Fingerprints = std::map<QString, Fingerprint>;

/// What a pack remembers for its next update.
struct Ledger {
    /// The parts as the pack's author sent them out. One that differs from this has been edited since.
    Fingerprints published;
    /// Maps the key of a level that an import has put beside another, to keep both, to the key of that other.
    std::map<QString, QString> copies;

    bool operator==(const Ledger&) const = default;
};

/// What a pack.json says.
struct Manifest {
    PackInfo info;
    /// Paths from the manifest's folder, in play order.
    QStringList levels;
    Ledger ledger;
    /// Why keys of the storyline could not be read. They are kept as unknown keys.
    std::vector<Phrase> faults;

    bool operator==(const Manifest&) const = default;
};

/// Errors give the place and the cause; the caller adds the file.
Result<Manifest> readManifest(const QByteArray& bytes);
QByteArray writeManifest(const Manifest& manifest);

/// Whether the file at this path is a manifest. Its name alone does not tell, since a level can be called "pack" too.
bool isManifest(const QString& path, const std::function<Result<QByteArray>()>& read);

/// Throws a FormatError for anything but a list of texts that a pack has room for.
QStringList readLevelPaths(const JsonValue& list);

Phrase tooManyLevels(long long count);

} // namespace gridfire
