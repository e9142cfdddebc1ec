#include "app/desktop/import/PackItems.h"

#include "app/desktop/import/ChangeWording.h"
#include "app/desktop/import/ImportSummary.h"
#include "editor/history/LevelSources.h"
#include "editor/history/PackNotes.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

PackItems::PackItems(const Library& library, const IncomingPack& incoming, const PackPlan& plan, std::size_t index)
    : m_library(library), m_incoming(incoming), m_plan(plan), m_index(index), m_mine(library.findPack(plan.path)) {
    if (m_mine != nullptr && std::ranges::any_of(plan.changes, &PackChange::isTheme)) {
        m_myThemes = Library::themesOf(*m_mine);
    }
}

PreviewItem PackItems::packItem(int levelCount) const {
    const QString name = toQString(m_plan.theirs.name);
    PreviewItem item{.id = QString("pack %1").arg(m_index), .pack = m_index};
    item.row = {ReviewRow::Kind::Group, name, ImportSummary::badgeOf(m_plan), ImportSummary::revisionOf(m_plan)};
    item.row.iconName = "pack";
    item.comparison = {.title = name, .explanation = ImportSummary::factsOf(m_plan, levelCount), .iconName = "pack"};
    QStringList theirOrder;
    std::vector<PathChange> myPaths;
    for (const PackChange& change : m_plan.changes) {
        if (change.level) {
            theirOrder.push_back(change.myPath);
            myPaths.push_back({change.key, change.myPath.isEmpty() ? change.key : change.myPath});
        }
        if (change.level && !item.row.pictured) {
            item.row.pictured = sourceOf(*change.level, m_incoming.found.themes, m_library.catalog());
        }
    }
    if (m_mine != nullptr) {
        QStringList& notes = item.comparison.notes;
        notes = translateAll(packNotes(m_mine->info, m_plan.theirs, m_mine->manifest().levels, theirOrder));
        notes += translateAll(
            storylineNotes(m_mine->info.storyline, withPathsChanged(m_plan.theirs.storyline, myPaths), *m_mine));
        if (!notes.isEmpty() && m_plan.kind != PackPlan::Kind::Update) {
            notes.push_front(tr("Your pack keeps its own texts and order. Theirs differ:"));
        }
    }
    // Above notes on the pack, its first level would be taken for what has changed.
    item.comparison.after.source = item.comparison.notes.isEmpty() ? item.row.pictured : nullptr;
    return item;
}

std::vector<PreviewItem> PackItems::changeItems(const QHash<QByteArray, QStringList>& warningsByDigest) const {
    std::vector<PreviewItem> items;
    std::vector<PreviewItem> unchanged;
    for (const PackChange& change : m_plan.changes) {
        PreviewItem item = itemOf(change);
        item.warnings = change.level ? warningsByDigest.value(change.level->digest) : QStringList();
        (change.kind == PackChange::Kind::Unchanged && !item.choice ? unchanged : items).push_back(std::move(item));
    }
    std::ranges::move(unchanged, std::back_inserter(items));
    return items;
}

PreviewItem PackItems::itemOf(const PackChange& change) const {
    const ChangeWording wording =
        isOlderVersion(change) ? ChangeWording::ofOlderVersion() : ChangeWording::of(change, m_plan.kind);
    // Where the user has a say, the level goes by the name that the user knows, whatever is chosen.
    const bool keepsMyName = (change.isChoice || isOlderVersion(change)) && !change.myName.isEmpty();
    const QString name = keepsMyName ? change.myName : change.name();
    PreviewItem item{.id = idPrefixOf(m_index) + change.key, .choice = choiceOf(change), .pack = m_index};
    item.comparison.title = change.isTheme ? tr("Theme \"%1\"").arg(name) : name;
    item.comparison.explanation = wording.explanation;
    setSources(item.comparison, change);
    const Comparison& sides = item.comparison;
    item.row = {.title = sides.title,
                .badge = wording.badge,
                .detail = wording.detail,
                .pictured = sides.after.source ? sides.after.source : sides.before.source,
                .iconName = change.isTheme ? "brush" : ""};
    return item;
}

