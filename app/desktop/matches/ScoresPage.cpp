#include "app/desktop/matches/ScoresPage.h"

#include "gamecore/present/HudModel.h"
#include "gamecore/store/matches/HighScores.h"
#include "gamecore/store/text/Translate.h"
#include "ui/play/PlayScreen.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QGridLayout>

namespace gridfire {
namespace {

std::vector<HighScore> tableOf(std::vector<HighScore> all, const GameInfo& game, const Keyword& table) {
    std::erase_if(all, [&](const HighScore& score) { return score.game != game.id || score.table != table.id; });
    return all;
}

QWidget* makeTable(const Keyword& table, const std::vector<HighScore>& scores) {
    QFrame* panel = makePanel();
    panel->setObjectName(toQString(table.id));
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(16, 12, 16, 12);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(translate(table.label), "heading"), 0, 0, 1, 3);
    grid->setRowMinimumHeight(0, 36);
    if (scores.empty()) {
        grid->addWidget(makeWrappedLabel(ScoresPage::tr("Nobody has scored yet."), "dim"), 1, 0, 1, 3);
    }
    for (int place = 1; const HighScore& score : scores | std::views::take(highScoresPerTable)) {
        QLabel* name = makeLabel(shortened(toQString(score.name)));
        QLabel* facts = makeLabel(ScoresPage::tr("%1 · %2").arg(shortened(toQString(score.level), 22),
                                                                QLocale().toString(score.date, QLocale::ShortFormat)),
                                  "dim");
        name->setFont(fontOf(14));
        facts->setFont(fontOf(11, QFont::Normal));
        for (QLabel* label : {name, facts}) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        grid->addWidget(makeLabel(QString::number(place), "dim"), 2 * place, 0, 2, 1);
        grid->addWidget(name, 2 * place, 1);
        grid->addWidget(facts, (2 * place) + 1, 1);
        grid->addWidget(makeLabel(QLocale().toString(score.points), "heading"), 2 * place, 2, 2, 1, Qt::AlignRight);
        grid->setRowMinimumHeight((2 * place) + 1, 22);
        facts->setAlignment(Qt::AlignTop);
        ++place;
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return panel;
}

} // namespace

ScoresPage::ScoresPage(const Game& game) {
    const QString title = tr("High scores of %1").arg(translate(game.info().title));
    if (const Result<std::vector<HighScore>> all = loadHighScores()) {
        auto* row = new QHBoxLayout;
        for (const Keyword& table : scoreTablesOf(game.info())) {
            row->addWidget(makeTable(table, tableOf(*all, game.info(), table)), 1);
        }
        layOut(title, {BoxItem(row, 1)});
    } else {
        layOut(title, {BoxItem(makeWrappedLabel(translateSentence(all.error()), "alert"), 1, Qt::AlignTop)});
    }
    setFocusProxy(findChild<QPushButton*>("back"));
}

void keepHighScores(const PlayScreen& screen) {
    const Feed& feed = screen.feed();
    const GameInfo& game = feed.game().info();
    if (scoreTablesOf(game).empty()) {
        return;
    }
    const Keyword& table = scoreTableOf(game, feed.level());
    std::vector<HighScore> made;
    for (const SeatState& seat : feed.scene().seats) {
        if (feed.controlsOf(seat.seat)) {
            made.push_back({game.id, table.id, pointsOf(seat.stats, game).value_or(0),
                            translate(nameOfSeat(seat.seat, feed.setup())).toStdString(),
                            shortened(toQString(feed.level().name)).toStdString(), QDate::currentDate()});
        }
    }
    if (const Result<> added = addHighScores(made); !added) {
        screen.panel()->setNote(ScoresPage::tr("The score was not kept: %1").arg(translate(added.error())));
        return;
    }
    QStringList lines;
    for (int place = 1; const HighScore& score : tableOf(loadHighScores().value_or(made), game, table)) {
        if (std::ranges::count(made, score) > 0) {
            lines.push_back(ScoresPage::tr("%1 is number %2 in the high scores of %3!")
                                .arg(toQString(score.name), QString::number(place), translate(table.label)));
        }
        ++place;
    }
    if (!lines.isEmpty()) {
        screen.panel()->setNote(lines.join('\n'));
    }
}

} // namespace gridfire
