#include "gamecore/store/packs/Pack.h"

#include "gamecore/store/themes/PackTheme.h"

#include <QFileInfo>

namespace gridfire {
namespace {

constexpr int markDigits = 6;

QString markOf(const QString& text) {
    return shortDigestOf(text.toUtf8()).left(markDigits);
}

} // namespace

Manifest Pack::manifest() const {
    Manifest manifest{.info = info, .ledger = ledger};
    std::ranges::transform(levels, std::back_inserter(manifest.levels), &PackLevel::path);
    return manifest;
}

void Pack::numberRepeatedNames() {
    std::vector<QString*> names;
    names.reserve(levels.size());
    for (PackLevel& level : levels) {
        names.push_back(&level.text.name);
    }
    gridfire::numberRepeatedNames(names);
}

Fingerprints Pack::fingerprints() const {
    Fingerprints prints;
    Manifest plain{{.name = info.name, .author = info.author, .description = info.description, .play = info.play}};
    plain.info.unknown = info.unknown;
    std::vector<PathChange> keys;
    for (const PackLevel& level : levels) {
        plain.levels.push_back(levelKeyOf(level.path));
        keys.push_back({level.path, plain.levels.back()});
        prints[plain.levels.back()] = fingerprintOf(level.text);
    }
    for (const SharedTheme& theme : themes) {
        prints[themeKeyOf(theme->name)] = {QByteArray::fromStdString(theme.digest)};
    }
    plain.info.storyline = withPathsChanged(info.storyline, keys);
    prints[manifestName] = {shortDigestOf(writeManifest(plain))};
    return prints;
}

QString levelKeyOf(const QString& path) {
    const QLatin1StringView folder("levels/");
    QString key = path.toLower().normalized(QString::NormalizationForm_C);
    if (key.startsWith(folder) && key.endsWith(".json") && isPortableName(key.mid(folder.size()))) {
        return key;
    }
    return folder + fileStemFor(QFileInfo(key).completeBaseName()) + '-' + markOf(key) + ".json";
}

QString themeKeyOf(const std::string& name) {
    return "themes/" + toQString(foldKeyword(name));
}

Fingerprint fingerprintOf(const LevelText& level) {
    return {level.digest, markOf(level.name).toLatin1()};
}

QString numberedName(const QString& name, int number) {
    return name + " (" + QString::number(number) + ')';
}

QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken) {
    QString name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        name = numberedName(wanted, number);
    }
    return name;
}

void numberRepeatedNames(const std::vector<QString*>& names, QSet<QString> taken) {
    std::vector<QString*> repeated;
    std::ranges::copy_if(names, std::back_inserter(repeated), [&](const QString* name) {
        const bool isRepeated = taken.contains(*name);
        taken.insert(*name);
        return isRepeated;
    });
    // Counting on from the last number keeps thousands of equal names from taking quadratic time.
    QHash<QString, int> repeats;
    for (QString* name : repeated) {
        const QString wanted = *name;
        while (taken.contains(*name)) {
            *name = numberedName(wanted, ++repeats[wanted] + 1);
        }
        taken.insert(*name);
    }
}

PackBuilder::PackBuilder(Pack& pack, const Catalog& catalog) : m_pack(pack), m_catalog(catalog) {
    for (const PackLevel& level : pack.levels) {
        reserve(level.path);
    }
}

Result<> PackBuilder::add(Level level, const QString& path) {
    SharedTheme theme = level.packTheme;
    if (const SharedTheme namesake = theme ? findTheme(m_pack.themes, theme->name) : SharedTheme();
        namesake && namesake != theme) {
        theme = withDistinctName(theme);
        level.theme = theme->name;
    }
    Result<LevelText> text = LevelText::of(level, m_catalog);
    if (!text) {
        return failure(text.error());
    }
    if (theme && !findTheme(m_pack.themes, theme->name)) {
        m_pack.themes.push_back(theme);
    }
    // A stem has only Latin letters, so that of a name in another script says nothing.
    const bool isLatin = text->name.toUtf8().size() == text->name.size();
    const QString stem = fileStemFor(text->name) + (isLatin ? QString() : '-' + markOf(text->name));
    add(std::move(*text), path.isEmpty() ? "levels/" + stem + ".json" : path);
    return {};
}

void PackBuilder::add(LevelText text, const QString& path) {
    QString key = levelKeyOf(path);
    // The name tells two levels apart, so that neither path depends on more than which of them came first.
    for (int attempt = 0; m_keys.contains(key); ++attempt) {
        const QString mark = markOf(text.name + QString::number(attempt == 0 ? 0 : m_keys.size() + attempt));
        key = "levels/" + fileStemFor(QFileInfo(path).completeBaseName()) + '-' + mark + ".json";
    }
    m_keys.insert(key);
    m_pathChanges.push_back({path, key});
    m_pack.levels.push_back({key, std::move(text)});
}

SharedTheme withDistinctName(const SharedTheme& theme) {
    PackTheme renamed = *theme;
    renamed.name = fileStemFor(toQString(theme->name)).toStdString() + '-' + theme.digest.substr(0, markDigits);
    return shareTheme(std::move(renamed));
}

} // namespace gridfire
