#include "editor/panels/PalettePanel.h"

#include "editor/monsters/MonsterChoices.h"
#include "editor/monsters/ZoneTool.h"
#include "editor/monsters/Zones.h"
#include "editor/panels/PaletteEntries.h"
#include "editor/panels/PictureList.h"
#include "editor/panels/PictureShelf.h"
#include "editor/panels/PropertyForm.h"
#include "editor/wiring/Wires.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/TerrainPainter.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr int iconSide = PictureShelf::pictureSide;
constexpr QSize itemSize = PictureShelf::entrySize;
constexpr int columns = 4;
constexpr int maxLabelLength = 20;
constexpr int usualScatterPercent = 50;
constexpr int maxJumpsInRow = 12;

/// A palette without kinds that have headings is short enough to need none.
bool hasPaletteHeadings(const Schema& schema) {
    return std::ranges::any_of(schema.objects, [](const ObjectKind& kind) { return !kind.heading.source().empty(); });
}

} // namespace

PalettePanel::PalettePanel(const LevelDocument& document, Toolbox& toolbox)
    : m_document(document), m_toolbox(toolbox), m_list(new PictureShelf("palette")),
      m_hint(makeWrappedLabel({}, "dim")), m_formArea(new QScrollArea),
      m_scatter(makeSpinBox("scatterPercent", 1, 100)) {
    m_list->setMinimumWidth((columns * itemSize.width()) + 16);
    for (PaletteEntry& entry : paletteEntriesOf(document.game())) {
        addRow(std::move(entry.paint), translate(entry.label), translate(entry.hint), entry.heading);
    }
    if (!document.schema().speciesProperties.empty()) {
        addRow(WorkshopDoor(), tr("Workshop…"), tr("Makes and changes monsters of your own."),
               phrase("Editor", "Own monsters"));
    }
    m_fixedRowCount = m_list->count();
    if (!hasPaletteHeadings(document.schema())) {
        m_list->setMaximumHeight(((m_fixedRowCount + columns - 1) / columns * itemSize.height()) + 6);
    }
    addForms();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    setFocusProxy(m_list);
    layout->addWidget(&m_list->searchField());
    m_list->searchField().setVisible(canSearch());
    behaveInPanel(&m_list->searchField());
    layout->addWidget(makeJumpBar());
    // The list and the form share the room until one of them has all that it needs.
    layout->addWidget(m_list, 100);
    layout->addWidget(m_hint);
    layout->addWidget(m_formArea, 100);
    layout->addWidget(makeScatterRow());
    layout->addStretch(0);

    const auto openWorkshop = [this](const QListWidgetItem* item) {
        if (std::holds_alternative<WorkshopDoor>(m_rows[m_list->row(item)]) &&
            window()->findChild<QWidget*>("monsterWorkshop") == nullptr) {
            Q_EMIT workshopRequested();
        }
    };
    connect(m_list, &QListWidget::itemClicked, this, openWorkshop);
    connect(m_list, &QListWidget::itemActivated, this, openWorkshop);
    connect(m_list, &PictureShelf::picked, this, [this, openWorkshop](int row) {
        choose(row);
        Q_EMIT m_toolbox.canvasWanted();
        openWorkshop(m_list->item(row));
    });
    connect(m_list, &PictureShelf::searchLeft, &toolbox, &Toolbox::canvasWanted);
    connect(&document, &LevelDocument::packStockChanged, this, &PalettePanel::showMonsters);
    connect(&document.history(), &QUndoStack::indexChanged, this, &PalettePanel::showMonsters);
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
    showMonsters();
}

void PalettePanel::addRow(Row row, const QString& label, const QString& hint, const Phrase& heading) {
    if (hasPaletteHeadings(m_document.schema()) && std::exchange(m_lastHeading, heading) != heading) {
        m_list->addHeading(translate(heading));
        m_rows.emplace_back(Heading());
    }
    m_list->addEntry(label, hint);
    m_rows.push_back(std::move(row));
}

bool PalettePanel::canSearch() const {
    return hasPaletteHeadings(m_document.schema());
}

void PalettePanel::focusSearch() {
    m_list->searchField().setFocus(Qt::ShortcutFocusReason);
    m_list->searchField().selectAll();
}

