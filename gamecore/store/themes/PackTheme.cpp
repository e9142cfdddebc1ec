#include "gamecore/store/themes/PackTheme.h"

#include "gamecore/store/formats/PropertyValues.h"
#include "gamecore/store/io/Files.h"

#include <QDir>
#include <QRegularExpression>

#include <png.h>

namespace gridfire {
namespace {

QString cleanPicturePath(const std::string& written) {
    return QDir::cleanPath(toQString(written).trimmed().replace('\\', '/'));
}

bool leavesThemeFolder(const QString& path) {
    return path.startsWith('/') || path.section('/', 0, 0) == ".." || path.contains(':');
}

std::string takeColour(JsonObject& file, std::string_view key) {
    static const QRegularExpression colour("^#[0-9a-f]{6}$");
    const std::optional<JsonValue> value = file.take(key);
    std::string text = value ? foldKeyword(value->text()) : "";
    if (!text.empty() && !toQString(text).contains(colour)) {
        value->fail(phrase("Store", "a colour is written like #ff8800, not \"%1\"").arg(excerptOf(value->text())));
    }
    return text;
}

void readPictures(const JsonValue& value, const Folder& folder, PackTheme& theme) {
    const JsonObject pictures = value.object();
    if (std::ssize(pictures.leftOver()) > maxThemePictures) {
        value.fail(phrase("Store", "it has too many pictures (%1): the limit is %2")
                       .arg(std::ssize(pictures.leftOver()))
                       .arg(maxThemePictures));
    }
    for (const auto& [key, written] : pictures.leftOver()) {
        const QString path = cleanPicturePath(written.text());
        std::string& stored = theme.pictures[foldKeyword(key)] = path.toStdString();
        const bool isPng = path.endsWith(".png", Qt::CaseInsensitive);
        if (!isPng || leavesThemeFolder(path) || theme.files.contains(stored)) {
            continue;
        }
        if (Result<QByteArray> bytes = folder.read(path)) {
            // A name that some system would refuse gives way to one that all accept.
            stored = isPortableName(path) ? stored : shortDigestOf(path.toUtf8()).toStdString() + ".png";
            theme.files[stored] = std::move(*bytes);
        }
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
        theme.base = foldKeyword(file.takeText("base"));
        theme.tint = takeColour(file, "tint");
        theme.backdrop = takeColour(file, "backdrop");
        theme.tune = foldKeyword(file.takeText("tune"));
        if (const auto pictures = file.take("pictures")) {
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

std::vector<Phrase> checkPackTheme(const PackTheme& theme, const Catalog& /*catalog*/) {
    std::vector<Phrase> warnings;
    for (const auto& [id, path] : theme.pictures) {
        if (const Result<> usable = checkPictureAt(path, theme); !usable) {
            warnings.push_back(phrase("Store", "the picture \"%1\" is not used for \"%2\": %3")
                                   .arg(path)
                                   .arg(excerptOf(id))
                                   .arg(usable.error()));
        }
    }
    for (const std::string& key : std::views::keys(theme.unknown)) {
        warnings.push_back(phrase("Store", "the key \"%1\" is unknown; it is kept as it is").arg(excerptOf(key)));
    }
    return warnings;
}

Result<> checkPicture(const QByteArray& png) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const auto release = qScopeGuard([&] { png_image_free(&image); });
    const auto damage = [&] {
        return failure(phrase("Store", "it is not a PNG picture, or it is damaged (%1)").arg(std::data(image.message)));
    };
    if (png_image_begin_read_from_memory(&image, png.constData(), png.size()) == 0) {
        return damage();
    }
    if (std::cmp_greater(std::max(image.width, image.height), maxPictureSide)) {
        return failure(phrase("Store", "it is too large (%1×%2): the limit is %3×%3 pixels")
                           .arg(image.width)
                           .arg(image.height)
                           .arg(maxPictureSide));
    }
    image.format = PNG_FORMAT_RGBA;
    std::vector<png_byte> pixels(std::size_t{image.width} * image.height * 4);
    return png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) != 0 ? Result<>() : damage();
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
