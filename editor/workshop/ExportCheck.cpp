#include "editor/workshop/ExportCheck.h"

#include "gamecore/model/Unfinished.h"
#include "gamecore/store/library/PackLoading.h"
#include "gamecore/store/proofs/Proofs.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {
namespace {

/// Returns what is wrong with one level.
ExportCheck::Outlook outlookOf(const Result<Level>& level, const QString& path, const QString& name,
                               const Catalog& catalog) {
    if (!level) {
        return {.unfinished = {level.error()}};
    }
    const Game& game = catalog.gameOf(*level);
    if (const std::optional<Phrase> cause = whyUnfinished(*level, game)) {
        return {.unfinished = {inFile(name, *cause)}};
    }
    if (const std::optional<Phrase> cause = whyUnproved(game, *level)) {
        return {.unproved = {{path, name, *cause}}};
    }
    return {};
}

void note(ExportCheck::Outlook& outlook, const ExportCheck::Outlook& more) {
    std::ranges::copy(more.unfinished, std::back_inserter(outlook.unfinished));
    std::ranges::copy(more.unproved, std::back_inserter(outlook.unproved));
}

/// Returns the edits that are left, whose files are gone or broken, and which saving would bring back.
std::map<QString, Level> applyEdits(Pack& pack, const QString& folder, std::map<QString, Level> edits,
                                    const Catalog& catalog) {
    for (PackLevel& level : pack.levels) {
        if (const auto edit = edits.extract(folder + level.path)) {
            level.text = LevelText::of(edit.mapped(), catalog).value_or(level.text);
        }
    }
    return edits;
}

} // namespace

Result<ExportCheck> checkForExport(const PackEntry& pack, const std::map<QString, Level>& unsaved,
                                   const Catalog& catalog, const Progress& progress) {
    ExportCheck check{.broken = pack.warnings};
    Result<Pack> loaded = loadPack(pack, catalog, check.broken, progress);
    if (!loaded) {
        return failure(loaded.error());
    }
    const QString folder = pack.path + '/' + pack.innerFolder();
    for (int done = 0; const PackLevel& each : loaded->levels) {
        if (progress && !progress(done++, static_cast<int>(loaded->levels.size()))) {
            return failure(cancelled());
        }
        const auto found = outlookOf(each.text.level(catalog), folder + each.path, each.text.name, catalog);
        note(check.asSaved, found);
        if (!unsaved.contains(folder + each.path)) {
            note(check.withUnsaved, found);
        }
    }
    for (const auto& [path, level] : unsaved) {
        note(check.withUnsaved, outlookOf(level, path, toQString(level.name), catalog));
    }
    for (const SharedTheme& theme : loaded->themes) {
        for (const Phrase& warning : checkPackTheme(*theme, catalog)) {
            check.themeWarnings.push_back(inFile(toQString(theme->name), warning));
        }
    }
    check.asSaved.isEdited = loaded->isEdited();
    const bool gainsLevels = !applyEdits(*loaded, folder, unsaved, catalog).empty();
    check.withUnsaved.isEdited = loaded->isEdited() || (gainsLevels && !loaded->ledger.published.empty());
    return check;
}

} // namespace gridfire
