#include "app/terminal/pages/Panels.h"

namespace gridfire::terminal {
namespace {

/// From the fullest down.
enum class Detail : std::uint8_t { RowEach, TwoToARow, TeamsOnly };

/// With less, a name has no room for a remark.
constexpr int minWidthForRemarks = 26;

class Roster {
public:
    Roster(const Setting& setting, const std::vector<SeatState>& seats, const PerSeat<int>& wins, int width)
        : m_setting(setting), m_seats(seats), m_wins(wins), m_width(width) {
        for (const net::Player& player : setting.lobby.players) {
            m_teams[player.team].push_back(&player);
        }
    }

    Lines lines(Detail detail) const {
        Lines lines;
        for (const auto& [team, players] : m_teams) {
            if (!m_setting.lobby.hasTeams) {
                lines.push_back(heading(*players.front(), {}));
                continue;
            }
            const auto left = std::ranges::count_if(players, [&](const auto* player) { return !isOut(*player); });
            lines.push_back(heading(*players.front(),
                                    m_seats.empty() ? QString() : QString(" %1/%2").arg(left).arg(players.size())));
            for (std::size_t index = 0; index < players.size() && detail != Detail::TeamsOnly; ++index) {
                if (detail == Detail::RowEach || index % 2 == 0) {
                    lines.emplace_back();
                }
                append(lines.back(), entry(*players[index], detail == Detail::RowEach ? m_width : m_width / 2));
            }
        }
        return lines;
    }

private:
    const SeatState* seatOf(const net::Player& player) const {
        const auto found = std::ranges::find(m_seats, player.seat, &SeatState::seat);
        return found == m_seats.end() ? nullptr : &*found;
    }

    bool isOut(const net::Player& player) const {
        const SeatState* seat = seatOf(player);
        return seat != nullptr && !seat->alive;
    }

    /// One character, since there may be room for no more, and the same in words.
    std::pair<Span, QString> stateOf(const net::Player& player) const {
        if (isOut(player)) {
            const auto fate = std::ranges::find(m_setting.game.fates, seatOf(player)->fate, &Keyword::id);
            return {{QString(u'×'), style::bad},
                    translate(fate != m_setting.game.fates.end() ? fate->label : phrase("Terminal", "Out"))};
        }
        if (player.presence != net::Presence::Here) {
            return {{"?", style::bad}, translate(phrase("Terminal", "Not here"))};
        }
        if (m_seats.empty() && player.isReady) {
            return {{QString(u'✓'), style::good}, translate(phrase("Terminal", "Ready"))};
        }
        const bool isOwn = &player == m_setting.ownPlayer();
        return {{isOwn ? ">" : " ", style::strong}, isOwn ? translate(phrase("Terminal", "You")) : QString()};
    }

    Line entry(const net::Player& player, int width) const {
        auto [sign, remark] = stateOf(player);
        remark = width < minWidthForRemarks || remark.isEmpty() ? QString() : ' ' + remark;
        QString name = translate(net::labelOf(player));
        if (!m_setting.lobby.hasTeams && player.team > 0 && player.team <= std::ssize(m_setting.game.teamNames)) {
            name = translate(phrase("Terminal", "%1 (%2)").arg(name).arg(m_setting.game.teamNames[player.team - 1]));
        }
        const Style living = &player == m_setting.ownPlayer() ? style::strong : style::text;
        return {sign,
                {fitted(name, width - 1 - widthOf(remark)), isOut(player) ? style::faint : living},
                {remark, style::faint}};
    }

    Line heading(const net::Player& player, QString count) const {
        if (m_setting.lobby.winsNeeded > 1 && !m_seats.empty()) {
            count += ' ' + QString(u'★') + QString::number(m_wins[player.seat]);
        }
        Line line = m_setting.glyphs.sample(m_setting.glyphs.badge, {}, player.team);
        line.push_back({" "});
        const int room = m_width - widthOf(line) - widthOf(count);
        append(line, m_setting.lobby.hasTeams ? Line{{fitted(m_setting.sideOf(player), room), style::strong}}
                                              : entry(player, room));
        line.push_back({count});
        return line;
    }

    const Setting& m_setting;
    const std::vector<SeatState>& m_seats;
    const PerSeat<int>& m_wins;
    int m_width;
    std::map<int, std::vector<const net::Player*>> m_teams;
};

} // namespace

Lines rosterOf(const Setting& setting, const std::vector<SeatState>& seats, const PerSeat<int>& wins, Size room) {
    const Roster roster(setting, seats, wins, room.width);
    for (const Detail detail : {Detail::RowEach, Detail::TwoToARow}) {
        if (Lines lines = roster.lines(detail); std::ssize(lines) <= room.height) {
            return lines;
        }
    }
    return roster.lines(Detail::TeamsOnly);
}

} // namespace gridfire::terminal
