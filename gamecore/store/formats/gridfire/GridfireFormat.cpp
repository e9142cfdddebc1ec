#include "gamecore/store/formats/gridfire/GridfireFormat.h"

#include "gamecore/store/io/Files.h"

namespace gridfire {
namespace {

/// Counts the keys that every level has. Other games use each of them too, but seldom two.
qsizetype countOwnKeys(const Source& source) {
    const Result<JsonValue> root = source.json();
    return std::ranges::count_if(std::array{"format", "game", "rows"},
                                 [&](const char* key) { return root && root->has(key); });
}

} // namespace

Confidence GridfireFormat::recognise(const Source& source, const Legend& /*legend*/) const {
    if (source.syntax == Source::Syntax::Json) {
        return countOwnKeys(source) > 1 ? Confidence::Certain : Confidence::Fallback;
    }
    const bool isDamaged = source.syntax == Source::Syntax::Binary ||
                           (source.syntax == Source::Syntax::Text && source.head().contains('"'));
    return isDamaged && source.hasJsonEnding() ? Confidence::Possible : Confidence::None;
}

Likeness GridfireFormat::likeness(const Source& source) const {
    return !source.json() ? likenessOfBrokenJson(source)
                          : (countOwnKeys(source) > 1 ? Likeness::Level : Likeness::None);
}

bool GridfireFormat::isMeantAsLevel(const Source& source) const {
    // A pack's manifest has a "format" too.
    return source.hasJsonEnding() && countOwnKeys(source) == 1 && !source.json()->has("levels");
}

LevelFormat::Reading GridfireFormat::read(const Source& source, const Catalog& catalog,
                                          const Legend& /*legend*/) const {
    const JsonValue root = orRefuse(source.json());
    if (root.type() == JsonTape::Type::Object && root.size() > 0 && countOwnKeys(source) == 0) {
        throw FormatError(phrase(
            "Store",
            "it has no key \"format\", as a level of Gridfire's would, and no grid: a list of rows, or a list of cells beside a \"width\""));
    }
    return readLevelValue(root, catalog);
}

Result<> GridfireFormat::write(const QString& path, const Level& level, const Catalog& catalog) const {
    const Result<QByteArray> bytes = writeLevelJson(level, catalog);
    return bytes ? saveFile(path, *bytes) : failure(inFile(path, bytes.error()));
}

Likeness likenessOfBrokenJson(const Source& source) {
    const auto mentions = [&](const QString& key) {
        return source.text.contains('"' + key + '"', Qt::CaseInsensitive);
    };
    const bool isMeant = source.hasJsonEnding() || (mentions("game") && (mentions("format") || mentions("rows"))) ||
                         (mentions("layers") && mentions("tilewidth"));
    return isMeant ? Likeness::Level : Likeness::None;
}

} // namespace gridfire
