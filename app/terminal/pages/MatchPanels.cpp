#include "app/terminal/pages/MatchPanels.h"

#include "app/terminal/pages/BattleLines.h"
#include "app/terminal/pages/BuildLines.h"
#include "app/terminal/pages/MissionLines.h"
#include "gamecore/model/parts/Teams.h"
#include "gamecore/present/LevelTexts.h"
#include "gamecore/present/Timeline.h"

namespace gridfire::terminal {

void MatchPanels::draw(Canvas& canvas, const Layout& layout, int tick) {
    Facts facts = factsAt(tick);
    if (facts.hasLanded) {
        takeModel();
    }
    if (facts != m_shown) {
        const auto [text, isUrgent] = news(facts);
        drawTitle(canvas, translate(title()), text, isUrgent);
        canvas.write(layout.side, side(facts, layout.side));
        canvas.write(layout.notes, notes(facts, layout.notes));
        canvas.write(layout.status, {status(facts)});
        m_shown = std::move(facts);
    }
}

MatchPanels::Facts MatchPanels::factsAt(int tick) const {
    const Scene& scene = m_feed.scene();
    Facts facts{m_feed.status(), listedIn(scene, m_context.glyphs), tick >= landingTickOf(scene),
                isShowingMove(scene, tick)};
    facts.status.countdownTicksLeft = secondsBegun(facts.status.countdownTicksLeft);
    const std::vector<Remark>& remarks = scene.parts.get<part::Remarks>().all;
    const auto isOwn = [this](const Remark& remark) { return m_feed.controlsOf(remark.seat).has_value(); };
    if (const auto own = std::ranges::find_if(remarks, isOwn); own != remarks.end()) {
        facts.remark = own->lines;
    }
    for (const SignText& sign : scene.parts.get<part::Signs>().all) {
        facts.sign = m_feed.controlsOf(sign.seat) ? sign.text : facts.sign;
    }
    facts.canRetry = m_feed.canRetry();
    facts.falls = recentKnockOuts(m_feed);
    return facts;
}

void MatchPanels::takeModel() {
    HudModel hud = HudModel::of(m_feed);
    // The terminal shows only the player's own stats and build, and no seconds of timers, so the rest must not cause
    // any drawing.
    for (HudModel::Card& card : hud.cards) {
        if (!card.controls) {
            card.stats.clear();
            card.build.reset();
            card.abilitySeconds = 0;
        }
        card.timers.resize(card.build ? card.timers.size() : 0);
        for (Stat& timer : card.timers) {
            timer.value = 0;
        }
    }
    if (hud != m_hud) {
        const auto ownStats = [this] { return ownCard() != nullptr ? ownCard()->stats : std::vector<ShownStat>(); };
        const std::vector<ShownStat> before = ownStats();
        if (std::exchange(m_hud, std::move(hud)).round != m_hud.round) {
            m_statsBefore.clear();
        } else if (ownStats() != before) {
            m_statsBefore = before;
        }
        invalidate();
    }
}

const HudModel::Card* MatchPanels::ownCard() const {
    const auto found =
        std::ranges::find_if(m_hud.cards, [](const HudModel::Card& card) { return card.controls.has_value(); });
    return found != m_hud.cards.end() ? &*found : nullptr;
}

Phrase MatchPanels::title() const {
    const Phrase title = phrase("Terminal", "%1 · %2").arg(m_hud.place.value_or(m_context.game.title)).arg(m_hud.title);
    if (m_hud.seed || (m_hud.mission && m_feed.setup().levelCount() > 1)) {
        return phrase("Terminal", "%1 · %2").arg(title).arg(m_hud.progress);
    }
    return m_hud.winsNeeded > 1 ? phrase("Terminal", "%1 · Round %2").arg(title).arg(m_hud.round) : title;
}

std::pair<QString, bool> MatchPanels::news(const Facts& facts) const {
    if (m_sight.isLookingBack()) {
        return {translate(m_sight.caption()), true};
    }
    if (facts.status.isRoundOver()) {
        return {facts.hasLanded ? translate(net::describeResult(m_context.lobby, facts.status, m_feed.terms()))
                                : QString(),
                true};
    }
    if (m_context.lobby.isPaused) {
        return {translate(phrase("Terminal", "Paused by the host")), true};
    }
    if (facts.status.phase == MatchStatus::Phase::Countdown) {
        return {translate(phrase("Terminal", "Get ready: %1").arg(facts.status.countdownTicksLeft)), true};
    }
    if (m_turns.cursor()) {
        return {translate(phrase("Terminal", "Your move")), true};
    }
    const std::vector<Choice>& choices = turnsOf(m_feed.scene()).choices;
    if (const net::Player* mover = choices.empty() ? nullptr : m_context.lobby.playerIn(choices.front().seat)) {
        return {translate(phrase("Terminal", "%1 to move").arg(net::labelOf(*mover))), false};
    }
    if (const std::optional<MissionProgress>& mission = m_hud.mission) {
        return {translate(phrase("Terminal", "%1 · %2").arg(mission->clockLabel()).arg(mission->clockReading())),
                false};
    }
    std::vector<ShownStat> stats = m_hud.stats;
    // A boss that is listed by name needs no gauge.
    std::erase_if(stats,
                  [this](const ShownStat& stat) { return stat.is(StatSpec::Style::Gauge) && !m_hud.bosses.empty(); });
    return {plainTextOf(statsOf(stats)), false};
}

Line MatchPanels::status(const Facts& facts) const {
    if (m_sight.isLookingBack()) {
        return {
            {translate(phrase("Terminal", "[ and ] go through the moves. Esc goes back to the game.")), style::strong}};
    }
    const HudModel::Card* own = ownCard();
    if (own == nullptr) {
        const Phrase benched = m_hud.mission ? phrase("Terminal", "You play from the next try or level on.")
                                             : phrase("Terminal", "You sit this level out: it has too few starts.");
        const Phrase watching = m_context.waitsForSeat() ? phrase("Terminal", "You are waiting for a seat.")
                                                         : phrase("Terminal", "You are watching.");
        const Phrase text = m_feed.ownSeats().empty() ? watching : benched;
        return {{translate(text), style::strong}};
    }
    Line line = m_context.glyphs.sample(m_context.glyphs.badge, {}, own->team);
    line.push_back({" "});
    if (facts.status.isRoundOver() && facts.hasLanded && facts.status.outcome.winners.contains(own->seat)) {
        line.push_back({translate(phrase("Terminal", "You have won!")), style::good});
    } else if (awaitsRetry(m_feed.terms(), facts.status) && facts.canRetry && facts.hasLanded) {
        line.push_back({translate(adviceOnRetrying()), style::strong});
    } else if (own->secondsToComeback) {
        line.push_back(
            {translate(phrase("Terminal", "You are back in %1").arg(*own->secondsToComeback)), style::strong});
    } else if (!own->isAlive) {
        append(line, absenceOf(*own));
    } else if (facts.isShowing) {
        line.push_back({translate(phrase("Terminal", "Any key skips the wait.")), style::faint});
    } else if (m_turns.cursor()) {
        line.push_back({translate(m_turns.advice()), style::strong});
    } else if (own->build) {
        append(line, gaugesOf(*own, m_context.game));
    } else {
        append(line, hintsOf(*own));
        append(line, statsOf(own->stats, m_statsBefore));
    }
    return line;
}

Line MatchPanels::absenceOf(const HudModel::Card& own) const {
    if (own.isRiding) {
        Line line{{translate(own.absence()) + "  ", style::bad}};
        append(line, hintsOf(own));
        return line;
    }
    Phrase text = own.fate != nullptr ? phrase("Terminal", "You are out: %1").arg(own.fate->label)
                                      : phrase("Terminal", "You are out");
    if (own.knockedOutBy) {
        text = phrase("Terminal", "%1, by %2").arg(text).arg(*own.knockedOutBy);
    }
    return {{translate(text), style::bad}};
}

Line MatchPanels::hintsOf(const HudModel::Card& own) const {
    Line line;
    for (const KeyHint& hint : own.hints) {
        append(line, {{keyNameOf(hint.action, m_context.game), style::key}, {' ' + translate(hint.label) + "  "}});
    }
    return line;
}

Lines MatchPanels::mission(const Facts& facts, int width) const {
    if (const std::optional<MissionResult> result = facts.hasLanded ? MissionResult::of(m_feed) : std::nullopt) {
        return resultLines(*result, width);
    }
    if (!facts.sign.empty() && facts.status.phase == MatchStatus::Phase::Playing) {
        Lines lines{{{' ' + translate(phrase("Terminal", "The sign says:")) + ' ', style::alert}}};
        append(lines, paragraph(translate(textOfLevel(m_feed.level(), facts.sign)).simplified(), width, style::strong));
        return lines;
    }
    if (m_hud.mission && facts.status.phase == MatchStatus::Phase::Countdown) {
        return briefingLines(Briefing::of(m_feed), width);
    }
    Lines lines = m_hud.mission ? progressLines(m_hud, width) : Lines();
    if (m_hud.scoreboard) {
        lines.push_back(standingLine(*m_hud.scoreboard));
    }
    append(lines, objectiveLines(m_hud.objectives, width));
    append(lines, bossLines(m_hud.bosses, width));
    return lines;
}

Line MatchPanels::clocks() const {
    Line line;
    for (const SideClock& clock : clocksOf(m_feed)) {
        const Style calm = clock.isRunning ? style::strong : style::faint;
        append(line, m_context.glyphs.sample(m_context.glyphs.badge, {}, clock.team));
        line.push_back({(clock.isRunning ? ">" : " ") + translate(clockText(clock.seconds)) + "  ",
                        clock.isUrgent() ? style::bad : calm});
    }
    return line;
}

Lines MatchPanels::side(const Facts& facts, Area area) const {
    if (const auto summary = BattleSummary::of(m_feed)) {
        return summaryLines(*summary, m_context.glyphs, {area.width, area.height});
    }
    const bool hasYou = ownCard() != nullptr && !m_context.game.isTurnBased();
    const int legendRows =
        static_cast<int>(std::ranges::count(m_context.glyphs.legend, true, &LegendEntry::isAlwaysListed)) +
        (hasYou ? 1 : 0);
    const Line rule{{QString(area.width, u'─'), style::faint}};
    Lines lines = mission(facts, area.width);
    if (Line line = clocks(); !line.empty()) {
        lines.push_back(std::move(line));
    }
    if (!lines.empty()) {
        lines.push_back(rule);
    }
    append(lines, rosterOf(m_context, m_hud, {area.width, area.height - legendRows - 1}));
    for (const Phrase& line : m_hud.seating) {
        append(lines, paragraph(translate(line), area.width, style::strong));
    }
    lines.push_back(rule);
    // The news of who got whom pushes the legend down for a moment, and not the roster.
    if (const Lines falls = knockOutLines(facts.falls, {area.width, area.height - static_cast<int>(lines.size())});
        !falls.empty()) {
        append(lines, falls);
        lines.push_back(rule);
    }
    // A remark may be a list to choose from, and then needs the room.
    if (ownCard() != nullptr && ownCard()->build && facts.remark.size() < 2) {
        append(lines, buildLines(*ownCard(), m_context.game, area.width));
    }
    append(lines, facts.remark.empty() ? legendOf(m_context, facts.listed, hasYou)
                                       : remarksOf(m_context.game, facts.remark, area.width));
    if (const std::vector<PastMove> moves = movesShown(m_sight.scene(), facts.hasLanded); !moves.empty()) {
        const std::size_t sides = std::max({m_hud.cards.size(), teamNamesOf(m_context.game).size(), std::size_t{1}});
        lines.push_back(rule);
        append(lines,
               movesOf(m_context.glyphs, moves, static_cast<int>(sides), area.height - static_cast<int>(lines.size())));
    }
    return lines;
}

Lines MatchPanels::notes(const Facts& facts, Area area) const {
    const Phrase& goal = m_hud.scoreboard ? m_hud.scoreboard->goal : m_context.game.goal;
    Lines lines = m_hud.mission ? briefingLines(Briefing::of(m_feed), area.width)
                                : paragraph(translate(goal), area.width, style::faint);
    if (const GuideEntry* lesson = facts.isShowing ? nullptr : m_turns.lesson()) {
        append(lines, {{}, {{translate(lesson->title), style::strong}}});
        append(lines, paragraph(translate(lesson->text), area.width));
    }
    return std::ssize(lines) <= area.height ? lines : Lines();
}

} // namespace gridfire::terminal
