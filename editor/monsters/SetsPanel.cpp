#include "editor/monsters/SetsPanel.h"

#include "editor/monsters/MonsterChoices.h"
#include "editor/monsters/ZoneTool.h"
#include "editor/monsters/Zones.h"
#include "editor/panels/PictureList.h"
#include "editor/panels/PropertyForm.h"
#include "editor/wiring/WireFields.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QListWidget>
#include <QSpinBox>

namespace gridfire {
namespace {

constexpr int setPictureSide = 24;
constexpr int maxSetsInSight = 5;

} // namespace

SetsPanel::SetsPanel(LevelDocument& document, Toolbox& toolbox, PackMonsters& pack)
    : m_document(document), m_toolbox(toolbox), m_pack(pack), m_list(new QListWidget),
      m_kind(new ChoiceBox("set.kind")), m_count(makeSpinBox("set.count", 0, MonsterSet::maxCount)),
      m_form(new PropertyForm(document.schema().setProperties, adviserOf(document.game(), PropertyList::Set))),
      m_remove(makeButton(
          "removeSet", tr("Remove"), [this] { remove(); }, "small")),
      m_apply(makeButton("applySet", {}, [this] { applyToPack(); }, "small")), m_details(makeDetails()) {
    m_list->setObjectName("sets");
    m_list->setAccessibleName(tr("Monster sets"));
    m_list->setProperty("role", "lines");
    m_list->setIconSize({setPictureSide, setPictureSide});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QHBoxLayout* buttons =
        makeRow({makeButton("addSet", tr("Add a set"), [this] { add(); }, "small"), m_remove, stretch(1)});
    if (!document.schema().speciesProperties.empty()) {
        buttons->addWidget(makeButton("ownMonsters", tr("Workshop…"), [this] { Q_EMIT workshopRequested(); }, "small"));
    }
    makeColumn({m_list, buttons, m_details}, {this, QMargins()});

    auto& zones = toolbox.find<ZoneTool>();
    connect(m_list, &QListWidget::currentRowChanged, this, [this, &zones] {
        zones.setCurrent(currentIndex());
        showCurrent();
    });
    connect(&zones, &ZoneTool::setPicked, this, [this](std::size_t index) {
        showSets();
        m_list->setCurrentRow(static_cast<int>(index));
        Q_EMIT setPicked();
    });
    connect(&document, &LevelDocument::detailsChanged, this, &SetsPanel::showSets);
    // A stroke can move a zone, or put down a stamp that has sets.
    connect(&document.history(), &QUndoStack::indexChanged, this, &SetsPanel::showSets);
    connect(&pack, &PackMonsters::refreshed, this, &SetsPanel::showSets);
    showSets();
}

QWidget* SetsPanel::makeDetails() {
    m_kind->setAccessibleName(tr("Kind of monster"));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_count->setAccessibleName(tr("How many"));
    // The level has a name too.
    if (auto* name = m_form->findChild<QWidget*>(nameKey)) {
        name->setObjectName("set.name");
    }
    connect(m_kind, &ChoiceBox::chosen, this,
            [this](const std::string& kind) { change([&](MonsterSet& set) { set.kind = kind; }); });
    connect(m_count, &QSpinBox::valueChanged, this,
            [this](int count) { change([count](MonsterSet& set) { set.count = count; }, "count"); });
    connect(m_form, &PropertyForm::edited, this,
            [this](const PropertySpec& /*spec*/, const Properties& properties, const QString& field) {
                change([&](MonsterSet& set) { set.properties = properties; }, field);
            });
    connect(m_form, &PropertyForm::drawRequested, this, [this](const PropertySpec& spec) {
        if (const auto index = currentIndex(); index && !isLink(spec)) {
            m_toolbox.setTool(m_toolbox.find<ZoneTool>());
            m_toolbox.find<ZoneTool>().awaitZoneOf(*index);
            Q_EMIT m_toolbox.canvasWanted();
        }
    });
    connectWireFields(*m_form, m_document, m_toolbox, [this] {
        return currentIndex().transform([](std::size_t index) { return WireOwner{WireOwner::Kind::Set, index}; });
    });
    auto* details = new QWidget;
    makeColumn({makeRow({m_count, {m_kind, 1}}), m_form, m_apply}, {details, QMargins()});
    return details;
}

std::optional<std::size_t> SetsPanel::currentIndex() const {
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_document.level().monsters) ? std::optional<std::size_t>(row) : std::nullopt;
}

