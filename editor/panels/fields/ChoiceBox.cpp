#include "editor/panels/fields/ChoiceBox.h"

#include "editor/panels/PictureList.h"
#include "editor/panels/PictureShelf.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

#include <QLineEdit>
#include <QScreen>

namespace gridfire {
namespace {

constexpr int maxListedChoices = 20;
constexpr int listedPictureSide = 20;

/// The pictures of a long list, with the hint of the one under the pointer. It deletes itself when it closes.
class ChoicePopup final : public QFrame {
public:
    ChoicePopup(QWidget& box, const std::vector<BoxChoice>& choices, const std::string& current,
                const std::function<void(const std::string&)>& choose)
        : QFrame(&box, Qt::Popup), m_shelf(new PictureShelf("choices")) {
        setAttribute(Qt::WA_DeleteOnClose);
        // Otherwise the click on the box that closes it would open it again.
        setAttribute(Qt::WA_NoMouseReplay);
        setProperty("role", "popup");
        QLabel* hint = makeWrappedLabel({}, "dim");
        hint->setObjectName("choices.hint");
        hint->setAlignment(Qt::AlignTop);
        hint->setFixedHeight(3 * hint->fontMetrics().lineSpacing());
        makeColumn({&m_shelf->searchField(), {m_shelf, 1}, hint}, {this, QMargins() + 6, 4});
        m_shelf->setAccessibleName(box.accessibleName());
        m_shelf->setMouseTracking(true);
        fill(choices);

        const auto explain = [this, hint](int row) { hint->setText(m_shelf->hintAt(row)); };
        const auto take = [this, choose](int row) {
            // A click can also activate, and a heading has no id.
            if (const std::optional<std::string> id = m_ids[row]; id && isVisible()) {
                close();
                choose(*id);
            }
        };
        connect(m_shelf, &QListWidget::currentRowChanged, this, explain);
        connect(m_shelf, &QListWidget::entered, this, [explain](const QModelIndex& index) { explain(index.row()); });
        for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
            connect(m_shelf, signal, this, [take](const QModelIndex& index) { take(index.row()); });
        }
        connect(&m_shelf->searchField(), &QLineEdit::textChanged, this, [this, hint] {
            m_shelf->setCurrentRow(-1);
            hint->clear();
        });
        connect(m_shelf, &PictureShelf::picked, this, take);
        connect(m_shelf, &PictureShelf::searchLeft, this, &QWidget::close);
        m_shelf->setCurrentRow(static_cast<int>(std::ranges::find(m_ids, current) - m_ids.begin()));
        openBy(box);
    }

private:
    void fill(const std::vector<BoxChoice>& choices) {
        for (QString heading; const BoxChoice& choice : choices) {
            if (std::exchange(heading, choice.heading) != choice.heading) {
                m_shelf->addHeading(heading);
                m_ids.emplace_back();
            }
            QListWidgetItem& entry = m_shelf->addEntry(shortened(choice.label, 24), choice.hint);
            if (choice.draw) {
                setPicture(entry, choice.draw(PictureShelf::pictureSide, devicePixelRatio()));
            }
            m_ids.emplace_back(choice.id);
        }
    }

    void openBy(const QWidget& box) {
        constexpr int picturesInRow = 7;
        const QRect room = box.screen()->availableGeometry();
        const QSize extent = QSize((picturesInRow * PictureShelf::entrySize.width()) + 36, 460).boundedTo(room.size());
        const QPoint below = box.mapToGlobal(QPoint(0, box.height()));
        setGeometry({QPoint(std::clamp(below.x(), room.x(), room.x() + room.width() - extent.width()),
                            std::clamp(below.y(), room.y(), room.y() + room.height() - extent.height())),
                     extent});
        show();
        m_shelf->scrollToItem(m_shelf->currentItem(), QListWidget::PositionAtCenter);
        m_shelf->searchField().setFocus();
    }

    PictureShelf* m_shelf;
    /// For each row of the shelf.
    std::vector<std::optional<std::string>> m_ids;
};

} // namespace

ChoiceBox::ChoiceBox(const QString& name) {
    setObjectName(name);
    setMaxVisibleItems(maxListedChoices);
    setIconSize({listedPictureSide, listedPictureSide});
    behaveInPanel(this);
    connect(this, &QComboBox::activated, this, [this](int index) { Q_EMIT chosen(std::string(m_choices[index].id)); });
}

void ChoiceBox::setChoices(std::vector<BoxChoice> choices) {
    const QVariant current = currentData();
    clear();
    m_choices.clear();
    for (BoxChoice& choice : choices) {
        addChoice(std::move(choice));
    }
    if (opensAsShelf()) {
        setMinimumContentsLength(8);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }
    setCurrentIndex(std::max(findData(current), 0));
    drawPictureAt(currentIndex());
}

void ChoiceBox::showChoice(const std::string& id) {
    if (findById(m_choices, id) == nullptr) {
        addChoice({.id = id, .label = toQString(id)});
    }
    setCurrentIndex(findData(toQString(id)));
    drawPictureAt(currentIndex());
}

void ChoiceBox::showPopup() {
    if (opensAsShelf()) {
        showShelf();
        return;
    }
    for (int index = 0; index < count(); ++index) {
        drawPictureAt(index);
    }
    QComboBox::showPopup();
}

void ChoiceBox::addChoice(BoxChoice choice) {
    addItem(shortened(choice.label), toQString(choice.id));
    if (!choice.hint.isEmpty()) {
        setItemData(count() - 1, plainToolTip(choice.hint), Qt::ToolTipRole);
    }
    m_choices.push_back(std::move(choice));
}

void ChoiceBox::drawPictureAt(int index) {
    if (index >= 0 && m_choices[index].draw && itemIcon(index).isNull()) {
        setItemIcon(index, m_choices[index].draw(listedPictureSide, devicePixelRatio()));
    }
}

bool ChoiceBox::opensAsShelf() const {
    return std::ranges::count_if(m_choices, [](const BoxChoice& choice) { return choice.draw != nullptr; }) >
           maxListedChoices;
}

void ChoiceBox::showShelf() {
    new ChoicePopup(*this, m_choices, currentData().toString().toStdString(), [this](const std::string& id) {
        showChoice(id);
        Q_EMIT chosen(id);
    });
}

} // namespace gridfire
