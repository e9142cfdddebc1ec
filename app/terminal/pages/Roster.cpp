#include "app/terminal/pages/Panels.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/present/Heroes.h"

namespace gridfire::terminal {
namespace {

/// From the fullest down.
enum class Detail : std::uint8_t { RowEach, TwoToARow, TeamsOnly };

/// With less, a name has no room for a remark.
constexpr int minWidthForRemarks = 26;
/// A name is cut to no less to make room for a delay.
constexpr int minWidthBesideDelay = 6;
/// In milliseconds.
constexpr int badDelay = 250;

/// Returns null for a bot, and for whoever is absent or not yet measured.
const net::LineQuality* qualityOf(const PageContext& context, const net::Player& player) {
    const auto found = std::ranges::find(context.lines, player.computer, &net::LineQuality::computer);
    return found != context.lines.end() && player.presence == net::Presence::Here ? &*found : nullptr;
}

Phrase delayOf(const net::LineQuality& line) {
    return line.isSilent ? phrase("Terminal", "No signal") : phrase("Terminal", "%1ms").arg(line.milliseconds);
}

class Roster {
public:
    Roster(const PageContext& context, const HudModel& hud, int width)
        : m_context(context), m_hud(hud), m_width(width) {
        for (const net::Player& player : context.lobby.players) {
            m_teams[player.team].push_back(&player);
        }
    }

