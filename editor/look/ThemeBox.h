#pragma once

#include "editor/document/LevelDocument.h"

#include <QComboBox>

namespace gridfire {

/// Shows and sets a level's theme: one of its game's, or one of its pack's own.
class ThemeBox final : public QComboBox {
    Q_OBJECT

public:
    ThemeBox(LevelDocument& document, const QString& name);

private:
    void showThemes();

    LevelDocument& m_document;
};

} // namespace gridfire