QWidget* PalettePanel::makeJumpBar() {
    auto* bar = new QWidget;
    bar->setStyleSheet("QToolButton { padding: 2px 0; }");
    auto* buttons = new QGridLayout(bar);
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    for (int row = 0; row < m_fixedRowCount; ++row) {
        if (std::holds_alternative<Heading>(m_rows[row])) {
            auto* button = new QToolButton;
            button->setObjectName(QString("palette.jump%1").arg(m_jumps.size()));
            button->setToolTip(m_list->item(row)->text());
            button->setAccessibleName(button->toolTip());
            button->setIconSize({22, 22});
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(button, &QToolButton::clicked, this, [this, row] {
                m_list->searchField().clear();
                m_list->scrollToItem(m_list->item(row), QListWidget::PositionAtTop);
            });
            m_jumps.emplace_back(button, row);
        }
    }
    const auto count = static_cast<int>(m_jumps.size());
    const int lines = 1 + (std::max(count - 1, 0) / maxJumpsInRow);
    const int perLine = (count + lines - 1) / lines;
    for (int index = 0; index < count; ++index) {
        buttons->addWidget(m_jumps[index].first, index / perLine, index % perLine);
    }
    if (m_jumps.empty()) {
        bar->hide();
    }
    return bar;
}

void PalettePanel::showMonsters() {
    const Level& level = m_document.level();
    MonsterStock listed{m_document.knownSpecies(), level.monsters};
    std::ranges::copy(m_document.packStock().sets, std::back_inserter(listed.sets));
    if (std::exchange(m_listed, listed) == listed) {
        return;
    }
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentRow(-1);
    while (m_list->count() > m_fixedRowCount) {
        delete m_list->takeItem(m_fixedRowCount);
    }
    m_rows.resize(m_fixedRowCount);
    const Phrase heading = phrase("Editor", "Own monsters");
    m_lastHeading = heading;
    for (const OwnSpecies& species : listed.species) {
        addRow(Paint(LevelObject{species.id}),
               shortened(translate(labelOf(LevelObject{species.id}, m_document)), maxLabelLength),
               findById(level.species, species.id) != nullptr
                   ? tr("A monster of your own.")
                   : tr("A monster from another level of the pack. Placing it copies it into this one."),
               heading);
    }
    if (zoneSpecOf(m_document.schema()) != nullptr) {
        addSets();
    }
    m_list->showMatches();
    drawIcons();
    showPaint();
}

void PalettePanel::addSets() {
    const Level& level = m_document.level();
    const Phrase heading = phrase("Editor", "Monster sets");
    const auto textOf = [&](const MonsterSet& set) {
        return shortened(translate(labelOfSet(set, level, m_document.schema())), maxLabelLength);
    };
    for (std::size_t index = 0; index < level.monsters.size(); ++index) {
        addRow(index, textOf(level.monsters[index]), tr("A set of this level. Drag out its zone."), heading);
    }
    for (const MonsterSet& set : m_document.packStock().sets) {
        if (std::ranges::count(level.monsters, nameOfSet(set), nameOfSet) == 0) {
            addRow(set, textOf(set),
                   tr("A set from another level of the pack. Drag out a zone to copy it into this one."), heading);
        }
    }
}

