#include "app/desktop/journal/JournalPage.h"

#include "app/desktop/campaign/ProfileDialog.h"
#include "app/desktop/campaign/Zoom.h"
#include "app/desktop/journal/BookView.h"
#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"

#include <QCheckBox>

namespace gridfire {

JournalPage::JournalPage(const Game& game, JournalPart part, const Catalog& catalog, const PlayContext& context)
    : m_game(game), m_catalog(catalog), m_context(context), m_part(part), m_content(new QWidget),
      m_title(makeLabel({}, "title")), m_book(new BookView(game)), m_note(makeWrappedLabel()),
      m_unlocksAll(new QCheckBox(tr("Unlock everything"))) {
    letTextsGrow(*this);
    m_note->setObjectName("journalNote");
    m_note->setAlignment(Qt::AlignCenter);
    QLayout* header = makePageHeader(this, m_title, [this] { Q_EMIT closed(); });
    header->setSpacing(8);
    for (const auto& [each, name] :
         {std::pair(JournalPart::Book, "book"), {JournalPart::Feats, "medal"}, {JournalPart::Scores, "trophy"}}) {
        header->addWidget(makeTab(each, name));
    }
    makeColumn({header, {m_book, 1}, makeFoot()}, {m_content, QMargins(20, 14, 20, 10), 8});
    makeColumn({m_content}, {this, QMargins()});
    refresh();
    focusFirst(m_book->ribbons());
}

QPushButton* JournalPage::makeTab(JournalPart part, const QString& name) {
    QPushButton* tab = makeButton(
        name, {},
        [this, part] {
            m_part = part;
            refresh();
        },
        "chip");
    tab->setCheckable(true);
    tab->setIcon(icon(name));
    return m_tabs[part] = tab;
}

QLayout* JournalPage::makeFoot() {
    m_ending = makeButton("ending", tr("The ending"), [this] { tell(StoryPage::Tale::Ending); });
    m_unlocksAll->setObjectName("unlockAll");
    m_unlocksAll->setProperty("role", "large");
    m_unlocksAll->setToolTip(
        tr("Opens every hero and item, and every page of the book. Achievements stay to be earned."));
    connect(m_unlocksAll, &QCheckBox::clicked, this, &JournalPage::setUnlocksAll);
    return makeRow({makeButton("opening", tr("The opening"), [this] { tell(StoryPage::Tale::Opening); }),
                    m_ending,
                    {m_note, 1},
                    m_unlocksAll,
                    makeButton("person", tr("Player…"), [this] { choosePlayer(); }),
                    makeButton("reset", tr("Reset…"), [this] { askToReset(); })},
                   {.spacing = 8});
}

void JournalPage::refresh() {
    const auto& journal = m_game.info().parts.get<part::Journal>();
    const Result<JournalRecord> stored = file().load();
    const JournalRecord record = stored.value_or(JournalRecord());
    int found = 0;
    std::size_t entries = 0;
    for (const BookChapter& chapter : journal.chapters) {
        found += record.countFoundIn(chapter);
        entries += chapter.entries.size();
    }
    const Profiles profiles;
    m_title->setText(tr("Journal of %1").arg(profiles.describe(profiles.current()).name));
    m_tabs[JournalPart::Book]->setText(tr("Book %1/%2").arg(found).arg(entries));
    m_tabs[JournalPart::Feats]->setText(
        tr("Achievements %1/%2").arg(record.countEarnedOf(journal.achievements)).arg(journal.achievements.size()));
    m_tabs[JournalPart::Scores]->setText(tr("High scores"));
    for (const auto& [part, tab] : m_tabs) {
        tab->setChecked(part == m_part);
    }
    m_unlocksAll->setChecked(record.unlocksAll);
    m_ending->setEnabled(record.hasSeenEnding || record.unlocksAll);
    m_ending->setToolTip(m_ending->isEnabled() ? QString() : tr("Win a run to read it"));
    m_note->setText(stored ? tr("Only runs with just the built-in rooms count.") : translateSentence(stored.error()));
    m_note->setStyleSheet("color: " + (stored ? colour::dim : colour::danger).name());
    if (m_part == JournalPart::Scores) {
        m_book->showSections(scoreSections(m_game.info()));
    } else {
        m_book->showSections(m_part == JournalPart::Book ? bookSections(journal, record)
                                                         : featSections(journal, record));
    }
}

void JournalPage::tell(StoryPage::Tale tale) {
    const QPointer<QWidget> opener = focusWidget();
    auto* story = new StoryPage(tale, m_game, std::vector<std::string>(m_game.info().seats.max), m_context);
    story->layOver(*this);
    story->setFocus();
    m_content->hide();
    connect(story, &Page::closed, this, [this, story, opener] {
        m_content->show();
        (opener ? opener.data() : m_book->ribbons())->setFocus();
        story->hide();
        story->deleteLater();
    });
}

void JournalPage::choosePlayer() {
    // A profile keeps a character of the first game, and heroes are chosen before each run.
    auto* dialog = new ProfileDialog(this, seatAt(0), *m_catalog.games().front());
    connect(dialog, &QDialog::finished, this, &JournalPage::refresh);
    dialog->open();
}

void JournalPage::setUnlocksAll(bool unlocksAll) {
    const Result<JournalRecord> changed =
        file().change([unlocksAll](JournalRecord& record) { record.unlocksAll = unlocksAll; });
    refresh();
    if (!changed) {
        showError(this, tr("The journal was not changed"), changed.error());
    }
}

void JournalPage::askToReset() {
    const Profile profile = Profiles().describe(Profiles().current());
    const auto reset = [this, id = profile.id] {
        const Result<> emptied = JournalFile(id, m_game.info()).reset();
        const Result<> done = emptied ? forgetHighScores(id, m_game.info().id) : emptied;
        refresh();
        if (!done) {
            showError(this, tr("Not everything was reset"), done.error());
        }
    };
    confirmLoss(this, tr("Reset everything"),
                tr("%1 loses the book, the achievements, the unlocks and the high scores of %2, and begins anew.")
                    .arg(profile.name, translate(m_game.info().title)),
                {"confirmReset", tr("Reset everything"), reset});
}

bool takeFirstOpening(const GameInfo& game) {
    bool isFirst = false;
    const auto tell = [&isFirst](JournalRecord& record) { isFirst = !std::exchange(record.hasSeenOpening, true); };
    // A journal that cannot be written would have it told before every run.
    return !game.parts.get<part::Journal>().opening.empty() && JournalFile(Profiles().current(), game).change(tell) &&
           isFirst;
}

} // namespace gridfire
