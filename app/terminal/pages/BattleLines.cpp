#include "app/terminal/pages/BattleLines.h"

#include <ranges>

namespace gridfire::terminal {
namespace {

Lines summaryWithAwards(const BattleSummary& summary, const Glyphs& glyphs, int width, std::size_t awardsEach) {
    const QString heading = translate(phrase("Terminal", "Knock-outs"));
    Lines lines{{{QString(std::max(width - widthOf(heading), 0), ' ') + heading, style::faint}}};
    for (const BattleSummary::Row& row : summary.rows) {
        Line line = glyphs.sample(glyphs.badge, {}, row.team);
        const QString count = ' ' + QString::number(row.knockOuts);
        line.push_back({fitted(' ' + translate(row.name), width - widthOf(line) - widthOf(count)),
                        row.isChampion ? style::good : style::text});
        line.push_back({count, style::strong});
        lines.push_back(std::move(line));
        for (const Award& award : row.awards | std::views::take(awardsEach)) {
            lines.push_back(
                {{fitted(QString(columnsPerCell + 1, ' ') + translate(award.title()), width), style::faint}});
        }
    }
    return lines;
}

} // namespace

Line standingLine(const Scoreboard& scoreboard) {
    return {{translate(phrase("Terminal", "%1: %2").arg(scoreboard.mode).arg(scoreboard.standing())), style::strong}};
}

Lines knockOutLines(const std::vector<KnockOutLine>& falls, Size room) {
    Lines lines;
    for (const KnockOutLine& fall : falls | std::views::reverse) {
        const Lines more = paragraph(translate(fall.text), room.width, style::bad);
        if (std::ssize(lines) + std::ssize(more) > room.height) {
            break;
        }
        lines.insert(lines.begin(), more.begin(), more.end());
    }
    return lines;
}

Lines summaryLines(const BattleSummary& summary, const Glyphs& glyphs, Size room) {
    for (std::size_t awardsEach = BattleSummary::maxAwardsEach; awardsEach > 0; --awardsEach) {
        if (Lines lines = summaryWithAwards(summary, glyphs, room.width, awardsEach);
            std::ssize(lines) <= room.height) {
            return lines;
        }
    }
    return summaryWithAwards(summary, glyphs, room.width, 0);
}

std::vector<Phrase> summaryInWords(const Feed& feed) {
    std::vector<Phrase> lines;
    const BattleSummary summary = BattleSummary::of(feed).value_or(BattleSummary());
    for (const BattleSummary::Row& row : summary.rows) {
        Phrase line = phrase("Terminal", "%1 · Knock-outs: %2").arg(row.name).arg(row.knockOuts);
        for (const Award& award : row.awards) {
            line = phrase("Terminal", "%1 · %2 (%3)").arg(line).arg(award.title()).arg(award.reason());
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace gridfire::terminal
