#include "ui/turns/MoveList.h"

#include "gamecore/present/HudModel.h"
#include "gamecore/present/Timeline.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"

#include <QHeaderView>

namespace gridfire {
namespace {

constexpr int takenPictureSide = 22;

} // namespace

MoveList::MoveList(const GameInfo& game) : m_game(game) {
    setObjectName("moves");
    setAccessibleName(tr("Moves"));
    setProperty("role", "moves");
    setFocusPolicy(Qt::NoFocus);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setIconSize({takenPictureSide, takenPictureSide});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(takenPictureSide + 4);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

void MoveList::show(const Scene& scene, const Theme& theme, bool hasLanded) {
    std::vector<PastMove> moves = movesShown(scene, hasLanded);
    const auto columns = std::max(static_cast<int>(scene.seats.size()), 1);
    if (columns != columnCount()) {
        setColumnCount(columns);
        for (int column = 0; const SeatState& seat : scene.seats) {
            auto* head = new QTableWidgetItem(translate(nameOfTeam(seat.team, m_game)));
            head->setForeground(theme.teamColour(seat.team));
            setHorizontalHeaderItem(column++, head);
        }
    }
    if (moves == m_moves) {
        return;
    }
    const auto count = static_cast<int>(moves.size());
    // From the last one that stays, which is no longer the newest.
    const int first = std::max(static_cast<int>(std::ranges::mismatch(moves, m_moves).in1 - moves.begin()) - 1, 0);
    setRowCount((count + columns - 1) / columns);
    for (int index = first; index < rowCount() * columns; ++index) {
        auto* item = new QTableWidgetItem(index < count ? toQString(moves[index].text) : QString());
        item->setFont(fontOf(14, index == count - 1 ? QFont::Bold : QFont::Normal));
        item->setForeground(index == count - 1 ? colour::accent : colour::text);
        if (index < count && !moves[index].takenLook.empty()) {
            item->setIcon(theme.picture(moves[index].takenLook, "idle", takenPictureSide, devicePixelRatio(),
                                        moves[index].takenTeam));
        }
        setItem(index / columns, index % columns, item);
    }
    m_moves = std::move(moves);
    scrollToBottom();
}

} // namespace gridfire
