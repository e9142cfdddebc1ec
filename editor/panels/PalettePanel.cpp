#include "editor/panels/PalettePanel.h"

#include "editor/panels/PaletteEntries.h"
#include "editor/panels/PictureList.h"
#include "editor/panels/PropertyForm.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/TerrainPainter.h"

#include <QFormLayout>
#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr int iconSide = 32;
constexpr QSize itemSize{68, 70};
constexpr int columns = 4;
constexpr int usualScatterPercent = 50;
constexpr int hintRole = Qt::UserRole;

} // namespace

PalettePanel::PalettePanel(const LevelDocument& document, Toolbox& toolbox)
    : m_document(document), m_toolbox(toolbox), m_list(makePictureList("palette", {iconSide, iconSide}, itemSize)),
      m_hint(makeWrappedLabel({}, "dim")), m_formArea(new QScrollArea),
      m_scatter(makeSpinBox("scatterPercent", 1, 100)) {
    m_list->setFont(fontOf(10, QFont::Normal));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setMinimumWidth((columns * itemSize.width()) + 16);
    for (PaletteEntry& entry : paletteEntriesOf(document.schema())) {
        QListWidgetItem* item = addEntry(*m_list, translate(entry.label));
        item->setData(hintRole, translate(entry.hint));
        item->setToolTip(plainToolTip(tr("%1: %2").arg(item->text(), translate(entry.hint))));
        m_paints.push_back(std::move(entry.paint));
    }
    const int rows = (m_list->count() + columns - 1) / columns;
    m_list->setMaximumHeight((rows * itemSize.height()) + 6);
    addForms();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    setFocusProxy(m_list);
    // The list and the form share the room until one of them has all that it needs.
    layout->addWidget(m_list, 100);
    layout->addWidget(m_hint);
    layout->addWidget(m_formArea, 100);
    layout->addWidget(makeScatterRow());
    layout->addStretch(0);

    connect(m_list, &QListWidget::currentRowChanged, this, &PalettePanel::choose);
    connect(m_list, &QListWidget::itemPressed, this, [this] { choose(m_list->currentRow()); });
    connect(&toolbox, &Toolbox::changed, this, &PalettePanel::showPaint);
    connect(&toolbox, &Toolbox::strokeFinished, this, [this] {
        const auto* object = std::get_if<LevelObject>(&m_toolbox.paint());
        if (m_toolbox.tool().usesPaint() && object != nullptr && isNumbered(*object, m_document.schema())) {
            choose(m_list->currentRow());
        }
    });
    connect(&document, &LevelDocument::detailsChanged, this, [this] {
        if (m_drawnTheme != Theme::ofLevel(m_document.game(), m_document.level())) {
            drawIcons();
        }
    });
    showPaint();
}

