#include "editor/workshop/CampaignBar.h"

#include "editor/workshop/LevelStrip.h"
#include "editor/workshop/WatchedPack.h"
#include "gamecore/store/io/FormatError.h"
#include "gamecore/store/io/TextDecoding.h"
#include "gamecore/store/library/PackChanges.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridfire {
namespace {

Result<> storeStoryline(WatchedPack& pack, const std::function<void(Storyline&, const QStringList&)>& change) {
    const Result<QString> stored = changeStoryline(pack.library(), pack.path(), change);
    pack.sync();
    return stored ? Result<>() : failure(stored.error());
}

QPlainTextEdit* makeStoryField(const QString& name, const std::string& text) {
    auto* field = new QPlainTextEdit(toQString(text));
    field->setObjectName(name);
    field->setTabChangesFocus(true);
    field->setMinimumSize(420, 110);
    field->setPlaceholderText(CampaignBar::tr("A few lines. A blank line begins a new page."));
    return field;
}

/// Puts the world in the place of the one that begins at `oldFirst`, or adds it if there is none.
void placeWorld(Storyline& storyline, const QStringList& levels, const QString& oldFirst, const CampaignWorld& world) {
    std::vector<CampaignWorld>& worlds = storyline.worlds;
    std::erase_if(worlds, [&](const CampaignWorld& each) { return each.first == oldFirst; });
    if (const auto other = std::ranges::find(worlds, world.first, &CampaignWorld::first); other != worlds.end()) {
        throw FormatError(phrase("Workshop", "the world \"%1\" begins at that level").arg(excerptOf(other->name)));
    }
    worlds.push_back(world);
    std::ranges::stable_sort(
        worlds, {}, [&](const CampaignWorld& each) { return static_cast<size_t>(levels.indexOf(each.first)); });
    // The levels before the first world would otherwise be part of it.
    if (worlds.front() == world && !levels.isEmpty() && world.first != levels.front()) {
        worlds.insert(worlds.begin(),
                      {.name = CampaignBar::tr("World %1").arg(1).toStdString(), .first = levels.front()});
    }
}

} // namespace

CampaignBar::CampaignBar(WatchedPack& pack, LevelStrip& strip) : m_pack(pack), m_strip(strip) {
    setObjectName("campaignBar");
    makeRow({}, {this, QMargins(6, 6, 10, 2), 6});
    m_beginWorld =
        addCommand("beginWorld", tr("Begin a &world here…"), tr("The selected level becomes the first of a new world."),
                   &CampaignBar::askToBeginWorld);
    m_editWorld = addCommand("editWorld", tr("Edit its world…"),
                             tr("Changes the name, the story or the first level of the selected level's world."),
                             &CampaignBar::askToEditWorld);
    m_optional = addCommand("optional", tr("Optional"),
                            tr("An optional level branches off the path, and nobody has to clear it."),
                            &CampaignBar::toggleOptional);
    m_story = addCommand("story", tr("Opening and ending…"), tr("What players read before and after the campaign."),
                         &CampaignBar::askForStory);
    m_optional->setCheckable(true);
    static_cast<QHBoxLayout*>(layout())->addStretch(1);
    connect(&pack, &WatchedPack::changed, this, &CampaignBar::refresh);
    connect(strip.selectionModel(), &QItemSelectionModel::selectionChanged, this, &CampaignBar::refresh);
    refresh();
}

QAction* CampaignBar::addCommand(const QString& name, const QString& text, const QString& help,
                                 void (CampaignBar::*act)()) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setWhatsThis(help);
    connect(action, &QAction::triggered, this, act);
    QPushButton* button = makeButton(name, QString(text).remove('&'), [action] { action->trigger(); });
    button->setToolTip(plainToolTip(help));
    connect(action, &QAction::changed, button, [action, button] {
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    });
    layout()->addWidget(button);
    return action;
}

void CampaignBar::refresh() {
    const bool isCampaign = m_pack.availability() && m_pack.entry().info.play == PlayStyle::Campaign;
    const Chapters& chapters = m_pack.chapters();
    std::vector<int> rows = m_strip.selectedRows();
    std::erase_if(rows, [&](int row) { return !isCampaign || row >= std::ssize(chapters.isOptional); });
    const Chapters::Chapter* chapter = rows.empty() ? nullptr : &chapters.all[chapters.chapterOf(rows.front())];
    m_beginWorld->setEnabled(chapter != nullptr && (!chapter->world || chapter->begin != rows.front()));
    m_editWorld->setEnabled(chapter != nullptr && chapter->world);
    m_optional->setEnabled(!rows.empty());
    m_optional->setChecked(!rows.empty() &&
                           std::ranges::all_of(rows, [&](int row) { return chapters.isOptional[row]; }));
    m_story->setEnabled(isCampaign);
}

