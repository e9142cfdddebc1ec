#include "app/desktop/matches/ScoresPage.h"

#include "gamecore/store/text/Translate.h"
#include "ui/play/PlayScreen.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QGridLayout>
#include <QListWidget>

namespace gridfire {
namespace {

QString joinedWords(const std::vector<Phrase>& words) {
    return shortened(translateAll(words).join(" · "), 120);
}

/// A profile that has been renamed takes its scores along.
QString nameOfScorer(const HighScore& score, const std::vector<Profile>& profiles) {
    const auto own = std::ranges::find(profiles, score.profile, &Profile::id);
    return own != profiles.end() && own->isNamed ? own->name : toQString(score.name);
}

void addScoreRow(QGridLayout& grid, int place, const QString& scorer, const QString& details, int points) {
    QLabel* name = makeLabel(shortened(scorer));
    QLabel* facts = makeLabel(details, "dim");
    name->setFont(fontOf(14));
    facts->setFont(fontOf(11, QFont::Normal));
    facts->setAlignment(Qt::AlignTop);
    for (QLabel* label : {name, facts}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    grid.addWidget(makeLabel(QString::number(place), "dim"), 2 * place, 0, 2, 1);
    grid.addWidget(name, 2 * place, 1);
    grid.addWidget(facts, (2 * place) + 1, 1);
    grid.addWidget(makeLabel(QLocale().toString(points), "heading"), 2 * place, 2, 2, 1, Qt::AlignRight);
    grid.setRowMinimumHeight((2 * place) + 1, 21);
}

} // namespace

ScoresPage::ScoresPage(const Game& game) : m_game(game.info()) {
    const QString title = tr("High scores of %1").arg(translate(m_game.title));
    Result<std::vector<HighScore>> all = loadHighScores();
    if (!all) {
        layOut(title, {BoxItem(makeWrappedLabel(translateSentence(all.error()), "alert"), 1, Qt::AlignTop)});
        setFocusProxy(findChild<QPushButton*>("back"));
        return;
    }
    m_all = std::move(*all);
    m_playerButton = makeButton("whose", {}, [this] { chooseNextPlayer(); });
    m_playerButton->setVisible(m_profiles.size() > 1);
    m_tables = new QListWidget;
    m_tables->setObjectName("tables");
    m_tables->setAccessibleName(tr("Tables"));
    m_tables->setProperty("role", "roomy");
    m_tables->setWordWrap(true);
    m_tables->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_row = makeRow({{makeColumn({m_playerButton, {m_tables, 1}}), 2}}, {.spacing = 12});
    layOut(title, {BoxItem(m_row, 1)});
    connect(m_tables, &QListWidget::currentRowChanged, this, &ScoresPage::showTable);
    listTables();
    focusFirst(m_lists.empty() ? findChild<QWidget*>("back") : m_tables);
}

void ScoresPage::chooseNextPlayer() {
    m_player = (m_player + 1) % (m_profiles.size() + 1);
    listTables();
}

void ScoresPage::listTables() {
    const Profile* player = m_player < m_profiles.size() ? &m_profiles[m_player] : nullptr;
    // A button reads & as the mark of a shortcut.
    m_playerButton->setText(
        tr("Scores of: %1").arg(player != nullptr ? QString(player->name).replace('&', "&&") : tr("everybody")) +
        "  ▸");
    std::vector<HighScore> shown = m_all;
    std::erase_if(shown, [&](const HighScore& score) { return player != nullptr && score.profile != player->id; });
    m_tables->clear();
    m_lists = scoreListsOf(shown, m_game);
    for (const ScoreList& list : m_lists) {
        QStringList lines{shortened(translate(titleOf(list.table, m_game))),
                          joinedWords(conditionsOf(list, m_lists, m_game))};
        lines.removeAll(QString());
        m_tables->addItem(lines.join('\n'));
    }
    m_tables->setCurrentRow(0);
    showTable();
}

void ScoresPage::showTable() {
    delete m_panel;
    m_panel = makePanel();
    m_panel->setObjectName("scores");
    m_row->addWidget(m_panel, 3);
    auto* grid = new QGridLayout(m_panel);
    grid->setContentsMargins(16, 12, 16, 12);
    grid->setVerticalSpacing(1);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(1, 1);
    if (const int row = m_tables->currentRow(); row < 0 || row >= std::ssize(m_lists)) {
        grid->addWidget(makeWrappedLabel(tr("Nobody has scored yet."), "dim"), 0, 0, 1, 3);
    } else {
        const ScoreList& list = m_lists[row];
        grid->addWidget(makeWrappedLabel(shortened(translate(titleOf(list.table, m_game)), 40), "heading"), 0, 0, 1, 3);
        grid->addWidget(makeWrappedLabel(joinedWords(conditionsOf(list, m_lists, m_game)), "dim"), 1, 0, 1, 3);
        for (int place = 0; const HighScore& score : list.scores | std::views::take(highScoresPerTable)) {
            addScoreRow(*grid, ++place, nameOfScorer(score, m_profiles), joinedWords(detailsOf(score, m_game)),
                        score.points);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

void keepHighScores(const PlayScreen& screen, const Catalog& catalog) {
    const GameInfo& game = screen.feed().game().info();
    const std::vector<HighScore> made =
        keepsScores(game) ? scoresOfRound(screen.feed(), catalog) : std::vector<HighScore>();
    if (made.empty()) {
        return;
    }
    if (const Result<> added = addHighScores(made); !added) {
        screen.panel()->setNote(ScoresPage::tr("The score was not kept: %1").arg(translate(added.error())));
        return;
    }
    std::vector<HighScore> table = loadHighScores().value_or(made);
    std::erase_if(table, [&](const HighScore& score) { return !score.table.isSameAs(made.front().table); });
    QStringList lines;
    for (int place = 1; const HighScore& score : table | std::views::take(highScoresPerTable)) {
        if (std::ranges::count(made, score) > 0) {
            lines.push_back(ScoresPage::tr("%1 is number %2 in the high scores of %3!")
                                .arg(toQString(score.name), QString::number(place),
                                     shortened(translate(titleOf(score.table, game)), 40)));
        }
        ++place;
    }
    if (!lines.isEmpty()) {
        screen.panel()->setNote(lines.join('\n'));
    }
}

} // namespace gridfire