void PalettePanel::addForms() {
    auto* forms = new QWidget;
    auto* layout = new QVBoxLayout(forms);
    layout->setContentsMargins({});
    for (const ObjectKind* kind : allKindsOf(m_document.schema())) {
        PropertyForm* form = m_forms[kind->id] =
            new PropertyForm(kind->properties, adviserOf(m_document.game(), PropertyList::Object));
        for (const PropertySpec& spec : kind->properties) {
            // The list already offers the choice of item, and wires are drawn once the object stands.
            if (isLink(spec) || (spec.listsItems && std::holds_alternative<KeywordType>(spec.type))) {
                form->hideField(spec.key);
            }
        }
        connect(form, &PropertyForm::edited, this, [this, kind](const PropertySpec&, const Properties& properties) {
            if (const auto* object = std::get_if<LevelObject>(&m_toolbox.paint());
                object != nullptr && &m_document.schema().kindOf(*object) == kind) {
                m_toolbox.setPaint(LevelObject{object->kind, {}, properties});
            }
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
    int row = std::max(rowOf(m_toolbox.paint()), 0);
    for (int tried = 0; tried < m_list->count(); ++tried) {
        row = (row + by + m_list->count()) % m_list->count();
        if (std::holds_alternative<Paint>(m_rows[row]) && !m_list->isRowHidden(row)) {
            choose(row);
            return;
        }
    }
}

std::optional<Paint> PalettePanel::paintAt(QPoint point) const {
    const QPoint inList = m_list->viewport()->mapFrom(this, point);
    const int row = m_list->viewport()->rect().contains(inList) ? m_list->indexAt(inList).row() : -1;
    const Paint* paint = row >= 0 ? std::get_if<Paint>(&m_rows[row]) : nullptr;
    return paint != nullptr ? std::optional(*paint) : std::nullopt;
}

int PalettePanel::rowOf(const Paint& paint) const {
    const auto found = std::ranges::find_if(m_rows, [&](const Row& row) {
        return std::holds_alternative<Paint>(row) && areAlike(std::get<Paint>(row), paint, m_document.schema());
    });
    return found != m_rows.end() ? static_cast<int>(found - m_rows.begin()) : -1;
}

void PalettePanel::choose(int row) {
    if (row < 0) {
        return;
    }
    const Row chosen = m_rows[row];
    if (const auto* paint = std::get_if<Paint>(&chosen)) {
        choosePaint(*paint);
        return;
    }
    auto& zones = m_toolbox.find<ZoneTool>();
    if (const auto* index = std::get_if<std::size_t>(&chosen)) {
        m_toolbox.setTool(zones);
        zones.awaitZoneOf(*index);
    } else if (const auto* set = std::get_if<MonsterSet>(&chosen)) {
        m_toolbox.setTool(zones);
        zones.awaitZoneOf(*set);
    }
    m_hint->setText(m_list->hintAt(row));
}

void PalettePanel::choosePaint(Paint paint) {
    if (auto* object = std::get_if<LevelObject>(&paint)) {
        const Schema& schema = m_document.schema();
        const ObjectKind& kind = schema.kindOf(*object);
        // An object that was picked up had its wires, but one from the palette has none.
        object->properties = withoutLinks(std::move(object->properties), kind.properties);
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
    // A set stays marked while its zone is awaited.
    const int current = m_list->currentRow();
    if (current >= 0 && !std::holds_alternative<Paint>(m_rows[current]) &&
        &m_toolbox.tool() == &m_toolbox.find<ZoneTool>()) {
        return;
    }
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
    const bool isOther = std::exchange(std::get<Paint>(m_rows[row]), m_toolbox.paint()) != m_toolbox.paint();
    m_hint->setText(m_list->hintAt(row));
    if (m_list->item(row)->icon().isNull()) {
        drawIcons();
    } else if (isOther) {
        TerrainPainter terrain(*m_drawnTheme, {qRound(iconSide * devicePixelRatio()), devicePixelRatio()});
        setPicture(*m_list->item(row), pictureOfRow(m_rows[row], terrain));
    }
}

void PalettePanel::showForm() {
    const auto* object = std::get_if<LevelObject>(&m_toolbox.paint());
    PropertyForm* shown = object != nullptr ? m_forms.at(m_document.schema().kindOf(*object).id) : nullptr;
    for (PropertyForm* form : m_forms | std::views::values) {
        form->setVisible(form == shown);
    }
    if (shown != nullptr) {
        shown->setMonsters(monsterChoicesOf(m_document));
        shown->setProperties(object->properties);
    }
    m_formArea->setMaximumHeight(shown != nullptr ? shown->sizeHint().height() : 0);
}

QPixmap PalettePanel::pictureOfRow(const Row& row, TerrainPainter& terrain) const {
    const auto pictureOfObject = [&](const LevelObject& object) {
        return palettePictureOf(object, m_document.game(), terrain.theme(), iconSide, devicePixelRatio(),
                                m_document.knownSpecies());
    };
    if (const auto* index = std::get_if<std::size_t>(&row)) {
        return pictureOfObject({m_listed->sets[*index].kind});
    }
    if (const auto* set = std::get_if<MonsterSet>(&row)) {
        return pictureOfObject({set->kind});
    }
    const auto* paint = std::get_if<Paint>(&row);
    if (paint == nullptr) {
        return icon("monster").pixmap({iconSide, iconSide}, devicePixelRatio());
    }
    if (const auto* object = std::get_if<LevelObject>(paint)) {
        return pictureOfObject(*object);
    }
    QPixmap picture = terrain.sample(std::get<char>(*paint));
    if (terrain.theme().terrain(std::get<char>(*paint)).clip == nullptr) {
        // Terrain that shows as nothing still needs a picture.
        QPainter painter(&picture);
        painter.setPen(QPen(colour::dim, 1, Qt::DashLine));
        painter.drawRect(0, 0, iconSide - 1, iconSide - 1);
    }
    return picture;
}

void PalettePanel::drawIcons() {
    m_drawnTheme = Theme::ofLevel(m_document.game(), m_document.level());
    TerrainPainter terrain(*m_drawnTheme, {qRound(iconSide * devicePixelRatio()), devicePixelRatio()});
    for (int row = 0; row < m_list->count(); ++row) {
        if (!std::holds_alternative<Heading>(m_rows[row])) {
            setPicture(*m_list->item(row), pictureOfRow(m_rows[row], terrain));
        }
    }
    for (const auto& [button, row] : m_jumps) {
        button->setIcon(m_list->item(row + 1)->icon());
    }
    for (PropertyForm* form : m_forms | std::views::values) {
        form->drawPictures(m_drawnTheme);
    }
}

} // namespace gridfire
