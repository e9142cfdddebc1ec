#include "app/desktop/import/ImportPreview.h"

#include "app/desktop/import/ChangeWording.h"
#include "app/desktop/import/ImportSummary.h"
#include "app/desktop/import/PackItems.h"
#include "editor/history/LevelSources.h"
#include "gamecore/store/import/WarningTally.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

QStringList warningsOf(const Arrival& arrival) {
    QStringList warnings;
    std::ranges::transform(arrival.warnings, std::back_inserter(warnings), translateSentence);
    return warnings;
}

} // namespace

ImportPreview::ImportPreview(std::shared_ptr<const Library> library, Delivery delivery,
                             QHash<QString, Badge> standingApart)
    : m_library(std::move(library)), m_delivery(std::move(delivery)), m_plan(planImport(*m_library, m_delivery)),
      m_standingApart(std::move(standingApart)) {
    addProblems();
    addTally();
    addPacks();
    bool needsHeading = !m_items.empty() && m_items.back().pack;
    for (std::size_t index = 0; index < m_plan.steps.size(); ++index) {
        if (!m_plan.steps[index]) {
            continue;
        }
        if (std::exchange(needsHeading, false)) {
            m_items.push_back({.id = "loose", .row = {ReviewRow::Kind::Heading, tr("Loose levels")}});
        }
        m_items.push_back(looseItemOf(index));
    }
    for (PreviewItem& item : m_items) {
        item.row.hasWarning = !item.warnings.isEmpty();
        item.row.detail = item.row.detail.isEmpty() ? item.warnings.value(0) : item.row.detail;
        if (item.choice && (!item.choice->followsAll || m_standingApart.contains(item.id))) {
            item.row.badge = *m_standingApart.insert(item.id, m_standingApart.value(item.id, item.row.badge));
            item.choice->followsAll = false;
            item.choice->kind = ImportChoice::Kind::OneVersion;
        }
    }
}

void ImportPreview::addProblems() {
    for (const Arrival& arrival : m_delivery.levels) {
        if (!arrival.text) {
            addProblem(tr("Cannot be imported"), translate(arrival.text.error()), "broken", true);
        }
    }
    for (const IncomingPack& pack : m_delivery.packs) {
        for (const Phrase& warning : pack.warnings) {
            addProblem(tr("Flaw in a theme"), translate(warning), "warning", false);
        }
    }
    for (const SkippedFile& file : m_delivery.skipped) {
        addProblem(tr("Left out"), translate(inFile(file.source, file.cause)), "hint", false);
    }
}

void ImportPreview::addProblem(const QString& title, const QString& cause, const QString& iconName, bool isFault) {
    // The row has no room for the path of the zip, with which the cause begins.
    m_items.push_back({.id = QString("problem %1").arg(m_items.size()),
                       .row = {.title = title, .detail = cause.section(": ", 1), .iconName = iconName},
                       .comparison = {.title = title, .explanation = cause, .iconName = iconName},
                       .isFault = isFault});
}

void ImportPreview::addTally() {
    const std::optional<WarningTally> tally = WarningTally::of(m_delivery);
    if (!tally) {
        return;
    }
    const QString title = tr("Warnings in %n level(s)", nullptr, tally->warnedLevels);
    const QString explanation = tr("%n level(s) came through without any.", nullptr, tally->cleanLevels) + ' ' +
                                tr("The others are marked in the list, where each shows its own warnings.");
    m_items.push_back({.id = "tally",
                       .row = {.title = title, .detail = tr("The most common ones"), .iconName = "warning"},
                       .comparison = {.title = title, .explanation = explanation, .iconName = "warning"},
                       .warnings = translateAll(tally->lines()),
                       .isTally = true});
}

void ImportPreview::addPacks() {
    // A change does not say which arrival it came from, but the warnings of a level go with its content.
    std::vector<QHash<QByteArray, QStringList>> warnings(m_plan.packs.size());
    m_levelCounts.resize(m_plan.packs.size());
    for (const Arrival& arrival : m_delivery.levels) {
        if (!arrival.pack || !arrival.text) {
            continue;
        }
        ++m_levelCounts[*arrival.pack];
        if (!arrival.warnings.empty()) {
            QStringList& known = warnings[*arrival.pack][arrival.text->digest];
            known += warningsOf(arrival);
            known.removeDuplicates();
        }
    }
    const bool isAlone = onlyPackOf(m_plan) != nullptr;
    for (std::size_t index = 0; index < m_plan.packs.size(); ++index) {
        const PackPlan& plan = m_plan.packs[index];
        if (plan.kind == PackPlan::Kind::LooseLevel) {
            continue;
        }
        const PackItems pack(*m_library, m_delivery.packs[index], plan, index);
        // The window's heading stands for a pack that comes alone.
        if (PreviewItem whole = pack.packItem(m_levelCounts[index]);
            !isAlone || plan.changes.empty() || !whole.comparison.notes.isEmpty()) {
            m_items.push_back(std::move(whole));
        }
        std::ranges::move(pack.changeItems(warnings[index]), std::back_inserter(m_items));
    }
}

PreviewItem ImportPreview::looseItemOf(std::size_t index) const {
    const Arrival& arrival = m_delivery.levels[index];
    const ImportStep& step = *m_plan.steps[index];
    const LibraryEntry* namesake = m_library->findByPath(step.namesake);
    const bool isReplaceable = namesake != nullptr && !namesake->isBuiltIn && namesake->game == arrival.text->game;
    const ChangeWording wording = ChangeWording::of(step, namesake, isReplaceable);

    LevelSource theirs = [&text = *arrival.text, &library = *m_library, namesake] {
        Result<Level> level = text.level(library.catalog());
        // A level that is sent back alone has left its theme in the user's pack.
        if (level && namesake != nullptr && namesake->theme == level->theme) {
            level->packTheme = library.load(*namesake).value_or(LoadedLevel()).level.packTheme;
        }
        return level;
    };
    PreviewItem item{.id = QString("level %1").arg(index), .warnings = warningsOf(arrival)};
    item.row = {.title = arrival.text->name, .badge = wording.badge, .detail = wording.detail, .pictured = theirs};
    item.comparison = {
        .title = arrival.text->name, .explanation = wording.explanation, .after = {{}, std::move(theirs)}};
    if (namesake != nullptr) {
        item.comparison.before = {namesake->isBuiltIn ? tr("Built in") : tr("Yours"), sourceOf(*namesake, *m_library)};
        item.comparison.after.caption = tr("Theirs");
    }
    if (step.isClash()) {
        item.choice = {.kind = isReplaceable ? ImportChoice::Kind::Versions : ImportChoice::Kind::Protected,
                       .current = arrival.onConflict,
                       .index = index};
    }
    return item;
}

int ImportPreview::rowToShow(const QString& id) const {
    const auto rankOf = [&](const PreviewItem& item) {
        return std::tuple(item.id == id, item.isFault, item.choice && item.choice->followsAll, item.isTally,
                          !item.warnings.isEmpty(), static_cast<bool>(item.comparison.before.source),
                          static_cast<bool>(item.row.pictured));
    };
    return static_cast<int>(std::ranges::max_element(m_items, {}, rankOf) - m_items.begin());
}

} // namespace gridfire