std::optional<ImportChoice> PackItems::choiceOf(const PackChange& change) const {
    if (!change.isChoice && !isOlderVersion(change)) {
        return std::nullopt;
    }
    ImportChoice choice{ImportChoice::Kind::OneVersion, OnConflict::Skip, true, m_index, change.key};
    if (change.kind == PackChange::Kind::Unchanged || change.kind == PackChange::Kind::EditedHere) {
        choice.followsAll = false;
        return choice;
    }
    if (change.outcome != PackChange::Outcome::KeptMine) {
        choice.current = change.outcome == PackChange::Outcome::Taken ? OnConflict::Replace : OnConflict::KeepBoth;
    }
    if (change.kind == PackChange::Kind::Changed) {
        choice.kind = ImportChoice::Kind::Versions;
    } else if (change.kind != PackChange::Kind::Renamed) {
        choice.kind =
            change.kind == PackChange::Kind::Added ? ImportChoice::Kind::Addition : ImportChoice::Kind::Removal;
    }
    return choice;
}

const LibraryEntry* PackItems::myLevelOf(const PackChange& change) const {
    return m_mine == nullptr || change.myPath.isEmpty()
               ? nullptr
               : m_library.findByPath(m_mine->path + '/' + m_mine->innerFolder() + change.myPath);
}

/// An earlier revision counts such a part as unchanged, since nobody has edited it there, but it can be asked for.
bool PackItems::isOlderVersion(const PackChange& change) const {
    if (m_plan.kind != PackPlan::Kind::Earlier || change.kind != PackChange::Kind::Unchanged) {
        return false;
    }
    if (change.isTheme) {
        return findTheme(m_myThemes, change.myName.toStdString()) != change.theme;
    }
    const LibraryEntry* mine = myLevelOf(change);
    return mine != nullptr && (mine->digest != change.level->digest || mine->name != change.level->name);
}

void PackItems::setSources(Comparison& comparison, const PackChange& change) const {
    LevelSource mine;
    LevelSource theirs;
    if (change.isTheme) {
        const SharedTheme myTheme = findTheme(m_myThemes, change.myName.toStdString());
        const LevelSource sample = myTheme || change.theme ? sampleOf(change.theme ? change.theme : myTheme) : nullptr;
        mine = myTheme ? drawnIn(sample, myTheme) : nullptr;
        theirs = change.theme ? drawnIn(sample, change.theme) : nullptr;
        comparison.iconName = "brush";
    } else {
        const LibraryEntry* entry = myLevelOf(change);
        mine = entry != nullptr ? sourceOf(*entry, m_library) : nullptr;
        theirs = change.level ? sourceOf(*change.level, m_incoming.found.themes, m_library.catalog()) : nullptr;
    }
    if (!mine || !theirs || (change.kind == PackChange::Kind::Unchanged && !isOlderVersion(change))) {
        comparison.after.source = theirs ? theirs : mine;
    } else if (m_plan.mine->revision == m_plan.theirs.revision) {
        comparison.before = {tr("Yours"), mine};
        comparison.after = {tr("Theirs"), theirs};
    } else {
        comparison.before = {tr("Yours (revision %1)").arg(m_plan.mine->revision), mine};
        comparison.after = {tr("Theirs (revision %1)").arg(m_plan.theirs.revision), theirs};
    }
}

LevelSource PackItems::sampleOf(const SharedTheme& theme) const {
    const auto user = std::ranges::find_if(m_plan.changes, [key = themeKeyOf(theme->name)](const PackChange& change) {
        return change.level && themeKeyOf(change.level->theme) == key;
    });
    return user != m_plan.changes.end() ? sourceOf(*user->level, m_incoming.found.themes, m_library.catalog())
                                        : sampleFor(theme, m_mine, m_library);
}

} // namespace gridfire
