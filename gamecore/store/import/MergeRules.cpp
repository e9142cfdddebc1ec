#include "gamecore/store/import/MergeRules.h"

namespace gridfire {
namespace {

Fingerprints publishedOf(const Pack& pack) {
    return pack.ledger.published.empty() ? pack.fingerprints() : pack.ledger.published;
}

const Fingerprint* findPrint(const Fingerprints& prints, const QString& key) {
    const auto found = prints.find(key);
    return found == prints.end() ? nullptr : &found->second;
}

} // namespace

MergeRules::MergeRules(const Pack& mine, bool isOwn, const Pack& theirs, OnConflict onConflict,
                       std::map<QString, OnConflict> choices)
    : m_published(publishedOf(mine)), m_theirPublished(publishedOf(theirs)), m_isOwn(isOwn),
      m_isPristine(!theirs.isEdited()), m_onConflict(onConflict), m_choices(std::move(choices)) {
    const bool isLater = theirs.info.revision > mine.info.revision;
    const bool isEarlier = theirs.info.revision < mine.info.revision;
    // Nobody counts the revisions of a pack that has no id, so the one that comes last is taken for the latest.
    const bool isUncounted = !isEarlier && theirs.info.id.empty() && m_isPristine &&
                             (mine.info.id.empty() || isLater) && theirs.fingerprints() != m_published;
    // An author who says to take a friend's pack means the friend's edits, and not the old revision round them.
    const bool goesBack = isEarlier && (m_isPristine || !isOwn);
    if ((onConflict == OnConflict::Replace && (isLater || goesBack)) || (!isOwn && (isLater || isUncounted))) {
        m_relation = Relation::Update;
        m_takesRevision = !isOwn || isLater;
    } else if (isEarlier) {
        m_relation = Relation::Earlier;
        m_onConflict = onConflict == OnConflict::Replace ? onConflict : OnConflict::Skip;
    }
}

const Fingerprint* MergeRules::published(const QString& myKey) const {
    return findPrint(m_published, myKey);
}

std::optional<OnConflict> MergeRules::choiceFor(const QString& key) const {
    const auto found = m_choices.find(key);
    return found == m_choices.end() ? std::nullopt : std::optional(found->second);
}

const Fingerprint* MergeRules::originOf(const QString& myKey, const QString& theirKey) const {
    return m_relation == Relation::Earlier ? findPrint(m_theirPublished, theirKey) : published(myKey);
}

MergeRules::Verdict MergeRules::forPair(const QString& myKey, const Fingerprint& mine, const QString& theirKey,
                                        const Fingerprint& theirs) const {
    using enum PackChange::Kind;
    using enum PackChange::Outcome;
    if (mine == theirs) {
        return {};
    }
    const OnConflict choice = choiceFor(theirKey).value_or(m_onConflict);
    // Taking all of a friend's changes must not undo the user's work on the parts that the friend left alone.
    const bool resets = choice == OnConflict::Replace &&
                        (choiceFor(theirKey) || m_relation == Relation::Update || (m_isPristine && !m_isOwn));
    const Fingerprint* origin = originOf(myKey, theirKey);
    const bool isBroken = mine.content.isEmpty();
    const auto isNew = [&](QByteArray Fingerprint::* part) {
        return mine.*part != theirs.*part && (origin == nullptr || origin->*part != theirs.*part || resets || isBroken);
    };
    const auto isGuarded = [&](QByteArray Fingerprint::* part) {
        return m_relation != Relation::Update || origin == nullptr || origin->*part != mine.*part;
    };
    const bool hasNewContent = isNew(&Fingerprint::content);
    const bool hasNewName = isNew(&Fingerprint::name);
    if (!hasNewContent && !hasNewName) {
        return m_relation == Relation::Earlier ? Verdict() : Verdict{EditedHere, KeptMine, true};
    }
    const PackChange::Kind kind = hasNewContent ? Changed : Renamed;
    if (!isGuarded(hasNewContent ? &Fingerprint::content : &Fingerprint::name)) {
        const bool takesName = hasNewName && (resets || !isGuarded(&Fingerprint::name));
        return {kind, Taken, false, hasNewContent, takesName};
    }
    if (choice == OnConflict::Replace) {
        return {kind, Taken, true, hasNewContent, hasNewName};
    }
    return {kind, hasNewContent && choice == OnConflict::KeepBoth ? KeptBoth : KeptMine, true};
}

std::optional<MergeRules::Verdict> MergeRules::forTheirsAlone(const QString& key, const Fingerprint& theirs) const {
    const Fingerprint* origin = originOf(key, key);
    const bool isOld = origin != nullptr && *origin == theirs;
    if (m_relation == Relation::Earlier && isOld) {
        return std::nullopt;
    }
    // An author who has taken a level out does not want it back from a friend.
    const bool isWanted = m_relation == Relation::Earlier ? m_onConflict == OnConflict::Replace
                                                          : m_relation == Relation::Update || !(m_isOwn && isOld);
    const bool isTaken = choiceFor(key) ? choiceFor(key) != OnConflict::Skip : isWanted;
    return Verdict{PackChange::Kind::Added, isTaken ? PackChange::Outcome::Taken : PackChange::Outcome::KeptMine,
                   m_relation != Relation::Update, isTaken, isTaken};
}

std::optional<MergeRules::Verdict> MergeRules::forMineAlone(const QString& key, const Fingerprint& mine) const {
    const Fingerprint* origin = published(key);
    // A pack that was put together anew may hold only the levels that its sender has worked on.
    const bool wasRemoved =
        m_relation == Relation::Update || (m_relation == Relation::Changes && m_theirPublished.contains(key));
    if (origin == nullptr || !wasRemoved) {
        return std::nullopt;
    }
    const bool isGuarded = m_relation != Relation::Update || *origin != mine;
    const bool isTaken = !isGuarded || choiceFor(key).value_or(m_onConflict) == OnConflict::Replace;
    return Verdict{PackChange::Kind::Removed, isTaken ? PackChange::Outcome::Taken : PackChange::Outcome::KeptMine,
                   isGuarded};
}

} // namespace gridfire
