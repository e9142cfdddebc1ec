#include "editor/panels/ResizeDialog.h"

#include "editor/document/Resize.h"
#include "editor/panels/DraftPicture.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "editor/tools/Mirror.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QSpinBox>

namespace gridfire {
namespace {

constexpr QSize resizePreviewSize{380, 320};

/// Draws the new level over the old one. New cells are green, and what is cut off is red.
QPixmap previewOfResize(const LevelDocument& document, const Resize& resize, qreal pixelRatio) {
    const Level& before = document.level();
    const Level after = resized(before, document.schema(), resize);
    const QRect oldOnNew = rectOf(before.terrain.size()).translated(pointOf(resize.shiftFrom(before.terrain.size())));
    const QRect all = oldOnNew | rectOf(resize.size);
    const QRect oldArea = oldOnNew.translated(-all.topLeft());
    const QRect newArea = rectOf(resize.size).translated(-all.topLeft());

    Level both = before;
    both.terrain = Grid<char>({all.width(), all.height()}, document.schema().floor);
    for (const Cell cell : before.terrain.cells()) {
        both.terrain[cellOf(pointOf(cell) + oldArea.topLeft())] = before.terrain[cell];
    }
    for (const Cell cell : after.terrain.cells()) {
        both.terrain[cellOf(pointOf(cell) + newArea.topLeft())] = after.terrain[cell];
    }
    std::set<Cell> lostObjects;
    for (LevelObject& object : both.objects) {
        object.at = cellOf(pointOf(object.at) + oldArea.topLeft());
        lostObjects.insert(object.at);
    }
    for (const LevelObject& object : after.objects) {
        lostObjects.erase(cellOf(pointOf(object.at) + newArea.topLeft()));
    }

    DraftPicture picture(both, document, resizePreviewSize, pixelRatio);
    picture.tint(withAlpha(colour::success, 110),
                 [&](Cell cell) { return newArea.contains(pointOf(cell)) && !oldArea.contains(pointOf(cell)); });
    picture.tint(withAlpha(colour::danger.darker(250), 180), [&](Cell cell) {
        return (oldArea.contains(pointOf(cell)) && !newArea.contains(pointOf(cell))) || lostObjects.contains(cell);
    });
    picture.tint(Theme::ofLevel(document.game(), before)->backdrop(),
                 [&](Cell cell) { return !oldArea.contains(pointOf(cell)) && !newArea.contains(pointOf(cell)); });
    picture.frame(newArea, Qt::white);
    return picture.pixmap();
}

class ResizeForm final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ResizeForm)

public:
    explicit ResizeForm(const LevelDocument& document)
        : m_document(document),
          m_columns(makeSpinBox("columns", document.schema().minSize.width, document.schema().maxSize.width)),
          m_rows(makeSpinBox("rows", document.schema().minSize.height, document.schema().maxSize.height)),
          m_anchors(new QButtonGroup(this)), m_movesBorder(new QCheckBox(tr("Move the border to the new edge"))),
          m_warnings(makeWrappedLabel({}, "alert")), m_picture(makeLabel()) {
        m_columns->setValue(document.level().terrain.width());
        m_rows->setValue(document.level().terrain.height());
        m_movesBorder->setEnabled(hasWholeBorder(document.level(), document.schema()));
        m_movesBorder->setChecked(m_movesBorder->isEnabled());
        m_warnings->setObjectName("warnings");
        m_picture->setObjectName("picture");
        m_picture->setFixedSize(resizePreviewSize);

        auto* form = new QFormLayout;
        form->addRow(tr("Columns"), m_columns);
        form->addRow(tr("Rows"), m_rows);
        form->addRow(tr("Keep in place"), makeAnchors());
        form->addRow(m_movesBorder);
        form->addRow(makeWrappedLabel(tr("Green is new, and red is cut off."), "dim"));
        form->addRow(m_warnings);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(14);
        row->addLayout(form, 1);
        row->addWidget(m_picture);

        const auto show = [this] { showOutcome(); };
        connect(m_columns, &QSpinBox::valueChanged, this, show);
        connect(m_rows, &QSpinBox::valueChanged, this, show);
        connect(m_anchors, &QButtonGroup::idClicked, this, show);
        connect(m_movesBorder, &QCheckBox::toggled, this, show);
        showOutcome();
        setFocusProxy(m_columns);
        m_columns->selectAll();
    }

    Resize chosen() const {
        const int place = m_anchors->checkedId();
        return {{m_columns->value(), m_rows->value()},
                static_cast<Resize::Anchor>(place % 3),
                static_cast<Resize::Anchor>(place / 3),
                m_movesBorder->isChecked()};
    }

private:
    /// The ids of the buttons count the nine places in reading order.
    QLayout* makeAnchors() {
        auto* grid = new QGridLayout;
        const QStringList arrows{"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
        for (int place = 0; place < arrows.size(); ++place) {
            QPushButton* button = makeButton("anchor" + QString::number(place), arrows[place], {}, "key");
            button->setCheckable(true);
            button->setAutoDefault(false);
            button->setFixedWidth(38);
            m_anchors->addButton(button, place);
            grid->addWidget(button, place / 3, place % 3);
        }
        grid->setColumnStretch(3, 1);
        // A symmetric level stays so only if it grows from its middle.
        const bool isSymmetric = symmetryInUse(m_document.level(), m_document.schema()) != Symmetry::None;
        m_anchors->button(isSymmetric ? 4 : 0)->setChecked(true);
        return grid;
    }

    void showOutcome() {
        const Schema& schema = m_document.schema();
        const Level after = resized(m_document.level(), schema, chosen());
        QStringList warnings;
        if (const auto lost = static_cast<int>(m_document.level().objects.size() - after.objects.size()); lost > 0) {
            warnings.push_back(tr("%n object(s) will be cut off.", nullptr, lost));
        }
        if (symmetryInUse(after, schema) != chosenSymmetry(after, schema)) {
            warnings.push_back(tr("A quarter turn needs a square level. Here it acts as a half turn."));
        }
        m_warnings->setText(warnings.join('\n'));
        m_picture->setPixmap(previewOfResize(m_document, chosen(), devicePixelRatio()));
    }

    const LevelDocument& m_document;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QButtonGroup* m_anchors;
    QCheckBox* m_movesBorder;
    QLabel* m_warnings;
    QLabel* m_picture;
};

} // namespace

void askResize(QWidget* parent, LevelDocument& document) {
    auto* form = new ResizeForm(document);
    auto* layout = new QVBoxLayout;
    layout->addWidget(form);
    auto* dialog =
        new FormDialog(parent, ResizeForm::tr("Resize the level"), layout, ResizeForm::tr("Resize"), [&document, form] {
            document.edit(ResizeForm::tr("Resize"),
                          [&](Level& level) { level = resized(level, document.schema(), form->chosen()); });
            return Result<>();
        });
    form->setFocus();
    dialog->open();
}

} // namespace gridfire
