#include "gamecore/store/import/PackMerge.h"

#include "gamecore/store/import/LevelMatching.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {
namespace {

using Verdict = MergeRules::Verdict;

/// Inserts each of the `extras` after the level that comes before it in its own pack.
std::vector<QString> interleave(const std::vector<QString>& leading, const std::vector<QString>& extras) {
    const std::set<QString> placed(leading.begin(), leading.end());
    std::map<QString, std::vector<QString>> followers;
    for (QString anchor; const QString& path : extras) {
        placed.contains(path) ? void(anchor = path) : followers[anchor].push_back(path);
    }
    std::vector<QString> order = followers[QString()];
    for (const QString& path : leading) {
        order.push_back(path);
        std::ranges::copy(followers[path], std::back_inserter(order));
    }
    return order;
}

class Merger {
public:
    Merger(const Pack& mine, const Pack& theirs, const MergeRules& rules, const Catalog& catalog)
        : m_mine(mine), m_theirs(theirs), m_rules(rules), m_pool(mine), m_builder(m_pool, catalog) {
        for (std::size_t index = 0; index < mine.levels.size(); ++index) {
            const QString key = levelKeyOf(mine.levels[index].path);
            m_myOrder.push_back(mine.levels[index].path);
            m_knownDigests.insert(mine.levels[index].text.digest);
            if (const auto original = mine.ledger.copies.find(key); original != mine.ledger.copies.end()) {
                m_copiesByOriginal.emplace(original->second, index);
            }
        }
        for (const Fingerprint& print : std::views::values(mine.ledger.published)) {
            m_knownDigests.insert(print.content);
        }
    }

    PackMerge merge() && {
        mergeLevels();
        Pack result{.info = isUpdate() ? m_theirs.info : m_mine.info, .levels = orderedLevels()};
        result.info.id = result.info.id.empty() ? m_mine.info.id : result.info.id;
        result.info.storyline = mergedStoryline(result);
        result.themes = mergedThemes(result.levels);
        result.ledger = m_pool.ledger;
        result.info.revision = m_rules.takesRevision() ? m_theirs.info.revision : m_mine.info.revision;
        if (m_rules.takesRevision()) {
            result.ledger.published = std::move(m_published);
            result.ledger.published[manifestName] = result.fingerprints()[manifestName];
        } else if (result.ledger.published.empty() && result.fingerprints() != m_mine.fingerprints()) {
            result.ledger.published = m_mine.fingerprints();
        }
        const Fingerprints parts = result.fingerprints();
        std::erase_if(result.ledger.copies, [&](const auto& copy) { return !parts.contains(copy.first); });
        return {std::move(result), std::move(m_changes)};
    }

private:
    bool isUpdate() const { return m_rules.relation() == Relation::Update; }

    PackChange& note(const Verdict& verdict, const QString& key) {
        PackChange& change = m_changes.emplace_back(verdict.kind, verdict.outcome, verdict.isChoice);
        change.key = key;
        return change;
    }

    void mergeLevels() {
        const std::vector<std::optional<std::size_t>> matches = matchLevels(m_mine, m_theirs);
        m_matched.insert(matches.begin(), matches.end());
        for (std::size_t index = 0; index < matches.size(); ++index) {
            matches[index] ? mergePair(*matches[index], m_theirs.levels[index]) : addTheirs(m_theirs.levels[index]);
        }
        for (std::size_t index = 0; index < m_mine.levels.size(); ++index) {
            if (!m_matched.contains(index)) {
                considerRemoving(index);
            }
        }
    }

    void mergePair(std::size_t index, const PackLevel& theirs) {
        const PackLevel& mine = m_mine.levels[index];
        const QString key = levelKeyOf(mine.path);
        const Verdict verdict = m_rules.forPair(key, fingerprintOf(mine.text), theirs.path, fingerprintOf(theirs.text));
        PackChange& change = note(verdict, theirs.path);
        change.myName = mine.text.name;
        change.myPath = mine.path;
        change.level = theirs.text;
        m_published[key] = fingerprintOf(theirs.text);
        m_theirOrder.push_back(mine.path);
        m_pathOfTheirs.insert(theirs.path, mine.path);

        LevelText& text = m_pool.levels[index].text;
        text = verdict.takesContent ? theirs.text : mine.text;
        text.name = verdict.takesName ? theirs.text.name : mine.text.name;
        if (verdict.outcome == PackChange::Outcome::KeptBoth) {
            keepBoth(key, mine.path, theirs.text);
            return;
        }
        if (verdict.outcome == PackChange::Outcome::Taken) {
            m_changeOfLevel[index] = m_changes.size() - 1;
        }
        if (verdict.takesName) {
            m_newlyNamed.insert(index);
        }
        if (text.digest == theirs.text.digest && (verdict.takesContent || isUpdate())) {
            dropCopiesOf(key, {theirs.text.digest, supersededDigestOf(key)});
        }
    }

    /// Returns the content of a copy that only stands for the revision that an update replaces.
    QByteArray supersededDigestOf(const QString& key) const {
        const Fingerprint* published = m_rules.published(key);
        return isUpdate() && published != nullptr ? published->content : QByteArray("none");
    }

