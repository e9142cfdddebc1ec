#include "gamecore/store/packs/LevelText.h"

#include "gamecore/store/io/Files.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

/// The writer puts the name on the line after that of the game, and the author on the next.
constexpr QByteArrayView nameLine = "\n  \"name\": ";
constexpr QByteArrayView authorLine = "\n  \"author\": ";

QByteArray withoutName(QByteArray json) {
    const qsizetype begin = json.indexOf(nameLine);
    return json.remove(begin, json.indexOf(authorLine) - begin);
}

} // namespace

Result<LevelText> LevelText::of(const Level& level, const Catalog& catalog) {
    Result<QByteArray> json = writeLevelJson(level, catalog);
    if (!json) {
        return failure(json.error());
    }
    LevelText text;
    text.name = toQString(level.name);
    text.game = level.game;
    text.theme = level.theme;
    text.m_body = withoutName(std::move(*json));
    text.digest = shortDigestOf(text.m_body);
    // Only large levels are worth the time. Compressed, they take about as much memory as the zip that they came in.
    constexpr qsizetype maxPlainBytes = 4096;
    text.m_isCompressed = text.m_body.size() > maxPlainBytes;
    if (text.m_isCompressed) {
        const QByteArray compressed = qCompress(text.m_body, 1);
        // The copy leaves behind the room that qCompress has reserved.
        text.m_body = QByteArray(compressed.constData(), compressed.size());
    }
    return text;
}

QByteArray LevelText::json() const {
    QByteArray json = m_isCompressed ? qUncompress(m_body) : m_body;
    const QByteArray line = nameLine.toByteArray() + QByteArray::fromStdString(json::quoted(name.toStdString())) + ',';
    return json.insert(json.indexOf(authorLine), line);
}

Result<Level> LevelText::level(const Catalog& catalog) const {
    Result<LoadedLevel> loaded = readLevelJson(json(), catalog);
    return loaded ? Result<Level>(std::move(loaded->level)) : failure(loaded.error());
}

QByteArray digestOf(const Level& level, const Catalog& catalog) {
    Result<QByteArray> json = writeLevelJson(level, catalog);
    return json ? shortDigestOf(withoutName(std::move(*json))) : QByteArray();
}

} // namespace gridfire
