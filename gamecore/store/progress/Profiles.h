#pragma once

#include "gamecore/store/progress/ProgressJson.h"

namespace gridfire {

struct SparedFile;

enum class ProfileId : int { First = 1 };

struct Profile {
    ProfileId id = ProfileId::First;
    /// One that has not been named is called by its number.
    QString name;
    bool isNamed = false;
    /// It is empty until the player has chosen one.
    std::string character;
};

/// The players of this computer, and the files of their progress. There is always at least one.
///
/// It holds nothing itself, so every call sees what other programs have written. What cannot be written is kept for as
/// long as the program runs: it shows in what is loaded, and is written with the profile's next change.
class Profiles {
public:
    static constexpr int maxProfiles = 50;
    static constexpr int maxNameLetters = 20;

    /// It may be applied several times, and later on, so it must own what it uses.
    using Change = std::function<void(PackProgress&)>;

    explicit Profiles(QString root = userDataFolder()) : m_root(std::move(root)) {}

    /// In the order of their ids.
    std::vector<Profile> all() const;
    Profile describe(ProfileId id) const;

    /// The profile of the first seat, whose progress the launcher shows.
    ProfileId current() const;
    /// Returns who plays with this seat's keys or gamepad, if that is settled.
    std::optional<ProfileId> at(Seat controls) const;
    /// Whoever had that seat takes the one that this profile leaves, if it had one.
    void seat(ProfileId id, Seat controls) const;
    /// Returns who plays with these controls. If nobody does yet, that is a new profile.
    Result<ProfileId> claim(Seat controls) const;

    Result<ProfileId> add(const QString& name) const;
    Result<> rename(ProfileId id, const QString& name) const;
    Result<> setCharacter(ProfileId id, const std::string& character) const;
    /// Its files go to the folder `replaced`. The last profile cannot be removed.
    Result<> remove(ProfileId id) const;

    /// A file that is damaged is replaced by its spare copy. This fails only if that cannot be read either.
    Result<PackProgress> load(ProfileId id) const;
    /// Goes on from nothing where load() fails.
    PackProgress loadWhatThereIs(ProfileId id) const;
    QDateTime lastChanged(ProfileId id) const;
    /// Files that cannot be read are left alone.
    Result<> change(ProfileId id, const Change& change) const;

    std::optional<BestRun> bestRun(ProfileId id, const QByteArray& digest) const;
    /// Does nothing if the profile has a faster one.
    Result<> keepBestRun(ProfileId id, const QByteArray& digest, const BestRun& run) const;

    /// It may not exist yet.
    QString journalsFolderOf(ProfileId id) const { return folderOf(id) + "/journals"; }

    /// Call this before and after a pack changes, so that everybody's records follow its levels.
    void anchor(const PackEntry& pack) const;
    /// Tries once more to write what could not be written.
    void writeUnsaved() const;

private:
    std::vector<ProfileId> ids() const;
    QString folderOf(ProfileId id) const;
    QString pathOf(ProfileId id) const;
    SparedFile fileOf(ProfileId id) const;
    QString runPathOf(ProfileId id, const QByteArray& digest) const;
    Result<> checkName(const QString& name, std::optional<ProfileId> owner) const;
    Result<PackProgress> read(ProfileId id) const;
    /// Writes all that waits for this profile, and then `change`, which does not wait if that fails.
    Result<> write(ProfileId id, const Change& change) const;
    Result<> save(ProfileId id, const PackProgress& progress) const;

    QString m_root;
};

} // namespace gridfire
