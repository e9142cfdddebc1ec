#include "app/desktop/playlist/PackSetupPage.h"

#include "app/desktop/setup/FootPanel.h"
#include "app/desktop/setup/LevelList.h"
#include "app/desktop/setup/MatchForm.h"
#include "app/desktop/setup/Players.h"
#include "gamecore/store/progress/PackMatches.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

PackSetupPage::PackSetupPage(const Playlist& playlist, const PlayContext& context)
    : PackSetupPage(playlist, tableOf(playlist), context) {}

PackSetupPage::PackSetupPage(const Playlist& playlist, std::pair<const Level*, int> table, const PlayContext& context)
    : SeatingPage(playlist.library().catalog().gameOf(*table.first), *table.first, table.second, context),
      m_playlist(playlist) {
    QWidget* levels = makeLevels();
    arrange(shortened(m_playlist.pack().name(), 48), levels, makeRules());
    connect(m_list, &QListWidget::currentRowChanged, this, &PackSetupPage::refresh);
    if (m_form != nullptr) {
        connect(m_form, &MatchForm::changed, this, &PackSetupPage::refresh);
    }
}

QWidget* PackSetupPage::makeLevels() {
    const Result<PackProgress> loaded = PackProgress::load();
    const PackProgress progress = loaded.value_or(PackProgress());
    m_firstLeft = m_playlist.firstLevelLeft(progress);
    m_list = new LevelList(m_playlist.levels(), m_playlist.library().catalog());
    m_list->setMarks(m_playlist.marks(progress));
    if (!m_playlist.isDeck()) {
        m_list->offerChoice(m_playlist.size());
        m_list->setCurrentRow(m_firstLeft);
    }
    m_startOver = makeButton("startOver", tr("Begin at the first level"), [this] {
        m_list->setCurrentRow(0);
        startButton()->setFocus();
    });

    auto* side = new QWidget;
    side->setFixedWidth(m_list->minimumWidth());
    QVBoxLayout* column = makeColumn({{m_list, 1}, m_startOver}, {side, QMargins(), 6});
    const auto warn = [column](const QString& name, const QString& text, const QStringList& details) {
        constexpr int maxLetters = 150;
        constexpr int maxDetails = 20;
        QLabel* label = makeWrappedLabel(shortened(text, maxLetters), "alert");
        label->setObjectName(name);
        label->setToolTip(plainToolTip(details.mid(0, maxDetails).join('\n')));
        column->addWidget(label);
    };
    if (const QStringList causes = translateAll(m_playlist.leftOut()); !causes.isEmpty()) {
        const QString text = tr("%n level(s) left out: %1", nullptr, static_cast<int>(causes.size()));
        warn("leftOut", text.arg(causes.join(" · ")), causes);
    }
    if (!loaded) {
        const QString cause = translate(loaded.error());
        warn("noProgress", tr("Your progress cannot be read: %1").arg(cause), {cause});
    }
    return side;
}

QWidget* PackSetupPage::makeRules() {
    m_foot = new FootPanel(startButton());
    const std::vector<const Game*> games = m_playlist.games();
    if (m_playlist.isDeck() || (games.size() == 1 && m_playlist.size() > 1)) {
        m_form = new MatchForm(*games.front(), m_playlist.levels(), m_playlist.library());
        m_form->offerPlayingThrough();
        m_form->offerRun();
        m_foot->setMiddle(m_form, m_form->isTall());
    } else {
        const QString description = shortened(descriptionOf(m_playlist.pack()), 160);
        const QString how = tr("Each level is played once, in order.");
        auto* words = new QWidget;
        makeColumn({stretch(), makeWrappedLabel(how, "heading"), makeWrappedLabel(description, "dim"), stretch()},
                   {words, QMargins()});
        m_foot->setMiddle(words, false);
    }
    return m_foot;
}

int PackSetupPage::firstLevel() const {
    return m_playlist.isDeck() ? 0 : std::max(m_list->currentRow(), 0);
}

void PackSetupPage::remember() const {
    SeatingPage::remember();
    // A pack always begins with each level once, and must not make that the choice for the game's other matches.
    if (m_form != nullptr) {
        m_form->remember(false);
    }
}

MatchSetup PackSetupPage::matchSetup() const {
    const Seed seed = context().newSeed();
    MatchSetup chosen = seated(m_form != nullptr ? m_form->setup(seed) : MatchSetup());
    // Without any seat the match is refused, and says why.
    if (chosen.seats.empty()) {
        return {.levels = {m_playlist.levels()[firstLevel()]}};
    }
    MatchSetup setup = matchAt(m_playlist, beginPlaythrough(m_playlist, firstLevel(), chosen));
    setup.setSeed(m_playlist.gameAt(firstLevel()).info(), seed);
    applyProfiles(setup, m_playlist.gameAt(firstLevel()).info());
    if (m_playlist.isDeck()) {
        setup.levels = std::move(chosen.levels);
        setup.seed = chosen.seed;
    }
    return setup;
}

void PackSetupPage::refresh() {
    const int first = firstLevel();
    m_foot->showLevel(m_playlist.levels()[first], m_playlist.gameAt(first));
    if (m_form != nullptr) {
        m_form->choice().setHasTeams(teams().hasTeammates());
    }
    const QString later = first == m_firstLeft ? tr("Go on with level %1") : tr("Start at level %1");
    startButton()->setText(first == 0 ? tr("Start the pack") : later.arg(first + 1));
    m_startOver->setVisible(first > 0);

    const MatchSetup table = seated(m_form != nullptr && !m_playlist.isDeck() ? m_form->setup(0) : MatchSetup());
    showHint(table.seats.empty() ? seatsMissing(1) : QString());
    m_list->setNotes(table.seats.empty() ? std::vector<std::vector<Phrase>>(m_playlist.size())
                                         : forecastPack(m_playlist, beginPlaythrough(m_playlist, first, table)));
}

} // namespace gridfire
