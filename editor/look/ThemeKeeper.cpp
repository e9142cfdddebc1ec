#include "editor/look/ThemeKeeper.h"

#include "gamecore/store/library/LibraryWriter.h"
#include "gamecore/store/library/PackChanges.h"

#include <QDir>

namespace gridfire {
namespace {

std::vector<ThemeKeeper*>& themeKeepers() {
    static std::vector<ThemeKeeper*> all;
    return all;
}

void copyDifferences(const PackTheme& from, const PackTheme& to, PackTheme& theme) {
    for (const auto field : {&PackTheme::base, &PackTheme::tint, &PackTheme::backdrop, &PackTheme::tune}) {
        if (from.*field != to.*field) {
            theme.*field = to.*field;
        }
    }
    const auto pictureIn = [](const PackTheme& version, const std::string& key) {
        const QByteArray* png = findPicture(version, key);
        return png != nullptr ? *png : QByteArray();
    };
    for (const PackTheme* version : {&from, &to}) {
        for (const std::string& key : std::views::keys(version->pictures)) {
            if (pictureIn(from, key) != pictureIn(to, key) || !to.pictures.contains(key)) {
                setPicture(theme, key, pictureIn(to, key));
            }
        }
    }
}

} // namespace

ThemeKeeper::ThemeKeeper(LevelDocument& document, DocumentFile& file) : m_document(document), m_file(file) {
    themeKeepers().push_back(this);
    refresh();
}

ThemeKeeper::~ThemeKeeper() {
    std::erase(themeKeepers(), this);
}

void ThemeKeeper::refresh() {
    Library& library = m_file.library();
    const QString& levelPath = m_file.path();
    if (library.packOf(levelPath) == nullptr && levelPath.startsWith(library.packsFolder())) {
        library.refresh();
    }
    const PackEntry* pack = library.packOf(levelPath);
    m_path = pack != nullptr ? pack->path : QString();
    if (pack != nullptr) {
        m_document.setPackThemes(Library::themesOf(*pack));
    } else if (levelPath.startsWith(library.levelsFolder())) {
        m_document.setPackThemes({});
    }
}

Result<> ThemeKeeper::availability() const {
    if (m_path.isEmpty()) {
        return failure(phrase("Look", "pictures, colours and a tune of your own need a pack, and this level is in none "
                                      "of your library's. Choose \"Put in a pack\" in the File menu"));
    }
    return {};
}

Result<> ThemeKeeper::finish(const Result<QString>& changed) const {
    for (ThemeKeeper* open : themeKeepers()) {
        if (open->m_path == m_path) {
            open->refresh();
        }
    }
    return changed ? Result<>() : failure(changed.error());
}

bool ThemeKeeper::hasThemeFolder(const QString& name) const {
    const PackEntry* pack = m_file.library().findPack(m_path);
    if (pack == nullptr) {
        return false;
    }
    const QDir themes(pack->path + '/' + pack->innerFolder() + "themes");
    return std::ranges::any_of(themes.entryList(QDir::AllEntries | QDir::NoDotAndDotDot), [&](const QString& folder) {
        return foldKeyword(folder.toStdString()) == foldKeyword(name.toStdString());
    });
}

Result<> ThemeKeeper::checkThemeName(const QString& name) const {
    if (!isPortableName(name)) {
        return failure(phrase("Look", "a theme's name is also its folder's, so keep it short, and leave out dots at "
                                      "its ends and these signs: %1")
                           .arg("/ \\ : * ? \" < > |"));
    }
    if (const std::vector<Keyword> builtIn = builtInThemesOf(catalog());
        findTheme(m_document.packThemes(), name.toStdString()) || hasThemeFolder(name) ||
        findById(builtIn, foldKeyword(name.toStdString())) != nullptr) {
        return failure(phrase("Look", "there is already a theme called \"%1\"").arg(name));
    }
    return {};
}

Result<> ThemeKeeper::applyChange(const PackTheme& from, const PackTheme& to) {
    refresh();
    const SharedTheme stored = findTheme(m_document.packThemes(), to.name);
    PackTheme theme = stored ? *stored : to;
    copyDifferences(from, to, theme);
    return finish(saveTheme(m_file.library(), m_path, shareTheme(std::move(theme))));
}

Result<> ThemeKeeper::removeTheme(const std::string& name) {
    return finish(deleteTheme(m_file.library(), m_path, name));
}

ThemeKeeper* ThemeKeeper::editorOf(const QString& levelPath) {
    const auto found =
        std::ranges::find(themeKeepers(), levelPath, [](const ThemeKeeper* open) { return open->m_file.path(); });
    return found != themeKeepers().end() ? *found : nullptr;
}

std::vector<LibraryEntry> ThemeKeeper::levels() {
    m_file.library().refresh();
    const PackEntry* pack = m_file.library().findPack(m_path);
    return pack != nullptr ? pack->levels : std::vector<LibraryEntry>();
}

bool ThemeKeeper::isUsed(const std::string& name) {
    return std::ranges::any_of(levels(), [&](const LibraryEntry& level) {
        const ThemeKeeper* open = editorOf(level.path);
        return foldKeyword(level.theme) == foldKeyword(name) ||
               (open != nullptr && foldKeyword(open->m_document.level().theme) == foldKeyword(name));
    });
}

ThemeKeeper::Moves ThemeKeeper::planMoves(const ThemeFor& themeFor) {
    Moves moves;
    for (const LibraryEntry& level : levels()) {
        const ThemeKeeper* open = editorOf(level.path);
        if (level.damage || open == this) {
            continue;
        }
        const std::string& from = open != nullptr ? open->m_document.level().theme : level.theme;
        if (std::string to = themeFor(from, *catalog().find(level.game)); to != from) {
            moves.push_back({level.path, from, std::move(to)});
        }
    }
    return moves;
}

ThemeKeeper::Moves ThemeKeeper::planFileMoves(const ThemeFor& themeFor) {
    Moves moves;
    for (const LibraryEntry& level : levels()) {
        if (level.damage) {
            continue;
        }
        if (std::string to = themeFor(level.theme, *catalog().find(level.game)); to != level.theme) {
            moves.push_back({level.path, level.theme, std::move(to)});
        }
    }
    return moves;
}

ThemeKeeper::Moves ThemeKeeper::reversed(Moves moves) {
    for (Move& move : moves) {
        std::swap(move.from, move.to);
    }
    return moves;
}

Result<> ThemeKeeper::moveOpenLevel(const Move& move) {
    if (m_document.level().theme != move.from) {
        return {};
    }
    const bool wasSaved = !m_document.isModified() && !m_file.wasChangedElsewhere();
    m_document.edit(translate(phrase("Look", "Theme")), [&](Level& level) { level.theme = move.to; });
    Result<> saved = wasSaved ? m_file.save(m_document.level()) : Result<>();
    if (wasSaved && saved) {
        m_document.markSaved();
    }
    return saved;
}

Result<> ThemeKeeper::moveFiles(const Moves& moves) {
    std::vector<DocumentFile*> inStep;
    for (const Move& move : moves) {
        if (const ThemeKeeper* open = editorOf(move.path); open != nullptr && !open->m_file.wasChangedElsewhere()) {
            inStep.push_back(&open->m_file);
        }
    }
    const auto rewrite = [&](LibraryWriter& writer, const PackEntry& pack) {
        for (const Move& move : moves) {
            const LibraryEntry* entry = writer.library().findByPath(move.path);
            if (entry != nullptr && entry->theme == move.from) {
                Level level = orRefuse(writer.library().load(*entry)).level;
                level.theme = move.to;
                writer.changePack(pack.path).setLevel(pack.listedPathOf(*entry),
                                                      contentOf(orRefuse(LevelText::of(level, catalog()))));
            }
        }
        return pack.path;
    };
    const Result<QString> changed = changePack(m_file.library(), m_path, rewrite);
    // An editor must not take this for a change by something else.
    for (DocumentFile* file : inStep) {
        file->setKnownDigest(file->digestOnDisk());
    }
    return finish(changed);
}

Result<> ThemeKeeper::moveLevels(const Moves& moves) {
    Moves closed = moves;
    std::erase_if(closed, [](const Move& move) { return editorOf(move.path) != nullptr; });
    Result<> moved = moveFiles(closed);
    for (const Move& move : moves) {
        if (ThemeKeeper* open = editorOf(move.path); moved && open != nullptr) {
            moved = open->moveOpenLevel(move);
        }
    }
    return moved;
}

} // namespace gridfire
