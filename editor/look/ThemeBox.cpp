#include "editor/look/ThemeBox.h"

#include "editor/panels/fields/PanelWidgets.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {

ThemeBox::ThemeBox(LevelDocument& document, const QString& name) : m_document(document) {
    setObjectName(name);
    behaveInPanel(this);
    // A theme's long name must not widen the panel.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    connect(this, &QComboBox::activated, this, [this] {
        const std::string chosen = currentData().toString().toStdString();
        m_document.edit(tr("Theme"), [&](Level& level) { level.theme = chosen; }, "theme");
    });
    connect(&document, &LevelDocument::detailsChanged, this, &ThemeBox::showThemes);
    showThemes();
}

void ThemeBox::showThemes() {
    clear();
    const Level& level = m_document.level();
    for (const Keyword& theme : m_document.schema().themes) {
        if (!findTheme(m_document.packThemes(), theme.id)) {
            addItem(translate(theme.label), toQString(theme.id));
        }
    }
    for (const SharedTheme& theme : m_document.packThemes()) {
        addItem(toQString(theme->name), toQString(theme->name));
    }
    const QString current = toQString(level.packTheme ? level.packTheme->name : level.theme);
    if (findData(current) < 0) {
        addItem(tr("%1 (missing)").arg(toQString(excerptOf(current))), current);
    }
    setCurrentIndex(findData(current));
}

} // namespace gridfire
