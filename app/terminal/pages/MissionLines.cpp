#include "app/terminal/pages/MissionLines.h"

#include "app/terminal/pages/Panels.h"

namespace gridfire::terminal {
namespace {

QChar starSign(bool isEarned) {
    return isEarned ? u'★' : u'☆';
}

QString starsText(const MissionResult& result) {
    QString text;
    for (const MissionResult::Star& star : result.stars) {
        text += starSign(star.isEarned);
    }
    return text;
}

Lines starLines(bool isEarned, const Phrase& text, int width) {
    Lines lines = paragraph(translate(text), width - 2, isEarned ? style::text : style::faint);
    for (Line& line : lines) {
        line.insert(line.begin(), {&line == lines.data() ? starSign(isEarned) + QString(" ") : "  ", style::good});
    }
    return lines;
}

} // namespace

Lines briefingLines(const Briefing& briefing, int width) {
    constexpr int maxDescriptionLetters = 400;
    Lines lines = paragraph(translate(briefing.goal), width, style::strong);
    for (const Phrase& limit : briefing.limits) {
        append(lines, paragraph(translate(limit), width));
    }
    for (const Phrase& need : briefing.stars) {
        append(lines, starLines(true, need, width));
    }
    if (const QString text = translate(briefing.description).left(maxDescriptionLetters).simplified();
        !text.isEmpty()) {
        append(lines, paragraph(text, width, style::faint));
    }
    return lines;
}

Lines progressLines(const HudModel& hud, int width) {
    Lines lines = paragraph(translate(hud.mission->goal), width, hud.mission->isExitOpen ? style::good : style::strong);
    if (hud.mission->movesLeft) {
        lines.push_back(
            {{translate(hud.mission->clockLabel()) + ' '}, {translate(hud.mission->clockReading()), style::strong}});
    }
    for (const ShownStat& stat : hud.stats) {
        if (stat.isListed()) {
            lines.push_back(statsOf({stat}));
        }
    }
    return lines;
}

Lines bossLines(std::span<const Boss> bosses, int width) {
    Lines lines;
    for (const Boss& boss : bosses) {
        const QString health = QString(" %1/%2").arg(boss.health).arg(boss.maxHealth);
        lines.push_back({{fitted(translate(boss.name), width - widthOf(health)), style::bad}, {health, style::strong}});
        if (boss.phaseCount > 1) {
            lines.push_back({{translate(boss.phaseText()), style::faint}});
        }
    }
    return lines;
}

Lines resultLines(const MissionResult& result, int width) {
    Lines lines = result.isCleared
                      ? Lines{{{starsText(result), style::good}, {"  " + translate(result.summary), style::strong}}}
                      : paragraph(translate(result.summary), width, style::bad);
    for (const MissionResult::Star& star : result.stars) {
        append(lines, starLines(star.isEarned, star.reason, width));
    }
    for (const Phrase& note : result.notes) {
        append(lines, paragraph(translate(note), width, style::faint));
    }
    return lines;
}

} // namespace gridfire::terminal