void CampaignBar::askToBeginWorld() {
    askAboutWorld({}, m_strip.selectedRows().front());
}

void CampaignBar::askToEditWorld() {
    const Chapters::Chapter& chapter =
        m_pack.chapters().all[m_pack.chapters().chapterOf(m_strip.selectedRows().front())];
    askAboutWorld(chapter.world, chapter.begin);
}

void CampaignBar::askAboutWorld(std::optional<int> index, int row) {
    const PackEntry& pack = m_pack.entry();
    const CampaignWorld old = index ? pack.info.storyline.worlds[*index] : CampaignWorld();
    auto* name = new QLineEdit(toQString(old.name));
    name->setObjectName("worldName");
    name->setMaxLength(Storyline::maxNameLetters);
    QPlainTextEdit* story = makeStoryField("worldStory", old.story);
    auto* first = new QComboBox;
    first->setObjectName("worldFirst");
    for (const LibraryEntry& level : pack.levels) {
        first->addItem(QString::number(first->count() + 1) + ". " + shortened(level.name, 40),
                       pack.listedPathOf(level));
    }
    first->setCurrentIndex(row);

    auto* form = new QFormLayout;
    form->addRow(tr("Name"), name);
    form->addRow(tr("Story"), story);
    form->addRow(tr("Begins at"), first);
    form->addRow(makeWrappedLabel(tr("On the map, a world has the look and the tune of most of its levels."), "dim"));
    const auto store = [this, old, name, story, first] {
        const CampaignWorld world{name->text().trimmed().toStdString(), story->toPlainText().trimmed().toStdString(),
                                  first->currentData().toString(), old.unknown};
        const auto place = [&](Storyline& storyline, const QStringList& levels) {
            placeWorld(storyline, levels, old.first, world);
        };
        return world.name.empty() ? failure(phrase("Workshop", "a world needs a name")) : storeStoryline(m_pack, place);
    };
    auto* dialog = new FormDialog(window(), index ? tr("Edit the world") : tr("New world"), form,
                                  index ? tr("Save") : tr("Make the world"), store);
    if (index) {
        QPushButton* remove = makeButton("delete", tr("Remove the world, and keep its levels"), [this, old, dialog] {
            const Result<> removed = storeStoryline(m_pack, [&](Storyline& storyline, const QStringList& /*levels*/) {
                std::erase(storyline.worlds, old);
            });
            removed ? dialog->reject() : showError(dialog, tr("The pack cannot be changed"), removed.error());
        });
        remove->setAutoDefault(false);
        form->addRow(remove);
    }
    name->setFocus();
    dialog->open();
}

void CampaignBar::toggleOptional() {
    const bool isOptional = m_optional->isChecked();
    QStringList chosen;
    for (const int row : m_strip.selectedRows()) {
        chosen.push_back(m_pack.entry().listedPathOf(m_pack.entry().levels[row]));
    }
    const Result<> stored = storeStoryline(m_pack, [&](Storyline& storyline, const QStringList& levels) {
        const Chapters chapters = chaptersOf(storyline, levels);
        const QSet<QString> changed(chosen.cbegin(), chosen.cend());
        storyline.optional.clear();
        for (int place = 0; place < levels.size(); ++place) {
            if (changed.contains(levels[place]) ? isOptional : chapters.isOptional[place]) {
                storyline.optional.push_back(levels[place]);
            }
        }
    });
    refresh();
    if (!stored) {
        showError(window(), tr("The pack cannot be changed"), stored.error());
    }
}

void CampaignBar::askForStory() {
    QPlainTextEdit* opening = makeStoryField("opening", m_pack.entry().info.storyline.opening);
    QPlainTextEdit* ending = makeStoryField("ending", m_pack.entry().info.storyline.ending);
    QLayout* form = makeColumn({makeLabel(tr("The opening is told before the first level.")),
                                {opening, 1},
                                makeLabel(tr("The ending is told after the last required one.")),
                                {ending, 1}});
    auto* dialog = new FormDialog(window(), tr("Opening and ending"), form, tr("Save"), [this, opening, ending] {
        return storeStoryline(m_pack, [&](Storyline& storyline, const QStringList& /*levels*/) {
            storyline.opening = opening->toPlainText().trimmed().toStdString();
            storyline.ending = ending->toPlainText().trimmed().toStdString();
        });
    });
    opening->setFocus();
    dialog->open();
}

} // namespace gridfire
