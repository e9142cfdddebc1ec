#include "editor/monsters/MonsterWorkshop.h"

#include "editor/monsters/MonsterChoices.h"
#include "editor/monsters/MonsterStage.h"
#include "editor/panels/PictureList.h"
#include "editor/panels/PropertyForm.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QShortcut>

namespace gridfire {
namespace {

constexpr int speciesPictureSide = 36;

QString nameOfSpecies(const OwnSpecies& species) {
    const auto name = propertyOr<std::string>(species.properties, nameKey, {});
    return toQString(name.empty() ? species.id : name);
}

} // namespace

MonsterWorkshop::MonsterWorkshop(QWidget* parent, LevelDocument& document, PackMonsters& pack, const std::string& id)
    : QDialog(parent), m_document(document), m_pack(pack), m_list(new QListWidget),
      m_form(new PropertyForm(document.schema().speciesProperties, adviserOf(document.game(), PropertyList::Species))),
      m_stage(new MonsterStage(document.game())),
      m_advice(makeWrappedLabel(tr("This level has no monster of your own yet. Choose New to make one."), "dim")),
      m_news(makeWrappedLabel({}, "dim")),
      m_duplicate(
          makeButton("duplicateSpecies", tr("Duplicate"), [this] { add(*current(), nameOfSpecies(*current())); })),
      m_remove(makeButton("deleteSpecies", tr("Delete"), [this] { askToRemove(); })),
      m_apply(makeButton("applySpecies", {}, [this] { applyToPack(); })), m_place(makeButton(
                                                                              "placeSpecies", tr("Place it"),
                                                                              [this] {
                                                                                  Q_EMIT placeRequested(current()->id);
                                                                                  accept();
                                                                              },
                                                                              "primary")),
      m_details(makeDetails()) {
    setObjectName("monsterWorkshop");
    setWindowTitle(tr("Monster workshop"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_news->setObjectName("speciesNews");
    m_advice->setAlignment(Qt::AlignCenter);
    makeColumn(
        {{makeRow({makeListColumn(), {m_advice, 1}, {m_details, 1}}, {.spacing = 12}), 1},
         makeRow({{m_news, 1}, m_apply, m_place, makeButton("closeWorkshop", tr("Close"), [this] { accept(); })})},
        {this});
    // Enter in a field must not press a button.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(990, 590);

    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &document, &LevelDocument::undo);
    auto* redo = new QShortcut(this);
    redo->setKeys({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    connect(redo, &QShortcut::activated, &document, &LevelDocument::redo);
    connect(m_list, &QListWidget::currentRowChanged, this, &MonsterWorkshop::showCurrent);
    connect(m_form, &PropertyForm::edited, this,
            [this](const PropertySpec& /*spec*/, const Properties& properties, const QString& field) {
                change(properties, field);
            });
    connect(&document, &LevelDocument::detailsChanged, this, &MonsterWorkshop::showAll);
    connect(&pack, &PackMonsters::refreshed, this, &MonsterWorkshop::showAll);
    showAll();
    if (const OwnSpecies* first = findById(m_species, id)) {
        m_list->setCurrentRow(static_cast<int>(first - m_species.data()));
    }
}

QLayout* MonsterWorkshop::makeListColumn() {
    m_list->setObjectName("species");
    m_list->setAccessibleName(tr("Own monsters"));
    m_list->setProperty("role", "roomy");
    m_list->setIconSize({speciesPictureSide, speciesPictureSide});
    m_list->setFixedWidth(180);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* create = makeButton("newSpecies", tr("New"), [this] { addNew(); });
    create->setIcon(icon("plus"));
    m_duplicate->setIcon(icon("duplicate"));
    m_remove->setIcon(icon("delete"));
    return makeColumn({{m_list, 1}, create, m_duplicate, m_remove});
}

QWidget* MonsterWorkshop::makeDetails() {
    auto* content = new QWidget;
    makeColumn({m_form, stretch(1)}, {content, QMargins(0, 0, 8, 0)});
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(content->minimumSizeHint().width() + 14);
    QLayout* caption = makeRow({{makeWrappedLabel(tr("A bot meets it here, under the game's own rules."), "dim"), 1},
                                makeButton("restartStage", tr("Again"), [this] { m_stage->restart(); }, "small")});
    auto* details = new QWidget;
    makeRow({{area, 1}, {makeColumn({{m_stage, 1}, caption}), 1}}, {details, QMargins()});
    return details;
}

const OwnSpecies* MonsterWorkshop::current() const {
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_species) ? &m_species[row] : nullptr;
}

void MonsterWorkshop::showAll() {
    const std::shared_ptr<const Theme> theme = Theme::ofLevel(m_document.game(), m_document.level());
    const int row = m_list->currentRow();
    m_species = m_document.knownSpecies();
    {
        const QSignalBlocker blocker(m_list);
        m_list->clear();
        for (const OwnSpecies& species : m_species) {
            const bool isOwn = findById(m_document.level().species, species.id) != nullptr;
            const QString name = shortened(nameOfSpecies(species));
            setPicture(
                *new QListWidgetItem(isOwn ? name : tr("%1 (in the pack)").arg(name), m_list),
                pictureOf({species.id}, m_document.game(), *theme, speciesPictureSide, devicePixelRatio(), {species}));
        }
        m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
    }
    m_form->setMonsters(monsterChoicesOf(m_document));
    m_form->drawPictures(theme);
    showCurrent();
}

void MonsterWorkshop::showCurrent() {
    const OwnSpecies* species = current();
    const int outdated = species != nullptr ? m_pack.levelsToUpdate(*species) : 0;
    m_advice->setVisible(species == nullptr);
    m_details->setVisible(species != nullptr);
    m_duplicate->setEnabled(species != nullptr);
    m_place->setEnabled(species != nullptr);
    m_remove->setEnabled(species != nullptr && findById(m_document.level().species, species->id) != nullptr);
    m_apply->setVisible(outdated > 0);
    m_apply->setText(tr("Apply to %n other level(s)", nullptr, outdated));
    if (species != nullptr) {
        m_form->setProperties(species->properties);
        Level needed{.monsters = {{species->id}}};
        std::ignore = bringSpecies(needed, m_document.schema(), m_species);
        m_stage->present(species->id, needed.species, m_document.level());
    }
}

void MonsterWorkshop::commit(Level level, const std::string& id, const QString& undoText, const QString& field) {
    // A set stands for the species while it is brought in, so that one limit holds for every way in.
    level.monsters.push_back({id});
    const std::vector<OwnSpecies> stock = unitedSpecies(m_species, m_document.packStock().species);
    if (const Result<> complete = bringSpecies(level, m_document.schema(), stock); !complete) {
        showAll();
        m_news->setText(translateSentence(complete.error()));
        return;
    }
    level.monsters.pop_back();
    m_news->clear();
    m_document.edit(undoText, [&](Level& edited) { edited = std::move(level); }, field);
    m_list->setCurrentRow(static_cast<int>(findById(m_species, id) - m_species.data()));
}

void MonsterWorkshop::add(OwnSpecies species, const QString& name) {
    // Cutting the name leaves room for a number within its limit.
    constexpr int maxStemLength = 50;
    QString freeName = name;
    for (int number = 2; std::ranges::count(m_species, freeName, nameOfSpecies) > 0; ++number) {
        freeName = QString("%1 %2").arg(shortened(name, maxStemLength), QString::number(number));
    }
    species.properties[nameKey] = freeName.toStdString();
    species.id = speciesIdFor(freeName.toStdString(), m_document.schema(), m_species);
    m_species.push_back(species);
    commit(m_document.level(), species.id, tr("New monster"));
    auto* nameField = m_form->findChild<QLineEdit*>(nameKey);
    nameField->setFocus();
    nameField->selectAll();
}

void MonsterWorkshop::addNew() {
    OwnSpecies species;
    for (const PropertySpec& spec : m_document.schema().speciesProperties) {
        if (spec.required) {
            species.properties[spec.key] = spec.fallback();
        } else if (std::holds_alternative<ColourType>(spec.type)) {
            // Steps of the golden angle keep the tints of a level's monsters far apart.
            constexpr int goldenAngle = 137;
            const int hue = (30 + (goldenAngle * static_cast<int>(m_species.size()))) % 360;
            species.properties[spec.key] = QColor::fromHsv(hue, 220, 255).name().toStdString();
        }
    }
    add(std::move(species), tr("Monster"));
}

void MonsterWorkshop::change(const Properties& properties, const QString& field) {
    if (current() == nullptr) {
        return;
    }
    OwnSpecies& species = m_species[m_list->currentRow()];
    const bool isRenamed = nameOfSpecies({{}, properties}) != nameOfSpecies({{}, species.properties});
    species.properties = properties;
    std::string id = species.id;
    Level level = m_document.level();
    std::ranges::replace(level.species, id, species, &OwnSpecies::id);
    // The pack's other levels know a species by its id, so that follows the name only until one of them has it.
    if (isRenamed && findById(m_document.packStock().species, id) == nullptr) {
        std::vector<OwnSpecies> others = m_species;
        others.erase(others.begin() + m_list->currentRow());
        id = speciesIdFor(propertyOr<std::string>(properties, nameKey, {}), m_document.schema(), others);
        changeSpeciesId(level, m_document.schema(), species.id, id);
    }
    commit(std::move(level), id, tr("Change a monster"),
           field.isEmpty() ? field : QString("species.%1.%2").arg(m_list->currentRow()).arg(field));
}

void MonsterWorkshop::askToRemove() {
    const auto remove = [this, id = current()->id] {
        m_document.edit(tr("Delete a monster"), [&](Level& level) { removeSpecies(level, m_document.schema(), id); });
    };
    const int uses = usesOfSpecies(m_document.level(), m_document.schema(), current()->id);
    if (uses == 0) {
        remove();
        return;
    }
    ask(this, tr("Delete a monster"),
        tr("This level uses \"%1\" %n time(s). Its objects and sets go with it, and whatever made or summoned it makes "
           "the usual monster instead. Undo brings everything back.",
           nullptr, uses)
            .arg(shortened(nameOfSpecies(*current()))),
        {{"deleteUsedSpecies", tr("Delete"), remove}});
}

void MonsterWorkshop::applyToPack() {
    const int count = m_pack.levelsToUpdate(*current());
    m_list->setFocus();
    if (const Result<> applied = m_pack.applyToPack(*current())) {
        m_news->setText(tr("%n other level(s) changed. The pack's history keeps what they were.", nullptr, count));
    } else {
        showError(this, tr("No level was changed"), applied.error());
    }
}

} // namespace gridfire