    std::optional<std::size_t> findCopy(const QString& key, const QByteArray& digest) const {
        const auto [first, last] = m_copiesByOriginal.equal_range(key);
        const auto found = std::find_if(first, last, [&](const auto& copy) {
            return m_mine.levels[copy.second].text.digest == digest && !m_matched.contains(copy.second);
        });
        return found == last ? std::nullopt : std::optional(found->second);
    }

    void dropCopiesOf(const QString& key, const QByteArrayList& digests) {
        for (const QByteArray& digest : digests) {
            if (const std::optional<std::size_t> copy = findCopy(key, digest)) {
                m_dropped.insert(*copy);
            }
        }
    }

    void keepBoth(const QString& key, const QString& myPath, const LevelText& theirs) {
        std::optional<std::size_t> copy = findCopy(key, theirs.digest);
        if (!copy) {
            copy = findCopy(key, supersededDigestOf(key));
            if (copy) {
                m_pool.levels[*copy].text = theirs;
            } else {
                copy = m_pool.levels.size();
                m_builder.add(theirs, key);
                m_pool.ledger.copies[m_pool.levels.back().path] = key;
                m_copyAfter[myPath] = m_pool.levels.back().path;
            }
            m_newlyNamed.insert(*copy);
        }
        m_changeOfLevel[*copy] = m_changes.size() - 1;
    }

    void addTheirs(const PackLevel& theirs) {
        const std::optional<Verdict> verdict = m_rules.forTheirsAlone(theirs.path, fingerprintOf(theirs.text));
        // A friend's pack may hold the user's own version of a level, as the copy that kept both.
        if (!verdict || (m_theirs.ledger.copies.contains(theirs.path) && m_knownDigests.contains(theirs.text.digest))) {
            return;
        }
        note(*verdict, theirs.path).level = theirs.text;
        if (verdict->takesContent) {
            m_changeOfLevel[m_pool.levels.size()] = m_changes.size() - 1;
            m_newlyNamed.insert(m_pool.levels.size());
            m_builder.add(theirs.text, theirs.path);
            m_published[m_pool.levels.back().path] = fingerprintOf(theirs.text);
            m_theirOrder.push_back(m_pool.levels.back().path);
            m_pathOfTheirs.insert(theirs.path, m_pool.levels.back().path);
        }
    }

    void considerRemoving(std::size_t index) {
        const PackLevel& mine = m_mine.levels[index];
        const QString key = levelKeyOf(mine.path);
        if (const std::optional<Verdict> verdict = m_rules.forMineAlone(key, fingerprintOf(mine.text))) {
            PackChange& change = note(*verdict, key);
            change.myName = mine.text.name;
            change.myPath = mine.path;
            if (verdict->outcome == PackChange::Outcome::Taken) {
                m_dropped.insert(index);
            }
            dropCopiesOf(key, {supersededDigestOf(key)});
        }
    }

    std::vector<PackLevel> orderedLevels() {
        // A level that keeps its name has the first right to it.
        QSet<QString> keptNames;
        std::vector<QString*> newNames;
        QHash<QString, const PackLevel*> levelsByPath;
        for (std::size_t index = 0; index < m_pool.levels.size(); ++index) {
            PackLevel& level = m_pool.levels[index];
            if (!m_dropped.contains(index)) {
                m_newlyNamed.contains(index) ? newNames.push_back(&level.text.name)
                                             : void(keptNames.insert(level.text.name));
                levelsByPath.insert(level.path, &level);
            }
        }
        numberRepeatedNames(newNames, keptNames);
        for (const auto& [level, change] : m_changeOfLevel) {
            m_changes[change].newName = m_pool.levels[level].text.name;
        }
        std::vector<PackLevel> levels;
        for (const QString& path :
             isUpdate() ? interleave(m_theirOrder, m_myOrder) : interleave(m_myOrder, m_theirOrder)) {
            for (const QString& each : {path, m_copyAfter.value(path)}) {
                if (const PackLevel* level = levelsByPath.value(each)) {
                    levels.push_back(*level);
                }
            }
        }
        return levels;
    }

    /// The storyline comes from the pack whose order the result has.
    Storyline mergedStoryline(const Pack& result) const {
        const QStringList paths = result.manifest().levels;
        const QSet<QString> kept(paths.begin(), paths.end());
        std::vector<PathChange> changes;
        for (const PackLevel& level : isUpdate() ? m_theirs.levels : m_mine.levels) {
            const QString path = isUpdate() ? m_pathOfTheirs.value(level.path) : level.path;
            changes.push_back({level.path, kept.contains(path) ? path : QString()});
        }
        Storyline storyline = withPathsChanged(result.info.storyline, changes);
        // A copy that keeps both versions of a level must not stand in the way, and neither must an optional level
        // that stays although its author has removed it.
        const Chapters mine = chaptersOf(m_mine.info.storyline, m_mine.manifest().levels);
        const Chapters merged = chaptersOf(storyline, paths);
        QSet<QString> aside;
        for (std::size_t index = 0; index < m_mine.levels.size(); ++index) {
            if (mine.isOptional[index] && !m_matched.contains(index)) {
                aside.insert(m_mine.levels[index].path);
            }
        }
        for (const QString& copy : result.info.play == PlayStyle::Campaign ? m_copyAfter.values() : QStringList()) {
            aside.insert(copy);
        }
        for (int place = 0; place < paths.size(); ++place) {
            if (aside.contains(paths[place]) && !merged.isOptional[place]) {
                storyline.optional.push_back(paths[place]);
            }
        }
        return storyline;
    }

