#pragma once

#include "gamecore/store/import/OnConflict.h"
#include "gamecore/store/import/PackChange.h"
#include "gamecore/store/packs/Pack.h"

namespace gridfire {

/// How an incoming pack stands to the library's revision of it.
enum class Relation : std::uint8_t {
    /// It is a later revision from the pack's author. It replaces whatever the user has not edited.
    Update,
    /// It holds somebody's changes to the same revision, or the user is the author. Nothing is replaced unasked.
    Changes,
    /// It is an earlier revision. Nothing is taken from it unasked.
    Earlier
};

/// Decides what becomes of each part of a pack, from three fingerprints: the user's, the incoming one, and the one that
/// was published. docs/updates.md has the same rules as a table.
class MergeRules {
public:
    struct Verdict {
        PackChange::Kind kind = PackChange::Kind::Unchanged;
        PackChange::Outcome outcome = PackChange::Outcome::Taken;
        bool isChoice = false;
        bool takesContent = false;
        bool takesName = false;
    };

    MergeRules(const Pack& mine, bool isOwn, const Pack& theirs, OnConflict onConflict,
               std::map<QString, OnConflict> choices);

    Relation relation() const { return m_relation; }
    /// Whether the pack becomes the incoming revision. The author's own never goes back, or friends would refuse its
    /// next.
    bool takesRevision() const { return m_takesRevision; }
    /// Returns what the library's pack has published under this key, or null.
    const Fingerprint* published(const QString& myKey) const;

    Verdict forPair(const QString& myKey, const Fingerprint& mine, const QString& theirKey,
                    const Fingerprint& theirs) const;
    /// Each of these two returns nothing if there is nothing to tell the user, and nothing changes.
    std::optional<Verdict> forTheirsAlone(const QString& key, const Fingerprint& theirs) const;
    std::optional<Verdict> forMineAlone(const QString& key, const Fingerprint& mine) const;

private:
    std::optional<OnConflict> choiceFor(const QString& key) const;
    /// Returns what their part was before anybody changed it, or null if it is new.
    const Fingerprint* originOf(const QString& myKey, const QString& theirKey) const;

    Fingerprints m_published;
    Fingerprints m_theirPublished;
    bool m_isOwn;
    /// Whether the incoming pack is just as it was published.
    bool m_isPristine;
    OnConflict m_onConflict;
    std::map<QString, OnConflict> m_choices;
    Relation m_relation = Relation::Changes;
    bool m_takesRevision = false;
};

} // namespace gridfire
