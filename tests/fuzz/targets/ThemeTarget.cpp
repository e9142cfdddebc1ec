// An input is a theme.json, followed by a part for each file beside it.
#include "gamecore/store/themes/CarriedThemes.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/support/Themes.h"

#include <QtEndian>

#include <zlib.h>

namespace gridfire::fuzz {
namespace {

Result<SharedTheme> readThemeAmong(const std::map<QString, QByteArray>& files) {
    const auto read = [&](const QString& path) -> Result<QByteArray> {
        require(!path.startsWith('/') && !path.contains('\\') && !path.split('/').contains(".."),
                "a picture's path stays in its folder");
        return files.contains(path) ? Result<QByteArray>(files.at(path)) : failure(Phrase::literal("not there"));
    };
    return readPackTheme("mine", read(themeFileName).value_or(QByteArray()), {read});
}

bool runTheme(const QByteArray& input) {
    std::map<QString, QByteArray> files;
    for (const auto& [name, bytes] : partsOf(input)) {
        files[name.isEmpty() ? themeFileName : name] = bytes;
    }
    const Result<SharedTheme> theme = readThemeAmong(files);
    if (!isAccepted(theme)) {
        return false;
    }
    const std::vector<Phrase> warnings = checkPackTheme(**theme, test::catalog());
    std::ranges::for_each(warnings, tell);
    for (const auto& [path, bytes] : (*theme)->files) {
        require(isPortableName(toQString(path)), "a theme's files are safe to write");
        if (const Result<Pixels> pixels = decodeForDrawing(bytes)) {
            require(pixels->rgba.size() == qsizetype{4} * pixels->size.width() * pixels->size.height(),
                    "a picture has all its pixels");
        }
    }
    require(test::must(readThemeAmong(filesOf(**theme)))->files == (*theme)->files, "a theme's pictures read back");

    std::array levels{test::inTheme(sampleLevels().front(), *theme)};
    CarriedThemes::of(levels, test::catalog()).attachTo(levels);
    require(static_cast<bool>(levels.front().packTheme), "a theme can be carried");
    return warnings.empty();
}

QByteArrayList themeSeeds() {
    QByteArrayList all{"{}", R"({"base": "meadow", "pictures": {"wall": "wall.png", "box": "art/box.png"}})" +
                                 asPart("wall.png", test::plainPng(test::magenta, {300, 2})) +
                                 asPart("art/box.png", test::noisePng(4, 1))};
    // These have a palette, grey tones, 16 bits and interlacing.
    QByteArray pictures;
    for (const auto& [name, bytes] : filesIn("fuzz/seeds/theme", "*.png")) {
        pictures += asPart(name, bytes);
    }
    all.push_back(filesIn("fuzz/seeds/theme", themeFileName).at(0).bytes + pictures);
    return all;
}

/// A changed chunk would otherwise be refused for its checksum, before anything looks into it.
QByteArray withMendedChecksums(QByteArray png) {
    constexpr qsizetype signatureBytes = 8;
    constexpr qsizetype framingBytes = 12;
    for (qsizetype start = signatureBytes; start + framingBytes <= png.size();) {
        const qsizetype length = qFromBigEndian<quint32>(png.constData() + start);
        if (start + framingBytes + length > png.size()) {
            break;
        }
        const auto* typeAndContent = reinterpret_cast<const Bytef*>(png.constData() + start + 4);
        qToBigEndian(static_cast<quint32>(crc32_z(0, typeAndContent, length + 4)), png.data() + start + length + 8);
        start += framingBytes + length;
    }
    return png;
}

QByteArray mutateTheme(const QByteArray& input, Mutator& mutator) {
    std::vector<NamedBytes> parts = partsOf(input);
    if (parts.size() < 2 || mutator.random().chance(1, 10)) {
        return mutator.text(input);
    }
    NamedBytes& part =
        parts[mutator.random().chance(1, 2) ? 0 : mutator.random().below(static_cast<int>(parts.size()))];
    part.bytes = part.name.isEmpty() ? mutator.text(part.bytes) : withMendedChecksums(mutator.text(part.bytes));
    QByteArray joined;
    for (const auto& [name, bytes] : parts) {
        joined += name.isEmpty() ? bytes : asPart(name, bytes);
    }
    return joined;
}

} // namespace

Target themeTarget() {
    return {"theme", runTheme, themeSeeds, mutateTheme};
}

} // namespace gridfire::fuzz