    static Fingerprint printOf(const SharedTheme& theme) { return {QByteArray::fromStdString(theme.digest)}; }

    PackChange& noteTheme(const Verdict& verdict, const SharedTheme& mine, const SharedTheme& theirs) {
        PackChange& change = note(verdict, themeKeyOf((mine ? mine : theirs)->name));
        change.isTheme = true;
        change.myName = mine ? toQString(mine->name) : QString();
        change.theme = theirs;
        change.newName = verdict.outcome == PackChange::Outcome::Taken && theirs ? change.name() : QString();
        return change;
    }

    /// Drops the copies that kept both versions of this theme, once `taken` has made them out of date.
    void dropThemeCopies(const QString& key, const SharedTheme& taken, PackThemes& themes) const {
        const bool replacesMine = themeKeyOf(taken->name) == key;
        std::erase_if(themes, [&](const SharedTheme& theme) {
            const auto original = m_mine.ledger.copies.find(themeKeyOf(theme->name));
            return original != m_mine.ledger.copies.end() && original->second == key && theme != taken &&
                   !m_usedThemes.contains(original->first) &&
                   (isUpdate() || (replacesMine && theme == withDistinctName(taken)));
        });
    }

    void mergeTheme(const SharedTheme& theirs, PackThemes& themes) {
        const QString key = themeKeyOf(theirs->name);
        const SharedTheme mine = findTheme(m_mine.themes, theirs->name);
        const std::optional<Verdict> verdict = mine ? m_rules.forPair(key, printOf(mine), key, printOf(theirs))
                                                    : m_rules.forTheirsAlone(key, printOf(theirs));
        if (!verdict || (!mine && m_theirs.ledger.copies.contains(key))) {
            return;
        }
        m_published[key] = printOf(theirs);
        PackChange& change = noteTheme(*verdict, mine, theirs);
        const bool keepsBoth = verdict->outcome == PackChange::Outcome::KeptBoth;
        if (keepsBoth || verdict->takesContent) {
            const SharedTheme taken = keepsBoth ? withDistinctName(theirs) : theirs;
            std::erase_if(themes,
                          [&](const SharedTheme& theme) { return themeKeyOf(theme->name) == themeKeyOf(taken->name); });
            themes.push_back(taken);
            change.newName = toQString(taken->name);
            dropThemeCopies(key, taken, themes);
            if (keepsBoth) {
                m_pool.ledger.copies[themeKeyOf(taken->name)] = key;
            }
        }
    }

    PackThemes mergedThemes(const std::vector<PackLevel>& levels) {
        for (const PackLevel& level : levels) {
            m_usedThemes.insert(themeKeyOf(level.text.theme));
        }
        PackThemes themes = m_mine.themes;
        for (const SharedTheme& theirs : m_theirs.themes) {
            mergeTheme(theirs, themes);
        }
        for (const SharedTheme& mine : m_mine.themes) {
            const QString key = themeKeyOf(mine->name);
            const std::optional<Verdict> verdict = m_rules.forMineAlone(key, printOf(mine));
            if (verdict && !m_usedThemes.contains(key) && !findTheme(m_theirs.themes, mine->name) &&
                noteTheme(*verdict, mine, {}).outcome == PackChange::Outcome::Taken) {
                std::erase(themes, mine);
            }
        }
        return themes;
    }

    const Pack& m_mine;
    const Pack& m_theirs;
    const MergeRules& m_rules;
    /// It begins as the user's pack, whose levels keep their indices, and gains those that come in.
    Pack m_pool;
    PackBuilder m_builder;
    QSet<QByteArray> m_knownDigests;
    QSet<QString> m_usedThemes;
    std::multimap<QString, std::size_t> m_copiesByOriginal;
    std::set<std::optional<std::size_t>> m_matched;
    std::set<std::size_t> m_dropped;
    std::set<std::size_t> m_newlyNamed;
    std::map<std::size_t, std::size_t> m_changeOfLevel;
    /// Both orders list paths of the pool.
    std::vector<QString> m_myOrder;
    std::vector<QString> m_theirOrder;
    QHash<QString, QString> m_copyAfter;
    /// Maps the path of an incoming level to its path in the pool.
    QHash<QString, QString> m_pathOfTheirs;
    /// What the pack has published once it is updated.
    Fingerprints m_published;
    std::vector<PackChange> m_changes;
};

} // namespace

PackMerge mergePacks(const Pack& mine, const Pack& theirs, const MergeRules& rules, const Catalog& catalog) {
    return Merger(mine, theirs, rules, catalog).merge();
}

} // namespace gridfire
