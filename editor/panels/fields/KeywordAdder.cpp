#include "editor/panels/fields/KeywordAdder.h"

#include "editor/panels/fields/PanelWidgets.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace gridfire {

KeywordAdder::KeywordAdder(const std::vector<Keyword>& keywords, std::span<const Grouping> groups) {
    constexpr int listWidth = 230;
    setPlaceholderText(tr("Add…"));
    setMaxVisibleItems(20);
    setMinimumContentsLength(7);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    view()->setMinimumWidth(listWidth);
    behaveInPanel(this);
    for (const Grouping& group : groups) {
        addItem(translate(group.heading));
        m_rows.push_back(nullptr);
        QStandardItem* heading = qobject_cast<QStandardItemModel*>(model())->item(count() - 1);
        heading->setFlags(Qt::NoItemFlags);
        heading->setFont(fontOf(12));
        for (const std::string& id : group.ids) {
            if (const Keyword* keyword = findById(keywords, id)) {
                addKeyword(*keyword);
            }
        }
    }
    for (const Keyword& keyword : groups.empty() ? keywords : std::span<const Keyword>()) {
        addKeyword(keyword);
    }
    connect(this, &QComboBox::activated, this, [this](int index) {
        setCurrentIndex(-1);
        Q_EMIT chosen(*m_rows[index]);
    });
}

// A closed list would take an arrow, a letter or the wheel for a choice, and add whatever comes first.
void KeywordAdder::keyPressEvent(QKeyEvent* event) {
    const bool isLetter = !event->text().isEmpty() && event->text().front().isLetter();
    if (isLetter || event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        showPopup();
        view()->keyboardSearch(event->text());
    } else {
        QComboBox::keyPressEvent(event);
    }
}

void KeywordAdder::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void KeywordAdder::addKeyword(const Keyword& keyword) {
    addItem(translate(keyword.label));
    m_rows.push_back(&keyword);
    if (!keyword.hint.source().empty()) {
        setItemData(count() - 1, plainToolTip(translate(keyword.hint)), Qt::ToolTipRole);
    }
}

void KeywordAdder::drawPictures(const Theme& theme) {
    constexpr int side = 26;
    for (int index = 0; index < count(); ++index) {
        if (const Keyword* keyword = m_rows[index]; keyword != nullptr && !keyword->look.empty()) {
            setItemIcon(index, theme.picture(keyword->look, keyword->pose, side, devicePixelRatio()));
        }
    }
}

} // namespace gridfire
