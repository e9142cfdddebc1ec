#include "ui/turns/MoveList.h"

#include "gamecore/model/parts/Teams.h"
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
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QTableWidget::cellClicked, this,
            [this](int row, int column) { Q_EMIT moveClicked((row * columnCount()) + column + 1); });
}

void MoveList::show(const Scene& scene, const Theme& theme, bool hasLanded, std::optional<int> lookedAt) {
    std::vector<PastMove> moves = movesShown(scene, hasLanded);
    const auto columns = static_cast<int>(std::max({scene.seats.size(), teamNamesOf(m_game).size(), std::size_t{1}}));
    if (columns != columnCount()) {
        setColumnCount(columns);
        for (int team = 1; team <= columns; ++team) {
            auto* head = new QTableWidgetItem(translate(nameOfTeam(team, m_game)));
            head->setForeground(theme.teamColour(team));
            setHorizontalHeaderItem(team - 1, head);
        }
    }
    if (moves == m_moves && lookedAt == m_lookedAt) {
        return;
    }
    mark(m_lookedAt.value_or(static_cast<int>(m_moves.size())) - 1, false);
    const auto count = static_cast<int>(moves.size());
    const auto first = static_cast<int>(std::ranges::mismatch(moves, m_moves).in1 - moves.begin());
    setRowCount((count + columns - 1) / columns);
    for (int index = first; index < rowCount() * columns; ++index) {
        auto* cell = new QTableWidgetItem(index < count ? toQString(moves[index].text) : QString());
        if (index < count && !moves[index].takenLook.empty()) {
            cell->setIcon(theme.picture(moves[index].takenLook, "idle", takenPictureSide, devicePixelRatio(),
                                        moves[index].takenTeam));
        }
        setItem(index / columns, index % columns, cell);
        mark(index, false);
    }
    m_moves = std::move(moves);
    m_lookedAt = lookedAt;
    const int shown = lookedAt.value_or(count) - 1;
    mark(shown, true);
    scrollToItem(item(std::max(shown, 0) / columns, 0));
}

void MoveList::mark(int index, bool isOnBoard) {
    if (QTableWidgetItem* cell = index >= 0 ? item(index / columnCount(), index % columnCount()) : nullptr) {
        cell->setFont(fontOf(14, isOnBoard ? QFont::Bold : QFont::Normal));
        cell->setForeground(isOnBoard ? colour::accent : colour::text);
        cell->setBackground(isOnBoard && m_lookedAt ? QBrush(mixed(colour::window, colour::accent, 0.3F)) : QBrush());
    }
}

} // namespace gridfire
