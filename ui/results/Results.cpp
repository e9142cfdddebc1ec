#include "ui/results/Results.h"

#include "gamecore/present/ResultModel.h"
#include "gamecore/store/text/Translate.h"
#include "ui/play/MenuPanel.h"
#include "ui/results/MissionScore.h"
#include "ui/results/Podium.h"
#include "ui/results/RunSummary.h"
#include "ui/results/Tables.h"
#include "ui/style/Widgets.h"
#include "ui/theme/SceneTheme.h"

#include <QHBoxLayout>
#include <QLocale>

#include <ranges>

namespace gridfire {
namespace {

/// A team dances together, and so does a mission's party. Of several who share a match, it is the first.
Podium* podiumOf(const ResultModel& model, const std::optional<MissionResult>& mission, const Theme& theme) {
    std::vector<Podium::Dancer> dancers;
    for (const ResultModel::Side& side : model.winners | std::views::take(mission ? maxSeats : 1)) {
        for (const HudModel::Card& card : side.members) {
            dancers.push_back({card.portrait, card.team});
        }
    }
    const bool isGrand = mission ? std::ranges::all_of(mission->stars, &MissionResult::Star::isEarned)
                                 : model.verdict.kind == Verdict::Kind::MatchWon;
    return new Podium(theme, std::move(dancers), translate(model.winners.front().memberNames.value_or(Phrase())),
                      isGrand);
}

} // namespace

QString resultTitle(const Feed& feed) {
    const ResultModel model = ResultModel::of(feed);
    if (model.verdict.headline) {
        return translate(*model.verdict.headline);
    }
    QStringList names;
    for (const ResultModel::Side& winner : model.winners) {
        names.push_back(translate(winner.name));
    }
    const auto count = static_cast<int>(names.size());
    switch (model.verdict.kind) {
    case Verdict::Kind::Unfinished:
        return MenuPanel::tr("The players left here");
    case Verdict::Kind::Draw:
        return MenuPanel::tr("A draw!");
    case Verdict::Kind::Lost:
        return MenuPanel::tr("Round lost");
    case Verdict::Kind::RoundWon:
        return MenuPanel::tr("%1 wins the round!", nullptr, count).arg(QLocale().createSeparatedList(names));
    case Verdict::Kind::MatchWon:
        break;
    }
    return MenuPanel::tr("%1 wins the match!", nullptr, count).arg(QLocale().createSeparatedList(names));
}

QWidget* makeResults(const Feed& feed, Metronome::Time time, const QStringList& news) {
    auto* results = new QWidget;
    auto* row = new QHBoxLayout(results);
    row->setContentsMargins(0, 0, 0, 6);
    row->setSpacing(14);
    const ResultModel model = ResultModel::of(feed);
    const std::shared_ptr<const Theme> theme = themeOfScene(feed);
    const std::optional<MissionResult> mission = MissionResult::of(feed);
    std::optional<RunResult> run = RunResult::of(feed);
    if (!model.winners.empty() && !run) {
        Podium* podium = podiumOf(model, mission, *theme);
        row->addWidget(podium);
        if (time == Metronome::Time::Real) {
            podium->celebrate();
        }
    }
    if (mission) {
        row->addWidget(makeMissionScore(*mission, time, news));
        return results;
    }
    auto* column = new QVBoxLayout;
    column->addStretch();
    const std::optional<BattleSummary> summary = BattleSummary::of(feed);
    if (run) {
        column->addWidget(new RunSummary(std::move(*run), feed.game()));
    } else {
        column->addWidget(summary ? makeSummary(*summary, model.winsNeeded, *theme, time)
                                  : makeStandings(model, *theme));
    }
    if (!model.notes.empty()) {
        QLabel* notes = makeWrappedLabel(translateAll(model.notes).join(" · "), "dim");
        notes->setAlignment(Qt::AlignHCenter);
        column->addWidget(notes);
    }
    column->addStretch();
    row->addLayout(column);
    return results;
}

} // namespace gridfire
