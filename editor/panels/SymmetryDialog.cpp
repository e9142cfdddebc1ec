#include "editor/panels/SymmetryDialog.h"

#include "editor/panels/DraftPicture.h"
#include "editor/panels/PictureList.h"
#include "editor/tools/Mirror.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr QSize outcomeSize{240, 190};
constexpr QSize outcomeCellSize{256, 222};

struct SymmetryDialog {
    Q_DECLARE_TR_FUNCTIONS(SymmetryDialog)
};

QRect areaOfPart(const SourcePart& part, Size size) {
    const auto spanOf = [](int way, int side) {
        return std::pair(way > 0 ? side / 2 : 0, way != 0 ? (side + 1) / 2 : side);
    };
    const auto [left, width] = spanOf(part.way.x(), size.width);
    const auto [top, height] = spanOf(part.way.y(), size.height);
    return {left, top, width, height};
}

} // namespace

void askToApplySymmetry(QWidget* parent, LevelDocument& document) {
    const Schema& schema = document.schema();
    const std::vector<SourcePart> parts = sourcePartsOf(symmetryInUse(document.level(), schema));
    QListWidget* list = makePictureList("parts", outcomeSize, outcomeCellSize);
    list->setAccessibleName(SymmetryDialog::tr("The part to keep"));
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedSize((2 * outcomeCellSize.width()) + 20,
                       (static_cast<int>(parts.size()) / 2 * outcomeCellSize.height()) + 8);
    for (const SourcePart& part : parts) {
        DraftPicture picture(madeSymmetric(document.level(), schema, part), document, outcomeSize,
                             parent->devicePixelRatio());
        picture.frame(areaOfPart(part, document.level().terrain.size()), colour::axis);
        setPicture(*addEntry(*list, translate(part.label)), picture.pixmap());
    }
    list->setCurrentRow(0);
    auto* layout = new QVBoxLayout;
    layout->addWidget(makeWrappedLabel(SymmetryDialog::tr("Choose the part to keep. The rest becomes its image.")));
    layout->addWidget(list);
    const auto apply = [&document, parts, list] {
        document.edit(SymmetryDialog::tr("Apply the symmetry"), [&](Level& level) {
            level = madeSymmetric(level, document.schema(), parts[list->currentRow()]);
        });
        return Result<>();
    };
    auto* dialog =
        new FormDialog(parent, SymmetryDialog::tr("Apply the symmetry"), layout, SymmetryDialog::tr("Apply"), apply);
    list->setFocus();
    dialog->open();
}

} // namespace gridfire
