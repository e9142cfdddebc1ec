#pragma once

#include "gamecore/store/formats/gridfire/LevelJson.h"

#include <QString>

namespace gridfire {

/// A level as the text that Gridfire writes for it. That takes far less memory than a Level, so thousands can be held
/// at once. Its name can be changed without reading it again.
class LevelText {
public:
    /// Fails for a level that could not be read back.
    static Result<LevelText> of(const Level& level, const Catalog& catalog);

    /// An outline has only the public fields. It stands for a level whose file is not going to change.
    bool isOutline() const { return m_body.isEmpty(); }
    /// Neither of these two can be asked of an outline.
    QByteArray json() const;
    Result<Level> level(const Catalog& catalog) const;

    QString name;
    std::string game;
    std::string theme;
    /// It is equal for levels that differ in nothing but their names.
    QByteArray digest;

private:
    /// The JSON without the line of the name.
    QByteArray m_body;
    bool m_isCompressed = false;
};

/// Returns what LevelText::digest would be. It is empty for a level that could not be read back.
QByteArray digestOf(const Level& level, const Catalog& catalog);

} // namespace gridfire
