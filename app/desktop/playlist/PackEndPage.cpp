#include "app/desktop/playlist/PackEndPage.h"

#include "app/desktop/setup/LevelList.h"
#include "gamecore/model/parts/Battles.h"
#include "gamecore/present/Cast.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/present/Looks.h"
#include "gamecore/store/progress/PackMatches.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/theme/Theme.h"

#include <QLocale>

#include <ranges>

namespace gridfire {
namespace {

constexpr int maxStandingsShown = 4;

/// Returns the seats that were taken or have won something, with the leader first. It is empty if nobody has won.
std::vector<Seat> standingsOf(const Playthrough& playthrough) {
    std::vector<Seat> seats;
    for (const Seat seat : firstSeats(maxSeats)) {
        if (playthrough.seats.contains(seat) || playthrough.wins[seat] > 0) {
            seats.push_back(seat);
        }
    }
    std::ranges::stable_sort(seats, std::greater{}, [&](Seat seat) { return playthrough.wins[seat]; });
    const bool isContest = seats.size() > 1 && playthrough.wins[seats.front()] > 0;
    return isContest ? seats : std::vector<Seat>();
}

/// A seat that nobody took was played by a bot that joined in.
QString nameInPack(Seat seat, const Playthrough& playthrough) {
    const bool isBot = playthrough.bots[seat] || !playthrough.seats.contains(seat);
    return translate(nameOfSeat(seat, playthrough.names[seat], isBot));
}

QString verdictOn(const Playthrough& playthrough, const std::vector<Seat>& standings) {
    QStringList names;
    for (const Seat seat : standings) {
        if (playthrough.wins[seat] == playthrough.wins[standings.front()]) {
            names.push_back(nameInPack(seat, playthrough));
        }
    }
    if (names.isEmpty()) {
        return PackEndPage::tr("That was the last level!");
    }
    return names.size() == 1 ? PackEndPage::tr("%1 wins the pack!").arg(names.front())
                             : PackEndPage::tr("%1 share the pack!").arg(QLocale().createSeparatedList(names));
}

QLabel* makeCentredLabel(const QString& text, const char* role) {
    QLabel* label = makeWrappedLabel(text, role);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QLayout* makeStandings(const Playlist& playlist, const Playthrough& playthrough, const std::vector<Seat>& standings,
                       qreal pixelRatio) {
    const Level& table = *tableOf(playlist).first;
    const Game& game = playlist.library().catalog().gameOf(table);
    MatchSetup setup{.seats = playthrough.seats};
    setup.teams = playthrough.teams;
    setup.characters = playthrough.characters;
    const Cast cast(game.info(), setup, {});
    const bool hasFreeTeams = game.info().parts.find<part::FreeTeams>() != nullptr;
    QHBoxLayout* row = makeRow({stretch(1)}, {.spacing = 18});
    for (const Seat seat : standings | std::views::take(maxStandingsShown)) {
        const int wins = playthrough.wins[seat];
        const bool leads = wins == playthrough.wins[standings.front()];
        const int team = hasFreeTeams && setup.teams[seat] > 0 ? setup.teams[seat] : game.teamOf(table, seat);
        QLabel* picture = makeLabel();
        picture->setPixmap(Theme::of(game).picture(cast.lookOf(seat, look::player), leads ? "victory" : "idle",
                                                   leads ? 104 : 72, pixelRatio, team > 0 ? team : numberOf(seat)));
        row->addLayout(makeColumn({stretch(1),
                                   {picture, 0, Qt::AlignHCenter},
                                   {makeLabel(nameInPack(seat, playthrough), "heading"), 0, Qt::AlignHCenter},
                                   {makeLabel(PackEndPage::tr("Wins: %1").arg(wins), "dim"), 0, Qt::AlignHCenter}},
                                  {.spacing = 2}));
    }
    row->addStretch(1);
    return row;
}

} // namespace

PackEndPage::PackEndPage(Playlist playlist, const Playthrough& playthrough) : m_playlist(std::move(playlist)) {
    const std::vector<LevelMark> marks = m_playlist.marks(PackProgress::load().value_or(PackProgress()));
    auto* list = new LevelList(m_playlist.levels(), m_playlist.library().catalog());
    list->setMarks(marks);

    const std::vector<Seat> standings = standingsOf(playthrough);
    QLabel* trophy = makeLabel();
    const int side = standings.empty() ? 180 : 110;
    trophy->setPixmap(icon("trophy").pixmap({side, side}, devicePixelRatio()));
    QLabel* verdict = makeCentredLabel(verdictOn(playthrough, standings), "title");
    verdict->setObjectName("verdict");
    const QString tally =
        tr("Levels won on this computer: %1 of %2").arg(std::ranges::count(marks, LevelMark::Won)).arg(marks.size());
    QPushButton* home = makeButton("home", tr("Done"), [this] { Q_EMIT closed(); }, "primary");
    QPushButton* again = makeButton("again", tr("Play the pack again"), [this] { Q_EMIT againRequested(); });

    QFrame* panel = makePanel();
    makeColumn({stretch(1),
                {trophy, 0, Qt::AlignHCenter},
                verdict,
                makeStandings(m_playlist, playthrough, standings, devicePixelRatio()),
                makeCentredLabel(tally, "dim"),
                stretch(1),
                makeRow({stretch(1), again, home, stretch(1)}, {.spacing = 10})},
               {panel, QMargins(20, 16, 20, 20), 12});
    layOut(shortened(m_playlist.pack().name(), 48), {{makeRow({{panel, 1}, list}, {.spacing = 10}), 1}}, 10);
    setFocusProxy(home);
}

} // namespace gridfire
