#include "gamecore/store/progress/Profiles.h"

#include "gamecore/store/io/Settings.h"
#include "gamecore/store/io/WritersLock.h"
#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/packs/Pack.h"
#include "gamecore/store/progress/SparedFile.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <mutex>

namespace gridfire {
namespace {

constexpr int maxProgressMiB = 16;

/// What waits to be written, by the path of its profile.
struct Unsaved {
    std::recursive_mutex mutex;
    std::map<QString, std::vector<Profiles::Change>> changes;
    std::map<QString, std::map<QString, BestRun>> runs;
};

Unsaved& unsavedProgress() {
    static Unsaved unsaved;
    return unsaved;
}

PackProgress withUnsaved(PackProgress progress, const QString& path) {
    Unsaved& unsaved = unsavedProgress();
    const std::scoped_lock lock(unsaved.mutex);
    for (const Profiles::Change& change : unsaved.changes[path]) {
        change(progress);
    }
    return progress;
}

std::optional<BestRun> readRunFile(const QString& path) {
    const Result<BestRun> run = readBestRunJson(readFile(path, maxProgressMiB).value_or(QByteArray()));
    return run ? std::optional(*run) : std::nullopt;
}

Result<> writeRunsIn(std::map<QString, BestRun>& runs) {
    for (; !runs.empty(); runs.erase(runs.begin())) {
        const auto& [path, run] = *runs.begin();
        if (const std::optional<BestRun> kept = readRunFile(path); kept && kept->ticks <= run.ticks) {
            continue;
        }
        const Result<> ready = makeFolder(path.section('/', 0, -2));
        if (Result<> saved = ready ? saveFile(path, writeBestRunJson(run)) : ready; !saved) {
            return saved;
        }
    }
    return {};
}

QString seatSettingOf(Seat controls) {
    return "profiles/seat" + QString::number(numberOf(controls));
}

QString numberedPlayer(int number) {
    return translate(phrase("Profiles", "Player %1").arg(number));
}

} // namespace

QString Profiles::folderOf(ProfileId id) const {
    return m_root + "/profiles/" + QString::number(std::to_underlying(id));
}

// The first profile's file is the one that held everybody's progress before there were profiles.
QString Profiles::pathOf(ProfileId id) const {
    return (id == ProfileId::First ? m_root : folderOf(id)) + "/progress.json";
}

SparedFile Profiles::fileOf(ProfileId id) const {
    return {pathOf(id), folderOf(id) + "/spare.json", progressFormat, maxProgressMiB};
}

QString Profiles::runPathOf(ProfileId id, const QByteArray& digest) const {
    return folderOf(id) + "/ghosts/" + fileStemFor(QString::fromLatin1(digest)) + ".json";
}

std::vector<ProfileId> Profiles::ids() const {
    std::set<ProfileId> found{ProfileId::First};
    for (const QString& name : QDir(m_root + "/profiles").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        found.insert(ProfileId{name.toInt()});
    }
    std::erase_if(found, [this](ProfileId id) { return id < ProfileId::First || !QFile::exists(pathOf(id)); });
    return found.empty() ? std::vector{ProfileId::First} : std::vector(found.begin(), found.end());
}

Profile Profiles::describe(ProfileId id) const {
    const PackProgress progress = loadWhatThereIs(id);
    const QString name = progress.name.simplified().left(maxNameLetters);
    return {id, name.isEmpty() ? numberedPlayer(std::to_underlying(id)) : name, !name.isEmpty(), progress.character};
}

std::vector<Profile> Profiles::all() const {
    std::vector<Profile> profiles;
    std::ranges::transform(ids(), std::back_inserter(profiles), [this](ProfileId id) { return describe(id); });
    return profiles;
}

ProfileId Profiles::current() const {
    const std::vector<ProfileId> known = ids();
    const ProfileId chosen{UserSettings().value(seatSettingOf(seatAt(0))).toInt()};
    return std::ranges::count(known, chosen) > 0 ? chosen : known.front();
}

std::optional<ProfileId> Profiles::at(Seat controls) const {
    if (controls == seatAt(0)) {
        return current();
    }
    const ProfileId chosen{UserSettings().value(seatSettingOf(controls)).toInt()};
    return chosen != current() && std::ranges::count(ids(), chosen) > 0 ? std::optional(chosen) : std::nullopt;
}

void Profiles::seat(ProfileId id, Seat controls) const {
    const std::optional<ProfileId> displaced = at(controls);
    if (!displaced && id == current()) {
        return;
    }
    UserSettings settings;
    for (const Seat other : firstSeats(maxSeats)) {
        if (other != controls && at(other) == id) {
            displaced ? settings.setValue(seatSettingOf(other), std::to_underlying(*displaced))
                      : settings.remove(seatSettingOf(other));
        }
    }
    settings.setValue(seatSettingOf(controls), std::to_underlying(id));
}

Result<ProfileId> Profiles::claim(Seat controls) const {
    if (const std::optional<ProfileId> seated = at(controls)) {
        return *seated;
    }
    const auto isTaken = [this](const QString& name) { return !checkName(name, {}); };
    const Result<ProfileId> added = add(freeName(numberedPlayer(numberOf(controls)), isTaken));
    if (added) {
        seat(*added, controls);
    }
    return added;
}

Result<> Profiles::checkName(const QString& name, std::optional<ProfileId> owner) const {
    if (name.isEmpty()) {
        return failure(phrase("Profiles", "a player needs a name"));
    }
    for (const Profile& profile : all()) {
        if (profile.id != owner && profile.name.compare(name, Qt::CaseInsensitive) == 0) {
            return failure(phrase("Profiles", "there is a player called \"%1\" already").arg(profile.name));
        }
    }
    return {};
}

Result<ProfileId> Profiles::add(const QString& name) const {
    if (const Result<> made = makeFolder(m_root); !made) {
        return failure(made.error());
    }
    const WritersLock lock(m_root + "/profiles");
    const std::vector<ProfileId> known = ids();
    if (std::ssize(known) >= maxProfiles) {
        return failure(phrase("Profiles", "there are too many players: the limit is %1").arg(maxProfiles));
    }
    // Until now, the first profile may have had no file.
    const Result<> kept = QFile::exists(pathOf(known.front())) ? Result<>() : save(known.front(), {});
    int number = std::to_underlying(ProfileId::First) + 1;
    while (QFile::exists(folderOf(ProfileId{number}))) {
        ++number;
    }
    const Result<> named = kept ? rename(ProfileId{number}, name) : kept;
    return named ? Result<ProfileId>(ProfileId{number}) : failure(named.error());
}

Result<> Profiles::rename(ProfileId id, const QString& name) const {
    const QString plain = name.simplified();
    if (plain.size() > maxNameLetters) {
        return failure(phrase("Profiles", "the name is too long: the limit is %1 letters").arg(maxNameLetters));
    }
    const Result<> isFree = checkName(plain, id);
    return isFree ? write(id, [&plain](PackProgress& progress) { progress.name = plain; }) : isFree;
}

Result<> Profiles::setCharacter(ProfileId id, const std::string& character) const {
    return change(id, [character](PackProgress& progress) { progress.character = character; });
}

Result<> Profiles::remove(ProfileId id) const {
    const WritersLock lock(m_root + "/profiles");
    if (ids() == std::vector{id}) {
        return failure(phrase("Profiles", "the only player cannot be deleted"));
    }
    const QString place = m_root + "/replaced/profile-" + QString::number(std::to_underlying(id)) + '-' +
                          QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-zzz");
    if (Result<> made = makeFolder(place); !made) {
        return made;
    }
    if (QFile file(pathOf(id)); !file.rename(place + "/progress.json")) {
        return failure(inFile(pathOf(id), phrase("Store", "it cannot be deleted: %1").arg(file.errorString())));
    }
    QDir().rename(folderOf(id) + "/ghosts", place + "/ghosts");
    QDir().rename(journalsFolderOf(id), place + "/journals");
    QFile::remove(fileOf(id).sparePath);
    QDir().rmdir(folderOf(id));
    // The profile is gone either way, and scores that cannot be read are reported where they are shown.
    std::ignore = disownHighScores(id);
    UserSettings settings;
    for (const Seat controls : firstSeats(maxSeats)) {
        if (settings.value(seatSettingOf(controls)).toInt() == std::to_underlying(id)) {
            settings.remove(seatSettingOf(controls));
        }
    }
    const std::scoped_lock guard(unsavedProgress().mutex);
    unsavedProgress().changes.erase(pathOf(id));
    unsavedProgress().runs.erase(pathOf(id));
    return {};
}

Result<PackProgress> Profiles::read(ProfileId id) const {
    return fileOf(id).read(readProgressJson);
}

Result<PackProgress> Profiles::load(ProfileId id) const {
    const Result<PackProgress> stored = read(id);
    return stored ? withUnsaved(*stored, pathOf(id)) : stored;
}

PackProgress Profiles::loadWhatThereIs(ProfileId id) const {
    return withUnsaved(read(id).value_or(PackProgress()), pathOf(id));
}

QDateTime Profiles::lastChanged(ProfileId id) const {
    return QFileInfo(pathOf(id)).lastModified();
}

Result<> Profiles::save(ProfileId id, const PackProgress& progress) const {
    const Result<QByteArray> bytes = naming(pathOf(id), writeProgressJson(progress));
    return bytes ? fileOf(id).save(*bytes, readProgressJson) : failure(bytes.error());
}

Result<> Profiles::write(ProfileId id, const Change& change) const {
    const QString path = pathOf(id);
    if (Result<> made = makeFolder(path.section('/', 0, -2)); !made) {
        return made;
    }
    Unsaved& unsaved = unsavedProgress();
    const std::scoped_lock guard(unsaved.mutex);
    // After a wait in vain it goes on: this change would surely be lost, and the other's only might.
    const WritersLock lock(path);
    const Result<PackProgress> stored = read(id);
    if (!stored) {
        return failure(stored.error());
    }
    PackProgress progress = withUnsaved(*stored, path);
    change(progress);
    if (Result<> saved = progress != *stored ? save(id, progress) : Result<>(); !saved) {
        return saved;
    }
    unsaved.changes.erase(path);
    return writeRunsIn(unsaved.runs[path]);
}

Result<> Profiles::change(ProfileId id, const Change& change) const {
    const std::scoped_lock guard(unsavedProgress().mutex);
    unsavedProgress().changes[pathOf(id)].push_back(change);
    return write(id, [](PackProgress& /*progress*/) {});
}

std::optional<BestRun> Profiles::bestRun(ProfileId id, const QByteArray& digest) const {
    const QString path = runPathOf(id, digest);
    const std::optional<BestRun> stored = readRunFile(path);
    const std::scoped_lock guard(unsavedProgress().mutex);
    const std::map<QString, BestRun>& waiting = unsavedProgress().runs[pathOf(id)];
    return waiting.contains(path) ? waiting.at(path) : stored;
}

Result<> Profiles::keepBestRun(ProfileId id, const QByteArray& digest, const BestRun& run) const {
    const std::scoped_lock guard(unsavedProgress().mutex);
    if (const std::optional<BestRun> kept = bestRun(id, digest); kept && kept->ticks <= run.ticks) {
        return {};
    }
    unsavedProgress().runs[pathOf(id)][runPathOf(id, digest)] = run;
    return write(id, [](PackProgress& /*progress*/) {});
}

void Profiles::anchor(const PackEntry& pack) const {
    for (const ProfileId id : ids()) {
        // Records that could not be anchored still find their levels by name or by content.
        if (QFile::exists(pathOf(id))) {
            std::ignore = write(id, [&pack](PackProgress& progress) { progress.anchor(pack); });
        }
    }
}

void Profiles::writeUnsaved() const {
    Unsaved& unsaved = unsavedProgress();
    const std::scoped_lock guard(unsaved.mutex);
    for (const ProfileId id : ids()) {
        if (!unsaved.changes[pathOf(id)].empty() || !unsaved.runs[pathOf(id)].empty()) {
            std::ignore = write(id, [](PackProgress& /*progress*/) {});
        }
    }
}

} // namespace gridfire
