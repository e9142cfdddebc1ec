#include "editor/panels/ResizeDialog.h"

#include "editor/document/Resize.h"
#include "editor/panels/PropertyForm.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QSpinBox>

namespace gridfire {
namespace {

struct ResizeForm {
    Q_DECLARE_TR_FUNCTIONS(ResizeForm)
};

struct SizeFields {
    SizeFields(QFormLayout& form, const Schema& schema, Size size)
        : columns(makeSpinBox("columns", schema.minSize.width, schema.maxSize.width)),
          rows(makeSpinBox("rows", schema.minSize.height, schema.maxSize.height)) {
        columns->setValue(size.width);
        rows->setValue(size.height);
        form.addRow(ResizeForm::tr("Columns"), columns);
        form.addRow(ResizeForm::tr("Rows"), rows);
    }

    Size size() const { return {columns->value(), rows->value()}; }

    QSpinBox* columns;
    QSpinBox* rows;
};

/// The ids of the buttons count the nine places in reading order.
QButtonGroup* addAnchors(QFormLayout& form) {
    auto* anchors = new QButtonGroup(&form);
    auto* grid = new QGridLayout;
    const QStringList arrows{"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
    for (int place = 0; place < arrows.size(); ++place) {
        QPushButton* button = makeButton("anchor" + QString::number(place), arrows[place], {}, "key");
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setFixedWidth(38);
        anchors->addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
    }
    grid->setColumnStretch(3, 1);
    anchors->button(0)->setChecked(true);
    form.addRow(ResizeForm::tr("Keep in place"), grid);
    return anchors;
}

} // namespace

void askResize(QWidget* parent, LevelDocument& document) {
    auto* form = new QFormLayout;
    const SizeFields fields(*form, document.schema(), document.level().terrain.size());
    const QButtonGroup* anchors = addAnchors(*form);
    auto* movesBorder = new QCheckBox(ResizeForm::tr("Move the border to the new edge"));
    movesBorder->setEnabled(hasWholeBorder(document.level(), document.schema()));
    movesBorder->setChecked(movesBorder->isEnabled());
    form->addRow(movesBorder);
    QLabel* losses = makeLabel({}, "alert");
    form->addRow(losses);

    const auto outcome = [&document, fields, anchors, movesBorder] {
        const int place = anchors->checkedId();
        return resized(document.level(), document.schema(),
                       {fields.size(), static_cast<Resize::Anchor>(place % 3), static_cast<Resize::Anchor>(place / 3),
                        movesBorder->isChecked()});
    };
    const auto warn = [&document, losses, outcome] {
        const auto lost = static_cast<int>(document.level().objects.size() - outcome().objects.size());
        losses->setText(lost == 0 ? QString() : ResizeForm::tr("%n object(s) will be cut off.", nullptr, lost));
    };
    QObject::connect(fields.columns, &QSpinBox::valueChanged, losses, warn);
    QObject::connect(fields.rows, &QSpinBox::valueChanged, losses, warn);
    QObject::connect(anchors, &QButtonGroup::idClicked, losses, warn);
    QObject::connect(movesBorder, &QCheckBox::toggled, losses, warn);
    warn();
    auto* dialog = new FormDialog(parent, ResizeForm::tr("Resize the level"), form, ResizeForm::tr("Resize"),
                                  [&document, outcome] {
                                      document.edit(ResizeForm::tr("Resize"), [&](Level& level) { level = outcome(); });
                                      return Result<>();
                                  });
    fields.columns->setFocus();
    fields.columns->selectAll();
    dialog->open();
}

} // namespace gridfire