void PalettePanel::addForms() {
    auto* forms = new QWidget;
    auto* layout = new QVBoxLayout(forms);
    layout->setContentsMargins({});
    for (const ObjectKind& kind : m_document.schema().objects) {
        PropertyForm* form = m_forms[kind.id] = new PropertyForm(kind.properties);
        for (const PropertySpec& spec : kind.properties) {
            // The list already offers this choice.
            if (spec.listsItems && std::holds_alternative<KeywordType>(spec.type)) {
                form->hideField(spec.key);
            }
        }
        connect(form, &PropertyForm::edited, this, [this, &kind](const PropertySpec&, const Properties& properties) {
            m_toolbox.setPaint(LevelObject{kind.id, {}, properties});
        });
        layout->addWidget(form);
    }
    m_formArea->setWidget(forms);
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_formArea->setFocusPolicy(Qt::NoFocus);
    m_formArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QWidget* PalettePanel::makeScatterRow() {
    auto* row = new QWidget;
    auto* form = new QFormLayout(row);
    form->setContentsMargins({});
    form->addRow(tr("Scatter on (% of cells)"), m_scatter);
    m_scatter->setValue(usualScatterPercent);
    m_scatter->setSingleStep(10);
    row->hide();
    connect(m_scatter, &QSpinBox::valueChanged, &m_toolbox, &Toolbox::setScatter);
    connect(&m_toolbox, &Toolbox::changed, row,
            [this, row] { row->setVisible(m_toolbox.scatter() && !std::holds_alternative<Stamp>(m_toolbox.paint())); });
    return row;
}

void PalettePanel::step(int by) {
    choose((std::max(rowOf(m_toolbox.paint()), 0) + by + m_list->count()) % m_list->count());
}

std::optional<Paint> PalettePanel::paintAt(QPoint point) const {
    const QPoint inList = m_list->viewport()->mapFrom(this, point);
    const int row = m_list->viewport()->rect().contains(inList) ? m_list->indexAt(inList).row() : -1;
    return row >= 0 ? std::optional(m_paints[row]) : std::nullopt;
}

int PalettePanel::rowOf(const Paint& paint) const {
    const auto found =
        std::ranges::find_if(m_paints, [&](const Paint& each) { return areAlike(each, paint, m_document.schema()); });
    return found != m_paints.end() ? static_cast<int>(found - m_paints.begin()) : -1;
}

void PalettePanel::choose(int row) {
    if (row < 0) {
        return;
    }
    Paint paint = m_paints[row];
    if (auto* object = std::get_if<LevelObject>(&paint)) {
        const Schema& schema = m_document.schema();
        const ObjectKind& kind = schema.kindOf(*object);
        // The new piece is of the same side as the last one.
        const auto* last = std::get_if<LevelObject>(&m_toolbox.paint());
        for (const PropertySpec& spec : kind.properties) {
            if (spec.isSide && last != nullptr && last->properties.contains(spec.key)) {
                object->properties[spec.key] = last->properties.at(spec.key);
            }
        }
        // A numbered object, such as a start, gets the first free number.
        const std::vector<LevelObject>& objects = m_document.level().objects;
        if (const auto free = isNumbered(*object, schema) ? freeNumberFor(*object, objects, schema) : std::nullopt) {
            kind.setNumber(object->properties, *free);
        }
    }
    m_toolbox.setPaint(std::move(paint));
}

void PalettePanel::showPaint() {
    const int row = rowOf(m_toolbox.paint());
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentRow(row);
    showForm();
    if (const auto* stamp = std::get_if<Stamp>(&m_toolbox.paint())) {
        m_hint->setText(tr("A stamp of %1 × %2. Rectangle and fill repeat it; X, Y and Z flip and turn it.")
                            .arg(stamp->terrain.width())
                            .arg(stamp->terrain.height()));
        return;
    }
    if (row < 0) {
        return;
    }
    const bool isOther = std::exchange(m_paints[row], m_toolbox.paint()) != m_toolbox.paint();
    m_hint->setText(m_list->item(row)->data(hintRole).toString());
    if (isOther || m_list->item(row)->icon().isNull()) {
        drawIcons();
    }
}

void PalettePanel::showForm() {
    const auto* object = std::get_if<LevelObject>(&m_toolbox.paint());
    for (const auto& [id, form] : m_forms) {
        form->setVisible(object != nullptr && id == object->kind);
    }
    int height = 0;
    if (object != nullptr) {
        m_forms.at(object->kind)->setProperties(object->properties);
        height = m_forms.at(object->kind)->sizeHint().height();
    }
    m_formArea->setMaximumHeight(height);
}

void PalettePanel::drawIcons() {
    m_drawnTheme = Theme::ofLevel(m_document.game(), m_document.level());
    const Theme& theme = *m_drawnTheme;
    TerrainPainter terrain(theme, {qRound(iconSide * devicePixelRatio()), devicePixelRatio()});
    for (int row = 0; row < m_list->count(); ++row) {
        const auto* object = std::get_if<LevelObject>(&m_paints[row]);
        QPixmap picture = object != nullptr
                              ? palettePictureOf(*object, m_document.game(), theme, iconSide, devicePixelRatio())
                              : terrain.sample(std::get<char>(m_paints[row]));
        if (object == nullptr && theme.terrain(std::get<char>(m_paints[row])).clip == nullptr) {
            // Terrain that shows as nothing still needs a picture.
            QPainter painter(&picture);
            painter.setPen(QPen(colour::dim, 1, Qt::DashLine));
            painter.drawRect(0, 0, iconSide - 1, iconSide - 1);
        }
        setPicture(*m_list->item(row), picture);
    }
    for (PropertyForm* form : m_forms | std::views::values) {
        form->drawPictures(theme);
    }
}

} // namespace gridfire
