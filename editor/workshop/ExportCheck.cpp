#include "editor/workshop/ExportCheck.h"

#include "gamecore/model/Unfinished.h"
#include "gamecore/store/library/PackLoading.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {
namespace {

std::optional<Phrase> unfinishedNote(const Level& level, const QString& name, const Catalog& catalog) {
    const std::optional<Phrase> cause = whyUnfinished(level, catalog.gameOf(level));
    return cause ? std::optional(inFile(name, *cause)) : std::nullopt;
}

void note(std::vector<Phrase>& list, const std::optional<Phrase>& message) {
    if (message) {
        list.push_back(*message);
    }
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
        const Result<Level> level = each.text.level(catalog);
        const std::optional<Phrase> cause = level ? unfinishedNote(*level, each.text.name, catalog) : level.error();
        note(check.asSaved.unfinished, cause);
        if (!unsaved.contains(folder + each.path)) {
            note(check.withUnsaved.unfinished, cause);
        }
    }
    for (const Level& level : std::views::values(unsaved)) {
        note(check.withUnsaved.unfinished, unfinishedNote(level, toQString(level.name), catalog));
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
