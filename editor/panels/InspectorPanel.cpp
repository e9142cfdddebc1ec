#include "editor/panels/InspectorPanel.h"

#include "editor/monsters/MonsterChoices.h"
#include "editor/panels/Docks.h"
#include "editor/panels/OverlaysForm.h"
#include "editor/panels/PaletteEntries.h"
#include "editor/panels/PropertyForm.h"
#include "editor/wiring/WireFields.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QMainWindow>
#include <QStyle>

namespace gridfire {
namespace {

constexpr int inspectedSide = 48;

} // namespace

InspectorPanel::InspectorPanel(const LevelDocument& document, Toolbox& toolbox, QWidget& canvas)
    : m_document(document), m_toolbox(toolbox), m_canvas(canvas),
      m_advice(makeWrappedLabel(tr("Click an object on the level to edit it here, or press N."), "dim")),
      m_picture(makeLabel()), m_title(makeWrappedLabel({}, "heading")), m_place(makeLabel({}, "dim")),
      m_hint(makeWrappedLabel({}, "dim")), m_images(makeWrappedLabel({}, "dim")),
      m_workshop(makeButton("editSpecies", tr("Open in the workshop…"),
                            [this] { Q_EMIT workshopRequested(m_toolbox.objectSelection().object()->kind); })),
      m_nextInCell(makeButton("nextInCell", {}, [this] { m_toolbox.editObject().stepInCell(); })),
      m_twins(makeButton("selectTwins", {}, [this] { m_toolbox.selectTwins(); })), m_details(makeDetails()),
      m_overlays(new OverlaysForm(document, toolbox)) {
    setObjectName("inspector");
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addWidget(m_advice);
    layout->addWidget(m_details);
    layout->addWidget(m_overlays);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // There is room for the widest form from the start, or choosing an object would move the canvas under the pointer.
    setMinimumWidth(content->minimumSizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent));

    connect(&toolbox.objectSelection(), &ObjectSelection::changed, this, &InspectorPanel::showSelection);
    connect(&toolbox.cellSelection(), &CellSelection::changed, this, &InspectorPanel::showSelection);
    connect(&document, &LevelDocument::changed, this, &InspectorPanel::showSelection);
    connect(&toolbox, &Toolbox::objectChosen, this, &InspectorPanel::comeToFront);
    showSelection();
}

QWidget* InspectorPanel::makeDetails() {
    m_title->setObjectName("inspected");
    auto* heading = new QGridLayout;
    heading->addWidget(m_picture, 0, 0, 2, 1);
    heading->addWidget(m_title, 0, 1, Qt::AlignBottom);
    heading->addWidget(m_place, 1, 1, Qt::AlignTop);
    heading->setColumnStretch(1, 1);
    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(m_hint);
    for (const ObjectKind* kind : allKindsOf(m_document.schema())) {
        layout->addWidget(m_forms[kind->id] = makeForm(*kind));
    }
    layout->addWidget(m_workshop, 0, Qt::AlignLeft);
    layout->addWidget(m_nextInCell, 0, Qt::AlignLeft);
    layout->addWidget(m_twins, 0, Qt::AlignLeft);
    layout->addWidget(m_images);
    layout->addWidget(makeButton("delete", tr("Delete"), [this] { m_toolbox.eraseSelection(tr("Delete")); }), 0,
                      Qt::AlignLeft);
    return details;
}

PropertyForm* InspectorPanel::makeForm(const ObjectKind& kind) {
    auto* form = new PropertyForm(kind.properties, adviserOf(m_document.game(), PropertyList::Object));
    connect(form, &PropertyForm::edited, this,
            [this, &kind](const PropertySpec& /*spec*/, const Properties& properties, const QString& field) {
                // A field that is hidden while it is being typed in still reports its text.
                if (ObjectSelection& selection = m_toolbox.editObject();
                    selection.object() && &m_document.schema().kindOf(*selection.object()) == &kind) {
                    selection.setProperties(properties, field);
                }
            });
    connectWireFields(*form, m_document, m_toolbox, [this] {
        const ObjectSelection& selection = m_toolbox.objectSelection();
        return selection.object() ? std::optional(WireOwner{WireOwner::Kind::Object, selection.index()}) : std::nullopt;
    });
    return form;
}