    Lines lines(Detail detail) const {
        Lines lines;
        for (const auto& [team, players] : m_teams) {
            if (!m_context.lobby.playsInTeams()) {
                lines.push_back(heading(*players.front(), {}));
                continue;
            }
            const auto left = std::ranges::count_if(
                players, [&](const auto* player) { return !isOut(*player) && !sitsOut(*player); });
            lines.push_back(heading(*players.front(),
                                    m_hud.cards.empty() ? QString() : QString(" %1/%2").arg(left).arg(players.size())));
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
    const HudModel::Card* cardOf(const net::Player& player) const {
        for (const std::vector<HudModel::Card>* cards : {&m_hud.cards, &m_hud.bench}) {
            if (const auto found = std::ranges::find(*cards, player.seat, &HudModel::Card::seat);
                found != cards->end()) {
                return &*found;
            }
        }
        return nullptr;
    }

    bool sitsOut(const net::Player& player) const {
        return std::ranges::count(m_hud.bench, player.seat, &HudModel::Card::seat) > 0;
    }

    bool isOut(const net::Player& player) const {
        const HudModel::Card* card = cardOf(player);
        return card != nullptr && !card->isAlive;
    }

    /// One character, since there may be room for no more, and the same in words.
    std::pair<Span, QString> stateOf(const net::Player& player) const {
        if (isOut(player)) {
            const Keyword* fate = cardOf(player)->fate;
            const Phrase cause = fate != nullptr ? fate->label : phrase("Terminal", "Out");
            return {{QString(u'×'), style::bad},
                    translate(cardOf(player)->isRiding ? phrase("Terminal", "On the rim") : cause)};
        }
        if (player.presence != net::Presence::Here) {
            return {{"?", style::bad}, translate(phrase("Terminal", "Not here"))};
        }
        if (const net::LineQuality* line = qualityOf(m_context, player); line != nullptr && line->isSilent) {
            return {{"!", style::bad}, translate(delayOf(*line))};
        }
        if (sitsOut(player)) {
            return {{"-", style::faint}, translate(phrase("Terminal", "Sits out"))};
        }
        if (m_hud.cards.empty() && player.isReady) {
            return {{QString(u'✓'), style::good}, translate(phrase("Terminal", "Ready"))};
        }
        const bool isOwn = &player == m_context.ownPlayer();
        return {{isOwn ? ">" : " ", style::strong}, isOwn ? translate(phrase("Terminal", "You")) : QString()};
    }

    /// Returns an empty span if there is no delay to show, or if the name would lose too much of its room to it.
    Span delayBeside(const QString& name, const net::Player& player, int room) const {
        const net::LineQuality* line = qualityOf(m_context, player);
        if (line == nullptr || line->isSilent) {
            return {};
        }
        const QString text = ' ' + translate(delayOf(*line));
        const bool fits = room - widthOf(text) >= std::min(widthOf(name), minWidthBesideDelay);
        return {fits ? text : QString(), line->milliseconds >= badDelay ? style::bad : style::faint};
    }

    /// A level may put the players into teams of its own, and the players of a board game change sides.
    int teamOf(const net::Player& player) const {
        const HudModel::Card* card = cardOf(player);
        return card != nullptr && (m_context.lobby.hasFreeTeams || m_context.game.isTurnBased()) ? card->team
                                                                                                 : player.team;
    }

    Line entry(const net::Player& player, int width) const {
        auto [sign, remark] = stateOf(player);
        remark = width < minWidthForRemarks || remark.isEmpty() ? QString() : ' ' + remark;
        QString name = translate(net::labelOf(player));
        if (const int team = teamOf(player);
            !m_context.lobby.hasTeams && team > 0 && team <= std::ssize(teamNamesOf(m_context.game))) {
            name = translate(phrase("Terminal", "%1 (%2)").arg(name).arg(teamNamesOf(m_context.game)[team - 1]));
        }
        // In a match, the board shows who is which.
        if (const Keyword* hero =
                m_hud.cards.empty() ? heroInSeat(m_context.game, player.seat, player.character) : nullptr) {
            name = translate(phrase("Terminal", "%1 (%2)").arg(name).arg(hero->label));
        }
        if (player.handicap != 0) {
            name += QString::asprintf(" %+d", player.handicap);
        }
        const Style living = &player == m_context.ownPlayer() ? style::strong : style::text;
        const int room = width - 1 - widthOf(remark);
        const Span delay = delayBeside(name, player, room);
        return {sign,
                {fitted(name, room - widthOf(delay.text)), isOut(player) || sitsOut(player) ? style::faint : living},
                {remark, style::faint},
                delay};
    }

    Line heading(const net::Player& player, QString count) const {
        const HudModel::Card* card = cardOf(player);
        const int team = teamOf(player);
        if (m_hud.scoreboard) {
            // Nobody is out for long, so the score takes the place of how many are left.
            const std::vector<Scoreboard::Row>& rows = m_hud.scoreboard->rows;
            const auto row =
                std::ranges::find(rows, team, [](const Scoreboard::Row& each) { return each.team.number; });
            count = row != rows.end() ? QString(" %1").arg(row->score, 3) : QString();
        }
        if (card != nullptr && m_hud.winsNeeded > 1) {
            count += ' ' + QString(u'★') + QString::number(card->wins);
        }
        Line line = m_context.glyphs.sample(m_context.glyphs.badge, {}, team);
        line.push_back({" "});
        const int room = m_width - widthOf(line) - widthOf(count);
        append(line, m_context.lobby.playsInTeams()
                         ? Line{{fitted(translate(net::labelOfSide(m_context.lobby, player)), room), style::strong}}
                         : entry(player, room));
        line.push_back({count});
        return line;
    }

    const PageContext& m_context;
    const HudModel& m_hud;
    int m_width;
    std::map<int, std::vector<const net::Player*>> m_teams;
};

} // namespace

Lines rosterOf(const PageContext& context, const HudModel& hud, Size room) {
    const Roster roster(context, hud, room.width);
    for (const Detail detail : {Detail::RowEach, Detail::TwoToARow}) {
        if (Lines lines = roster.lines(detail); std::ssize(lines) <= room.height) {
            return lines;
        }
    }
    return roster.lines(Detail::TeamsOnly);
}

Lines delaysOf(const PageContext& context, int width) {
    QStringList delays;
    for (const net::Player& player : context.lobby.players) {
        if (const net::LineQuality* line = qualityOf(context, player)) {
            delays << translate(phrase("Terminal", "%1 (%2)").arg(net::labelOf(player)).arg(delayOf(*line)));
        }
    }
    if (delays.isEmpty()) {
        return {};
    }
    Lines lines(1);
    append(lines, paragraph(translate(phrase("Terminal", "Delays: %1").arg(delays.join(", "))), width, style::faint));
    return lines;
}

} // namespace gridfire::terminal
