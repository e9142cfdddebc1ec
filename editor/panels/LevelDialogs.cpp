#include "editor/panels/LevelDialogs.h"

#include "editor/document/Resize.h"
#include "editor/panels/PropertyForm.h"
#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QCoreApplication>
#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace gridfire {
namespace {

struct LevelDialogs {
    Q_DECLARE_TR_FUNCTIONS(LevelDialogs)
};

struct SizeFields {
    SizeFields(QFormLayout& form, const Schema& schema, Size size)
        : columns(makeSpinBox("columns", schema.minSize.width, schema.maxSize.width)),
          rows(makeSpinBox("rows", schema.minSize.height, schema.maxSize.height)) {
        columns->setValue(size.width);
        rows->setValue(size.height);
        form.addRow(LevelDialogs::tr("Columns"), columns);
        form.addRow(LevelDialogs::tr("Rows"), rows);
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
    form.addRow(LevelDialogs::tr("Keep in place"), grid);
    return anchors;
}

} // namespace

void askResize(QWidget* parent, LevelDocument& document) {
    auto* form = new QFormLayout;
    const SizeFields fields(*form, document.schema(), document.level().terrain.size());
    const QButtonGroup* anchors = addAnchors(*form);
    auto* movesBorder = new QCheckBox(LevelDialogs::tr("Move the border to the new edge"));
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
        losses->setText(lost == 0 ? QString() : LevelDialogs::tr("%n object(s) will be cut off.", nullptr, lost));
    };
    QObject::connect(fields.columns, &QSpinBox::valueChanged, losses, warn);
    QObject::connect(fields.rows, &QSpinBox::valueChanged, losses, warn);
    QObject::connect(anchors, &QButtonGroup::idClicked, losses, warn);
    QObject::connect(movesBorder, &QCheckBox::toggled, losses, warn);
    warn();
    auto* dialog = new FormDialog(
        parent, LevelDialogs::tr("Resize the level"), form, LevelDialogs::tr("Resize"), [&document, outcome] {
            document.edit(LevelDialogs::tr("Resize"), [&](Level& level) { level = outcome(); });
            return Result<>();
        });
    fields.columns->setFocus();
    fields.columns->selectAll();
    dialog->open();
}

void askExport(QWidget* parent, const Catalog& catalog, std::vector<Level> levels, const std::optional<PackInfo>& info,
               const std::function<void(const QString&)>& onExported) {
    const bool isSingle = levels.size() == 1 && !info;
    const QString title = LevelDialogs::tr("Export %n level(s)", nullptr, static_cast<int>(levels.size()));
    QString filter = LevelDialogs::tr("Gridfire pack (*.gfpack *.zip)");
    for (const auto& format : catalog.levelFormats()) {
        if (isSingle && format->canWrite(catalog.gameOf(levels.front()))) {
            filter += ";;" + translate(*format->exportName()) + " (*." + format->endings().front() + ')';
        }
    }
    const std::string name = isSingle ? levels.front().name : info.value_or(PackInfo()).name;
    const QString stem = name.empty() ? QString("levels") : fileStemFor(toQString(name));
    const auto shared = std::make_shared<const std::vector<Level>>(std::move(levels));
    askFileToSave(parent, title, filter, stem, [=, &catalog](const QString& path) {
        const auto saved = std::make_shared<Result<>>();
        const auto write = [=, &catalog](const Progress& progress) {
            const PackInfo plain{isSingle ? "" : QFileInfo(path).completeBaseName().toStdString()};
            *saved = isSingle && writerFor(path, catalog) != nullptr
                         ? saveLevel(path, shared->front(), catalog)
                         : savePack(path, info.value_or(plain), *shared, catalog, progress);
        };
        runWithProgress(parent, title, write, [=] {
            if (*saved) {
                onExported(path);
            } else {
                showError(parent, title, saved->error());
            }
        });
    });
}

} // namespace gridfire