void InspectorPanel::showSelection() {
    const std::optional<LevelObject>& object = m_toolbox.objectSelection().object();
    const bool hasOverlays = !object && m_overlays->showSelection();
    const QWidget* focused = window()->focusWidget();
    if ((!object && m_details->isAncestorOf(focused)) || (!hasOverlays && m_overlays->isAncestorOf(focused))) {
        m_canvas.setFocus();
    }
    const bool hadOverlays = !m_overlays->isHidden();
    m_advice->setVisible(!object && !hasOverlays);
    m_details->setVisible(object.has_value());
    m_overlays->setVisible(hasOverlays);
    if (object) {
        showObject(*object);
    } else if (!hasOverlays) {
        stepBack();
    } else if (!hadOverlays) {
        comeToFront();
    }
}

void InspectorPanel::showObject(const LevelObject& object) {
    const ObjectKind& kind = m_document.schema().kindOf(object);
    const std::shared_ptr<const Theme> theme = Theme::ofLevel(m_document.game(), m_document.level());
    const Keyword* item = itemOf(object, m_document.schema());
    m_picture->setPixmap(palettePictureOf(object, m_document.game(), *theme, inspectedSide, devicePixelRatio(),
                                          m_document.level().species));
    const QString label = shortened(translate(labelOf(object, m_document)));
    if (item == nullptr) {
        m_title->setText(label);
    } else {
        // Under a heading, the item's label names the whole thing, as "Red key" does.
        m_title->setText(kind.heading.source().empty() ? tr("%1: %2").arg(label, translate(item->label))
                                                       : translate(item->label));
    }
    m_workshop->setVisible(&kind == &m_document.schema().ownMonster);
    m_place->setText(tr("at [%1, %2]").arg(object.at.x).arg(object.at.y));
    m_hint->setText(translate(hintOf(kind, item)));
    for (const auto& [id, form] : m_forms) {
        form->setVisible(id == kind.id);
    }
    m_forms.at(kind.id)->setMonsters(monsterChoicesOf(m_document));
    m_forms.at(kind.id)->setProperties(object.properties);
    showWireFields(*m_forms.at(kind.id), m_document, {WireOwner::Kind::Object, m_toolbox.objectSelection().index()});
    m_forms.at(kind.id)->drawPictures(theme);
    const std::vector<std::size_t> stack = stackAt(m_document.level(), m_document.schema(), object.at);
    const auto place = std::ranges::find(stack, m_toolbox.objectSelection().index()) - stack.begin();
    m_nextInCell->setText(tr("Next in this cell (%1 of %2)").arg(place + 1).arg(stack.size()));
    m_nextInCell->setVisible(stack.size() > 1);
    const int twinCount = kind.isOverlay ? cellsOfTwins(m_document.level(), object).count() : 0;
    m_twins->setText(tr("Select all %1 like it").arg(twinCount));
    m_twins->setVisible(twinCount > 1);
    const auto imageCount = static_cast<int>(m_toolbox.objectSelection().imageCells().size());
    m_images->setText(tr("It has %n mirror image(s). What you do here is mirrored.", nullptr, imageCount));
    m_images->setVisible(imageCount > 0);
}

void InspectorPanel::focusFields() {
    comeToFront();
    activateWindow();
    for (QWidget* field : widget()->findChildren<QWidget*>()) {
        if (field->isVisibleTo(this) && (field->focusPolicy() & Qt::TabFocus) != 0) {
            field->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void InspectorPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_canvas.activateWindow();
        m_canvas.setFocus();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

void InspectorPanel::comeToFront() {
    auto* dock = qobject_cast<QDockWidget*>(parentWidget());
    const auto* mainWindow = dock != nullptr ? qobject_cast<QMainWindow*>(dock->parentWidget()) : nullptr;
    if (mainWindow == nullptr) {
        return;
    }
    for (QDockWidget* other : mainWindow->tabifiedDockWidgets(dock)) {
        if (isInFront(*other)) {
            m_covered = other;
        }
    }
    bringToFront(*dock);
}

void InspectorPanel::stepBack() {
    if (QDockWidget* covered = std::exchange(m_covered, nullptr);
        covered != nullptr && covered->isVisible() && isInFront(*parentWidget())) {
        bringToFront(*covered);
    }
}

} // namespace gridfire
