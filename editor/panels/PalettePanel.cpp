#include "editor/panels/PalettePanel.h"

#include "editor/panels/PropertyForm.h"
#include "gamecore/store/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/TerrainPainter.h"
#include "ui/view/Thumbnail.h"

#include <QListWidget>
#include <QPainter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr int iconSide = 44;
constexpr QSize itemSize{72, 70};
constexpr int columns = 3;
constexpr int hintRole = Qt::UserRole;

LevelObject plainObject(const ObjectKind& kind) {
    LevelObject object{kind.id};
    for (const PropertySpec& spec : kind.properties) {
        if (const auto* number = std::get_if<NumberType>(&spec.type); number != nullptr && spec.required) {
            object.properties[spec.key] = number->fallback;
        } else if (const auto* keyword = std::get_if<KeywordType>(&spec.type); keyword != nullptr && spec.required) {
            object.properties[spec.key] = keyword->keywords.front().id;
        } else if (spec.required) {
            object.properties[spec.key] = std::get<WeightsType>(spec.type).fallback;
        }
    }
    return object;
}

} // namespace

PalettePanel::PalettePanel(const LevelDocument& document, Painter& painter, QWidget* parent)
    : QWidget(parent), m_document(document), m_painter(painter), m_list(new QListWidget),
      m_hint(makeWrappedLabel({}, "dim")), m_forms(new QStackedWidget) {
    m_list->setObjectName("palette");
    m_list->setProperty("role", "palette");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({iconSide, iconSide});
    m_list->setGridSize(itemSize);
    m_list->setFont(fontOf(11, QFont::Normal));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setMinimumWidth((columns * itemSize.width()) + 16);

    const auto addRow = [this](Paint paint, const Phrase& label, const Phrase& hint, QWidget* form) {
        auto* item = new QListWidgetItem(translate(label), m_list);
        item->setData(hintRole, translate(hint));
        item->setToolTip(plainToolTip(translate(hint)));
        item->setSizeHint(itemSize - QSize(2, 2));
        m_paints.push_back(std::move(paint));
        m_forms->addWidget(form);
    };
    for (const TerrainKind& kind : document.schema().terrain) {
        addRow(kind.symbol, kind.label, kind.hint, new QWidget);
    }
    for (const ObjectKind& kind : document.schema().objects) {
        auto* form = new PropertyForm(kind.properties);
        connect(form, &PropertyForm::edited, this, [this, &kind](const PropertySpec&, const Properties& properties) {
            m_painter.setPaint(LevelObject{kind.id, {}, properties});
        });
        addRow(plainObject(kind), kind.label, kind.hint, form);
    }
    const int rows = (m_list->count() + columns - 1) / columns;
    m_list->setMaximumHeight((rows * itemSize.height()) + 6);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list, 100);
    layout->addWidget(m_hint);
    layout->addWidget(m_forms);
    layout->addStretch(1);
    layout->addWidget(makeWrappedLabel(tr("Right-click picks up what is on a cell."), "dim"));

    connect(m_list, &QListWidget::currentRowChanged, this, &PalettePanel::choose);
    connect(m_list, &QListWidget::itemPressed, this, [this] { choose(m_list->currentRow()); });
    connect(&painter, &Painter::changed, this, &PalettePanel::showPainter);
    connect(&painter, &Painter::strokeFinished, this, [this] {
        if (m_painter.tool() != Tool::Eraser && std::holds_alternative<LevelObject>(m_painter.paint())) {
            choose(m_list->currentRow());
        }
    });
    connect(&document, &LevelDocument::detailsChanged, this, [this] {
        if (m_drawnTheme != m_document.level().theme) {
            drawIcons();
        }
    });
    showPainter();
}

int PalettePanel::rowOf(const Paint& paint) const {
    const auto* object = std::get_if<LevelObject>(&paint);
    const auto found = std::ranges::find_if(m_paints, [&](const Paint& each) {
        return object == nullptr
                   ? each == paint
                   : std::holds_alternative<LevelObject>(each) && std::get<LevelObject>(each).kind == object->kind;
    });
    return static_cast<int>(found - m_paints.begin());
}

void PalettePanel::takeFreeNumber(LevelObject& object) const {
    const PropertySpec* identifier = m_document.schema().findObject(object.kind)->identifier();
    if (identifier == nullptr) {
        return;
    }
    const auto& type = std::get<NumberType>(identifier->type);
    for (int number = type.least; number <= type.most; ++number) {
        if (std::ranges::none_of(m_document.level().objects, [&](const LevelObject& other) {
                return other.kind == object.kind && propertyOr(other.properties, identifier->key, 0) == number;
            })) {
            object.properties[identifier->key] = number;
            return;
        }
    }
}

void PalettePanel::choose(int row) {
    if (row < 0) {
        return;
    }
    Paint paint = m_paints[row];
    if (auto* object = std::get_if<LevelObject>(&paint)) {
        takeFreeNumber(*object);
    }
    m_painter.setPaint(std::move(paint));
}

void PalettePanel::showPainter() {
    const int row = rowOf(m_painter.paint());
    m_paints[row] = m_painter.paint();
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentRow(row);
    m_hint->setText(m_list->item(row)->data(hintRole).toString());
    m_forms->setCurrentIndex(row);
    if (const auto* object = std::get_if<LevelObject>(&m_paints[row])) {
        static_cast<PropertyForm*>(m_forms->currentWidget())->setProperties(object->properties);
    }
    drawIcons();
}

void PalettePanel::drawIcons() {
    m_drawnTheme = m_document.level().theme;
    const Theme& theme = Theme::of(m_document.game(), m_drawnTheme);
    TerrainPainter terrain(theme, {qRound(iconSide * devicePixelRatio()), devicePixelRatio()});
    for (int row = 0; row < m_list->count(); ++row) {
        const auto* object = std::get_if<LevelObject>(&m_paints[row]);
        QPixmap picture = object != nullptr ? pictureOf(*object, m_document.game(), theme, iconSide, devicePixelRatio())
                                            : terrain.sample(std::get<char>(m_paints[row]));
        if (object == nullptr && theme.terrain(std::get<char>(m_paints[row])).clip == nullptr) {
            // Terrain that shows as nothing still needs a picture.
            QPainter painter(&picture);
            painter.setPen(QPen(colour::dim, 1, Qt::DashLine));
            painter.drawRect(0, 0, iconSide - 1, iconSide - 1);
        }
        QIcon untinted(picture);
        untinted.addPixmap(picture, QIcon::Selected);
        m_list->item(row)->setIcon(untinted);
    }
}

} // namespace gridfire
