#include "gamecore/store/themes/PackTheme.h"

#include "gamecore/model/parts/BorrowedTunes.h"
#include "gamecore/store/formats/PropertyValues.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/themes/PictureSlots.h"

#include <QDir>
#include <QRegularExpression>

namespace gridfire {
namespace {

QString cleanPicturePath(const std::string& written) {
    return QDir::cleanPath(toQString(written).trimmed().replace('\\', '/'));
}

bool leavesThemeFolder(const QString& path) {
    return path.startsWith('/') || path.section('/', 0, 0) == ".." || path.contains(':');
}

/// Programs write null for what is not set.
std::optional<JsonValue> takeIfSet(JsonObject& file, std::string_view key) {
    const std::optional<JsonValue> value = file.take(key);
    return value && value->type() != JsonTape::Type::Null ? value : std::nullopt;
}

std::string takeWord(JsonObject& file, std::string_view key) {
    const std::optional<JsonValue> value = takeIfSet(file, key);
    return value ? foldKeyword(value->text()) : std::string();
}

std::string takeColour(JsonObject& file, std::string_view key) {
    const std::string written = takeWord(file, key);
    return readColour(written).value_or(written);
}

/// Returns `wanted`, unless some system would refuse that name, or take it for that of another of the theme's files.
std::string freePicturePath(const PackTheme& theme, const QString& wanted) {
    const auto isTaken = [&](const QString& path) {
        return std::ranges::any_of(std::views::keys(theme.files), [&](const std::string& other) {
            return path.compare(toQString(other), Qt::CaseInsensitive) == 0;
        });
    };
    QString path = wanted;
    while (!isPortableName(path) || isTaken(path)) {
        path = shortDigestOf(path.toUtf8()) + ".png";
    }
    return path.toStdString();
}

void readPictures(const JsonValue& value, const Folder& folder, PackTheme& theme) {
    const JsonObject pictures = value.object();
    if (std::ssize(pictures.leftOver()) > maxThemePictures) {
        value.fail(phrase("Store", "it has too many pictures (%1): the limit is %2")
                       .arg(std::ssize(pictures.leftOver()))
                       .arg(maxThemePictures));
    }
    // Several keys may name one file, which is then read once.
    std::map<QString, std::string> storedAs;
    for (const auto& [key, written] : pictures.leftOver()) {
        const QString path = written.type() == JsonTape::Type::Null ? QString() : cleanPicturePath(written.text());
        if (path.isEmpty()) {
            continue;
        }
        if (theme.pictures.contains(foldKeyword(key))) {
            written.fail(phrase("Store", "there are two pictures for \"%1\"").arg(excerptOf(key)));
        }
        const auto [stored, isNew] = storedAs.try_emplace(path, path.toStdString());
        if (isNew && path.endsWith(".png", Qt::CaseInsensitive) && !leavesThemeFolder(path)) {
            if (Result<QByteArray> bytes = folder.read(path)) {
                stored->second = freePicturePath(theme, path);
                theme.files[stored->second] = std::move(*bytes);
            }
        }
        theme.pictures[foldKeyword(key)] = stored->second;
    }
}

QByteArray writeThemeJson(const PackTheme& theme) {
    json::Parts members;
    for (const auto& [key, text] : {std::pair{"base", &theme.base}, std::pair{"tint", &theme.tint},
                                    std::pair{"backdrop", &theme.backdrop}, std::pair{"tune", &theme.tune}}) {
        if (!text->empty()) {
            members.push_back(json::member(key, json::quoted(*text)));
        }
    }
    json::Parts pictures;
    for (const auto& [id, path] : theme.pictures) {
        pictures.push_back(json::member(id, json::quoted(path)));
    }
    members.push_back(json::member("pictures", json::tallObject(pictures, 1)));
    return QByteArray::fromStdString(json::tallObject(withUnknownKeys(members, theme.unknown), 0) + '\n');
}

Result<> checkPictureAt(const std::string& path, const PackTheme& theme) {
    if (const auto file = theme.files.find(path); file != theme.files.end()) {
        return checkPicture(file->second);
    }
    if (leavesThemeFolder(toQString(path))) {
        return failure(phrase("Store", "it lies outside the theme's folder"));
    }
    return failure(toQString(path).endsWith(".png", Qt::CaseInsensitive)
                       ? phrase("Store", "it is missing, or cannot be read")
                       : phrase("Store", "a picture must be a PNG file"));
}

void checkSettings(const PackTheme& theme, const Catalog& catalog, std::vector<Phrase>& warnings) {
    if (const std::vector<Keyword> bases = builtInThemesOf(catalog);
        !theme.base.empty() && findById(bases, theme.base) == nullptr) {
        warnings.push_back(
            phrase("Store", "the base \"%1\" is unknown, so the game's first theme is used; it can be: %2")
                .arg(excerptOf(theme.base))
                .arg(joinNames(bases, &Keyword::id)));
    }
    if (const std::vector<Keyword> tunes = tunesOf(catalog);
        !theme.tune.empty() && findById(tunes, theme.tune) == nullptr) {
        warnings.push_back(phrase("Store", "the tune \"%1\" is unknown, so the base's is used; it can be: %2")
                               .arg(excerptOf(theme.tune))
                               .arg(joinNames(tunes, &Keyword::id)));
    }
    for (const auto& [key, colour] : {std::pair{"tint", &theme.tint}, std::pair{"backdrop", &theme.backdrop}}) {
        if (!colour->empty() && !readColour(*colour)) {
            warnings.push_back(phrase("Store", "\"%1\" is not used: a colour is written like #ff8800, not \"%2\"")
                                   .arg(key)
                                   .arg(excerptOf(*colour)));
        }
    }
}

void checkPictures(const PackTheme& theme, const Catalog& catalog, std::vector<Phrase>& warnings) {
    std::set<std::string> keys;
    for (const Game* game : catalog.games()) {
        std::ranges::transform(pictureSlotsOf(*game, theme), std::inserter(keys, keys.end()), &PictureSlot::key);
    }
    const auto isUnknown = phrase("Store", "no game has a terrain, an object or a monster of that name");
    std::map<std::string, Result<>> checked;
    for (const auto& [key, path] : theme.pictures) {
        if (!checked.contains(path)) {
            checked[path] = checkPictureAt(path, theme);
        }
        if (const Result<>& usable = checked[path]; !usable || !keys.contains(key)) {
            constexpr int maxPathLetters = 200;
            warnings.push_back(phrase("Store", "the picture \"%1\" is not used for \"%2\": %3")
                                   .arg(toQString(path).left(maxPathLetters))
                                   .arg(excerptOf(key))
                                   .arg(usable ? isUnknown : usable.error()));
        }
    }
}

} // namespace

SharedTheme shareTheme(PackTheme theme) {
    QByteArray digests = QByteArray::fromStdString(foldKeyword(theme.name));
    for (const auto& [path, bytes] : filesOf(theme)) {
        digests += shortDigestOf(path.toUtf8()) + shortDigestOf(bytes);
    }
    return {std::make_shared<const PackTheme>(std::move(theme)), shortDigestOf(digests).toStdString()};
}

Result<SharedTheme> readPackTheme(const QString& name, const QByteArray& bytes, const Folder& folder) {
    if (!isPortableName(name)) {
        return failure(phrase("Store", "a theme cannot be called \"%1\": some systems refuse that as a folder's name")
                           .arg(excerptOf(name)));
    }
    return readJson(bytes, [&](const JsonValue& root) {
        JsonObject file = root.object();
        PackTheme theme;
        theme.name = name.toStdString();
        theme.base = takeWord(file, "base");
        theme.tint = takeColour(file, "tint");
        theme.backdrop = takeColour(file, "backdrop");
        theme.tune = takeWord(file, "tune");
        if (const auto pictures = takeIfSet(file, "pictures")) {
            readPictures(*pictures, folder, theme);
        }
        theme.unknown = unknownKeysOf(file, [](const JsonValue& /*value*/) {});
        return shareTheme(std::move(theme));
    });
}

std::map<QString, QByteArray> filesOf(const PackTheme& theme) {
    std::map<QString, QByteArray> files{{themeFileName, writeThemeJson(theme)}};
    for (const auto& [path, bytes] : theme.files) {
        files.emplace(toQString(path), bytes);
    }
    return files;
}

std::vector<Phrase> checkPackTheme(const PackTheme& theme, const Catalog& catalog) {
    std::vector<Phrase> warnings;
    checkSettings(theme, catalog, warnings);
    checkPictures(theme, catalog, warnings);
    for (const std::string& key : std::views::keys(theme.unknown)) {
        warnings.push_back(phrase("Store", "the key \"%1\" is unknown; it is kept as it is").arg(excerptOf(key)));
    }
    return warnings;
}

Result<> checkPicture(const QByteArray& png) {
    const Result<Pixels> pixels = decodePicture(png);
    return pixels ? Result<>() : failure(pixels.error());
}

const QByteArray* findPicture(const PackTheme& theme, const std::string& key) {
    const auto path = theme.pictures.find(key);
    const auto file = path == theme.pictures.end() ? theme.files.end() : theme.files.find(path->second);
    return file == theme.files.end() ? nullptr : &file->second;
}

void setPicture(PackTheme& theme, const std::string& key, const QByteArray& png) {
    const auto isUsed = [&](const std::string& path) {
        return std::ranges::count(std::views::values(theme.pictures), path) > 0;
    };
    if (const auto old = theme.pictures.extract(key); old && !isUsed(old.mapped())) {
        theme.files.erase(old.mapped());
    }
    if (!png.isEmpty()) {
        const std::string path = freePicturePath(theme, toQString(key) + ".png");
        theme.pictures[key] = path;
        theme.files[path] = png;
    }
}

std::optional<std::string> readColour(const std::string& written) {
    static const QRegularExpression longHex(R"(^(?:#|0x)?([0-9a-f]{6})$)");
    static const QRegularExpression shortHex(R"(^#?([0-9a-f])([0-9a-f])([0-9a-f])$)");
    static const QRegularExpression decimal(R"(^rgb *\( *([0-9]{1,3})[, ]+([0-9]{1,3})[, ]+([0-9]{1,3}) *\)$)");
    const QString text = toQString(foldKeyword(written));
    QString digits = longHex.match(text).captured(1);
    for (const QString& digit : shortHex.match(text).capturedTexts().mid(1)) {
        digits += digit + digit;
    }
    for (const QString& number : decimal.match(text).capturedTexts().mid(1)) {
        digits += QString::number(number.toInt(), 16).rightJustified(2, '0');
    }
    return digits.size() == 6 ? std::optional('#' + digits.toStdString()) : std::nullopt;
}

std::vector<Keyword> builtInThemesOf(const Catalog& catalog) {
    std::vector<Keyword> themes;
    for (const Game* game : catalog.games()) {
        std::ranges::copy(game->info().schema.themes, std::back_inserter(themes));
    }
    return themes;
}

std::vector<Keyword> tunesOf(const Catalog& catalog) {
    std::vector<Keyword> tunes = builtInThemesOf(catalog);
    for (const Game* game : catalog.games()) {
        const auto& borrowers = game->info().parts.get<part::BorrowedTunes>().themes;
        std::erase_if(tunes, [&](const Keyword& theme) { return borrowers.contains(theme.id); });
    }
    tunes.push_back({"menu", phrase("Store", "Menu")});
    return tunes;
}

std::string baseIn(const PackTheme& theme, const Game& game) {
    const std::vector<Keyword>& builtIn = game.info().schema.themes;
    return findById(builtIn, theme.base) != nullptr ? theme.base : builtIn.front().id;
}

SharedTheme findTheme(const PackThemes& themes, std::string_view name) {
    const auto found =
        std::ranges::find(themes, foldKeyword(name), [](const SharedTheme& theme) { return foldKeyword(theme->name); });
    return found == themes.end() ? SharedTheme() : *found;
}

void attachTheme(LoadedLevel& loaded, SharedTheme theme, const Catalog& catalog) {
    if (theme) {
        std::erase(loaded.warnings, unknownTheme(loaded.level.theme, catalog.gameOf(loaded.level).info().schema));
        loaded.level.packTheme = std::move(theme);
    }
}

} // namespace gridfire