void SetsPanel::showSets() {
    const Level& level = m_document.level();
    const std::shared_ptr<const Theme> theme = Theme::ofLevel(m_document.game(), level);
    const int row = m_list->currentRow();
    {
        const QSignalBlocker blocker(m_list);
        m_list->clear();
        std::map<std::string, QPixmap> pictures;
        for (const MonsterSet& set : level.monsters) {
            QPixmap& picture = pictures[set.kind];
            if (picture.isNull()) {
                picture =
                    pictureOf({set.kind}, m_document.game(), *theme, setPictureSide, devicePixelRatio(), level.species);
            }
            setPicture(*new QListWidgetItem(shortened(translate(labelOfSet(set, level, m_document.schema()))), m_list),
                       picture);
        }
        m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
    }
    m_list->setVisible(m_list->count() > 0);
    m_list->setFixedHeight((std::min(m_list->count(), maxSetsInSight) * m_list->sizeHintForRow(0)) + 10);
    m_toolbox.find<ZoneTool>().setCurrent(currentIndex());
    showCurrent();
}

void SetsPanel::showCurrent() {
    const std::optional<std::size_t> index = currentIndex();
    m_details->setVisible(index.has_value());
    m_remove->setEnabled(index.has_value());
    if (!index) {
        return;
    }
    const MonsterSet& set = m_document.level().monsters[*index];
    m_kind->setChoices(monsterChoicesOf(m_document));
    m_kind->showChoice(set.kind);
    showValue(*m_count, set.count);
    m_form->setProperties(set.properties);
    showWireFields(*m_form, m_document, {WireOwner::Kind::Set, *index});
    const int outdated = m_pack.levelsToUpdate(set);
    m_apply->setVisible(outdated > 0);
    m_apply->setText(tr("Apply to %n other level(s)", nullptr, outdated));
}

void SetsPanel::add() {
    m_document.edit(tr("Add a monster set"),
                    [this](Level& level) { level.monsters.push_back(newSet(m_document.schema())); });
    m_list->setCurrentRow(m_list->count() - 1);
    m_count->setFocus();
    m_count->selectAll();
}

void SetsPanel::remove() {
    if (const auto index = currentIndex()) {
        m_document.edit(tr("Remove a monster set"), [&](Level& level) {
            const std::set<int> channels = liveChannels(level, m_document.schema());
            level.monsters.erase(level.monsters.begin() + static_cast<std::ptrdiff_t>(*index));
            freeDeadChannels(level, m_document.schema(), channels);
        });
    }
}

void SetsPanel::change(const std::function<void(MonsterSet&)>& change, const QString& field) {
    const std::optional<std::size_t> index = currentIndex();
    if (!index) {
        return;
    }
    Level level = m_document.level();
    change(level.monsters[*index]);
    if (const Result<> complete = bringSpecies(level, m_document.schema(), m_document.packStock().species); !complete) {
        showCurrent();
        showError(this, tr("The set was not changed"), complete.error());
        return;
    }
    m_document.edit(
        tr("Monster set"), [&](Level& edited) { edited = std::move(level); },
        field.isEmpty() ? field : QString("sets.%1.%2").arg(*index).arg(field));
}

void SetsPanel::applyToPack() {
    const MonsterSet set = m_document.level().monsters[currentIndex().value()];
    const int count = m_pack.levelsToUpdate(set);
    m_list->setFocus();
    if (const Result<> applied = m_pack.applyToPack(set)) {
        Q_EMIT m_toolbox.noticed(
            tr("%n other level(s) changed. The pack's history keeps what they were.", nullptr, count));
    } else {
        showError(this, tr("No level was changed"), applied.error());
    }
}

} // namespace gridfire
