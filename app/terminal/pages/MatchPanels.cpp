#include "app/terminal/pages/MatchPage.h"

namespace gridfire::terminal {
namespace {

QString plainTextOf(const Line& line) {
    QString text;
    for (const Span& span : line) {
        text += span.text;
    }
    return text;
}

} // namespace

void MatchPage::drawPanels(Canvas& canvas, const Facts& facts) const {
    Phrase title = phrase("Terminal", "%1 · %2")
                       .arg(m_setting.game.title)
                       .arg(titleOf(m_feed.setup().mode, m_feed.level(), m_setting.game));
    if (!m_feed.setup().mode.empty()) {
        title = phrase("Terminal", "%1 · Seed %2").arg(title).arg(std::to_string(m_feed.setup().seed));
    } else if (m_setting.lobby.winsNeeded > 1) {
        title = phrase("Terminal", "%1 · Round %2").arg(title).arg(m_status.round);
    }
    const auto [text, isUrgent] = news(facts);
    drawTitle(canvas, translate(title), text, isUrgent);
    canvas.write(m_layout.side, side(facts));
    canvas.write(m_layout.notes, notes());
    canvas.write(m_layout.status, {status(facts)});
}

std::pair<QString, bool> MatchPage::news(const Facts& facts) const {
    if (m_status.isRoundOver()) {
        return {facts.hasLanded ? translate(net::describeResult(m_setting.lobby, m_status, m_setting.game)) : QString(),
                true};
    }
    if (m_setting.lobby.isPaused) {
        return {translate(phrase("Terminal", "Paused by the host")), true};
    }
    if (m_status.phase == MatchStatus::Phase::Countdown) {
        return {translate(phrase("Terminal", "Get ready: %1").arg(facts.status.countdownTicksLeft)), true};
    }
    if (m_turns.cursor()) {
        return {translate(phrase("Terminal", "Your move")), true};
    }
    const std::vector<Choice>& choices = m_feed.scene().choices;
    if (const net::Player* mover = choices.empty() ? nullptr : m_setting.lobby.playerIn(choices.front().seat)) {
        return {translate(phrase("Terminal", "%1 to move").arg(net::labelOf(*mover))), false};
    }
    return {plainTextOf(statsOf(m_setting.game, facts.stats)), false};
}

Line MatchPage::status(const Facts& facts) const {
    const SeatState* own = ownSeat();
    if (own == nullptr) {
        return {{translate(phrase("Terminal", "You are watching.")), style::strong}};
    }
    Line line = m_setting.glyphs.sample(m_setting.glyphs.badge, {}, own->team);
    line.push_back({" "});
    if (m_status.isRoundOver() && facts.hasLanded && m_status.outcome.winners.contains(own->seat)) {
        line.push_back({translate(phrase("Terminal", "You have won!")), style::good});
    } else if (!own->alive && facts.hasLanded) {
        const Keyword* fate = m_setting.game.findFate(own->fate);
        line.push_back({translate(fate != nullptr ? phrase("Terminal", "You are out: %1").arg(fate->label)
                                                  : phrase("Terminal", "You are out")),
                        style::bad});
    } else if (facts.isShowing) {
        line.push_back({translate(phrase("Terminal", "Any key skips the wait.")), style::faint});
    } else if (m_turns.cursor()) {
        line.push_back({translate(m_turns.advice()), style::strong});
    } else {
        append(line, statsOf(m_setting.game, m_stats, m_statsBefore));
    }
    return line;
}

Lines MatchPage::side(const Facts& facts) const {
    const Area area = m_layout.side;
    const bool hasYou = ownSeat() != nullptr && !isTurnBased();
    const int legendRows =
        static_cast<int>(std::ranges::count(m_setting.glyphs.legend, true, &LegendEntry::isAlwaysListed)) +
        (hasYou ? 1 : 0);
    Lines lines = rosterOf(m_setting, facts.seats, facts.hasLanded ? m_status.wins : PerSeat<int>(),
                           {area.width, area.height - legendRows - 1});
    const Line rule{{QString(area.width, u'─'), style::faint}};
    lines.push_back(rule);
    append(lines, facts.remark.empty() ? legendOf(m_setting, facts.listed, hasYou)
                                       : remarksOf(m_setting.game, facts.remark, area.width));
    if (std::vector<PastMove> moves = m_feed.scene().moves; !moves.empty()) {
        if (!facts.hasLanded) {
            moves.back().takenLook.clear();
        }
        lines.push_back(rule);
        append(lines, movesOf(m_setting.glyphs, moves, std::max(static_cast<int>(facts.seats.size()), 1),
                              area.height - static_cast<int>(lines.size())));
    }
    return lines;
}

Lines MatchPage::notes() const {
    const Area area = m_layout.notes;
    Lines lines = paragraph(translate(m_setting.game.goal), area.width, style::faint);
    if (const GuideEntry* lesson = isShowing() ? nullptr : m_turns.lesson()) {
        append(lines, {{}, {{translate(lesson->title), style::strong}}});
        append(lines, paragraph(translate(lesson->text), area.width));
    }
    return std::ssize(lines) <= area.height ? lines : Lines();
}

} // namespace gridfire::terminal
