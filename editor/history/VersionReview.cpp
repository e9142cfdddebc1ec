#include "editor/history/VersionReview.h"

#include "editor/history/LevelSources.h"
#include "editor/history/PackNotes.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

VersionReview::VersionReview(const Version& version, const Library& library, const History& history)
    : m_library(library) {
    version.subject.isPack() ? reviewPack(version, history) : reviewLevel(version, history);
}

void VersionReview::reviewLevel(const Version& version, const History& history) {
    const LibraryEntry* current = m_library.findByPath(pathOf(version.subject, m_library));
    m_comparisons.push_back({.title = version.name,
                             .before = {current != nullptr ? tr("This version") : QString(),
                                        [level = loadLevelVersion(version, m_library, history)] { return level; }},
                             .after = {tr("Now"), current != nullptr ? sourceOf(*current, m_library) : LevelSource()}});
}

void VersionReview::reviewPack(const Version& version, const History& history) {
    Result<Pack> pack = loadPackVersion(version, m_library, history, m_leftOut);
    if (!pack) {
        m_comparisons.push_back(
            {.title = version.name, .before = {{}, [cause = pack.error()] { return Result<Level>(failure(cause)); }}});
        return;
    }
    m_pack = std::move(*pack);
    for (const Phrase& cause : m_leftOut) {
        m_rows.push_back({.title = tr("Cannot be read"), .detail = translate(cause), .iconName = "broken"});
        m_comparisons.push_back({.title = m_rows.back().title, .explanation = translate(cause), .iconName = "broken"});
    }
    const PackEntry* current = m_library.findPack(pathOf(version.subject, m_library));
    if (current == nullptr || current->damage) {
        for (const PackLevel& level : m_pack.levels) {
            add(level.text.name, {}, {}, sourceThen(level), {});
            m_comparisons.back().before.caption.clear();
        }
    } else {
        reviewLevelsOf(*current);
        reviewThemesOf(*current);
        reviewTextsOf(*current);
    }
    if (m_comparisons.empty()) {
        m_comparisons.push_back({.title = version.name,
                                 .explanation = m_pack.levels.empty() ? tr("This version has no levels.")
                                                                      : tr("Its levels are the same as now."),
                                 .iconName = "pack"});
    }
}

void VersionReview::reviewLevelsOf(const PackEntry& current) {
    QHash<QString, const LibraryEntry*> unmatched;
    for (const LibraryEntry& entry : current.levels) {
        unmatched.insert(levelKeyOf(current.listedPathOf(entry)), &entry);
    }
    for (const PackLevel& level : m_pack.levels) {
        const LibraryEntry* entry = unmatched.take(levelKeyOf(level.path));
        if (entry == nullptr) {
            add(level.text.name, {tr("Removed since"), colour::danger}, tr("Restoring brings it back."),
                sourceThen(level), {});
        } else if (entry->digest != level.text.digest || entry->name != level.text.name) {
            add(level.text.name,
                {entry->digest != level.text.digest ? tr("Changed since") : tr("Renamed since"), colour::axis}, {},
                sourceThen(level), sourceOf(*entry, m_library));
        }
    }
    for (const LibraryEntry& entry : current.levels) {
        if (const QString path = current.listedPathOf(entry);
            unmatched.contains(levelKeyOf(path)) && !wasBroken(current, path)) {
            add(entry.name, {tr("Added since"), colour::success},
                tr("Restoring takes it out of the pack. It stays in the history."), {}, sourceOf(entry, m_library));
        }
    }
}

void VersionReview::reviewThemesOf(const PackEntry& current) {
    const PackThemes themes = Library::themesOf(current);
    const auto addTheme = [&](const Badge& badge, const SharedTheme& then, const SharedTheme& now) {
        const std::string& name = (then ? then : now)->name;
        const LevelSource sample = sampleFor(then ? then : now, &current, m_library);
        add(tr("Theme \"%1\"").arg(toQString(name)), badge, {}, then ? drawnIn(sample, then) : LevelSource(),
            now ? drawnIn(sample, now) : LevelSource());
        m_rows.back().iconName = m_comparisons.back().iconName = "brush";
    };
    for (const SharedTheme& then : m_pack.themes) {
        if (const SharedTheme now = findTheme(themes, then->name); now != then) {
            addTheme(now ? Badge{tr("Changed since"), colour::axis} : Badge{tr("Removed since"), colour::danger}, then,
                     now);
        }
    }
    for (const SharedTheme& now : themes) {
        if (!findTheme(m_pack.themes, now->name) &&
            !wasBroken(current, "themes/" + toQString(now->name) + '/' + themeFileName)) {
            addTheme({tr("Added since"), colour::success}, {}, now);
        }
    }
}

void VersionReview::reviewTextsOf(const PackEntry& current) {
    const QStringList notes =
        translateAll(packNotes(m_pack.info, current.info, m_pack.manifest().levels, current.manifest().levels)) +
        translateAll(storylineNotes(m_pack.info.storyline, current.info.storyline, current));
    if (!notes.isEmpty()) {
        m_rows.push_back(
            {.title = tr("About the pack"), .badge = {tr("Changed since"), colour::axis}, .iconName = "pack"});
        m_comparisons.push_back({.title = m_rows.back().title, .notes = notes, .iconName = "pack"});
    }
}

void VersionReview::add(const QString& title, const Badge& badge, const QString& explanation, const LevelSource& then,
                        const LevelSource& now) {
    m_rows.push_back({.title = title, .badge = badge, .pictured = then ? then : now});
    m_comparisons.push_back({title, explanation, {tr("This version"), then}, {tr("Now"), now}});
}

bool VersionReview::wasBroken(const PackEntry& current, const QString& path) const {
    return std::ranges::any_of(m_leftOut, [&](const Phrase& message) {
        return message == inFile(current.innerFolder() + path, message.arguments().back());
    });
}

LevelSource VersionReview::sourceThen(const PackLevel& level) const {
    return sourceOf(level.text, m_pack.themes, m_library.catalog());
}

} // namespace gridfire
