#include "editor/playtest/DeathScreen.h"

#include "gamecore/store/text/Translate.h"
#include "ui/board/PlayView.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

/// This is longer than a fuse, so that the bomb is seen being laid.
constexpr int leadUpTicks = 5 * ticksPerSecond;
constexpr int leadUpMoves = 3;

} // namespace

Result<DeathScreen*> DeathScreen::open(DeathReplay played, const PlaytestRun& run, const RecordedDeath& recorded,
                                       const PlayContext& context) {
    // The seats get the names that the playtest's charts give them.
    for (const Seat seat : played.replay.setup.seats) {
        played.replay.setup.names[seat] = tr("Start %1").arg(run.startNumberOf(seat)).toStdString();
    }
    for (RecordedRound& round : played.replay.rounds) {
        round.number = recorded.round;
    }
    Result<std::unique_ptr<ReplayFeed>> opened = ReplayFeed::open(std::move(played.replay), *run.game);
    if (!opened) {
        return failure(opened.error());
    }
    return new DeathScreen(std::move(*opened), played.position, recorded, context);
}

DeathScreen::DeathScreen(std::unique_ptr<ReplayFeed> replayFeed, int position, RecordedDeath recorded,
                         const PlayContext& context)
    : ReplayScreen(std::move(replayFeed), context), m_recorded(std::move(recorded)), m_deathPosition(position) {
    const Death& death = m_recorded.death;
    view().framing().setCamera(feed().game().info().camera, {death.seat});
    view().framing().watch(QRectF(death.cell.x, death.cell.y, 1, 1).marginsAdded(QMarginsF() + 2));
    QPushButton* again = makeButton("replay", {}, [this] { goToLeadUp(); });
    again->setToolTip(tr("See the death again"));
    again->setAccessibleName(again->toolTip());
    addToBar(again);
    setHint(tr("Space: pause · F5: back to the editor"));
    goToLeadUp();
}

void DeathScreen::goToLeadUp() {
    seek(m_deathPosition - (isTurnBased() ? leadUpMoves : leadUpTicks));
    setPlaying(true);
}

void DeathScreen::frameShown() {
    ReplayScreen::frameShown();
    const Death& death = m_recorded.death;
    const QString name = toQString(feed().setup().names[death.seat]);
    const Keyword* fate = feed().game().info().findFate(death.fate);
    const QString cause = fate != nullptr ? translate(fate->label) : toQString(death.fate);
    // A move has not killed until its beam is seen to land.
    const int stepsLeft = m_deathPosition - replay().position() + (view().hasLanded() ? 0 : 1);
    Captions captions{.tags = {{centreOf(death.cell), stepsLeft > 0 ? tr("Dies here") : cause, colour::danger}}};
    const auto seat = std::ranges::find(feed().scene().seats, death.seat, &SeatState::seat);
    if (stepsLeft > 0 && seat != feed().scene().seats.end()) {
        captions.tags.push_back({seat->position, name, view().theme().teamColour(seat->team)});
    }
    const QString when = stepsLeft <= 0  ? tr("%1 died at [%2, %3]").arg(name).arg(death.cell.x).arg(death.cell.y)
                         : isTurnBased() ? tr("%1 dies in %n move(s)", nullptr, stepsLeft).arg(name)
                                         : tr("%1 dies in %n second(s)", nullptr, secondsBegun(stepsLeft)).arg(name);
    captions.footnote = QStringList{tr("Round %1").arg(m_recorded.round), when, cause}.join(" · ");
    view().setCaptions(std::move(captions));
}

} // namespace gridfire
