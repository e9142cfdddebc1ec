#include "app/terminal/pages/BuildLines.h"

#include "app/terminal/input/Keys.h"

namespace gridfire::terminal {
namespace {

QString nameAmong(const std::vector<Keyword>& all, const std::string& id) {
    const Keyword* found = findById(all, id);
    return found != nullptr ? translate(found->label) : QString();
}

/// The name gives way to the note at the right.
Line buildLine(const QString& key, const QString& name, const QString& note, int width) {
    const QString after = note.isEmpty() ? note : ' ' + note;
    return {{fitted(key, 2), style::key}, {fitted(name, width - 2 - widthOf(after))}, {after, style::strong}};
}

} // namespace

Lines buildLines(const HudModel::Card& card, const GameInfo& game, int width) {
    using enum Belonging::Place;
    const SeatBuild& build = *card.build;
    const auto& glossary = game.parts.get<part::Glossary>();
    Lines lines{{{fitted(translate(headlineOf(build, game)), width), style::strong}}};
    if (const std::optional<Belonging> weapon = belongingAt(build, Hand)) {
        const QString runes(std::min<qsizetype>(std::ssize(belongingsAt(build, {HandRune})), 3), '*');
        lines.push_back(buildLine({}, nameAmong(glossary.items, weapon->id),
                                  (weapon->number > 0 ? QString::number(weapon->number) : QString()) + runes, width));
    }
    const bool isReady = card.abilitySeconds == 0;
    lines.push_back(buildLine(
        isReady ? keyNameOf(Action::Ability, game) : QString(), nameAmong(glossary.abilities, build.character),
        isReady ? QString() : translate(phrase("Terminal", "%1s").arg(card.abilitySeconds)), width));
    for (const auto& [place, action] : {std::pair{Pocket, Action::Pocket}, {Spare, Action::Swap}}) {
        if (const std::optional<Belonging> thing = belongingAt(build, place)) {
            lines.push_back(buildLine(keyNameOf(action, game), nameAmong(glossary.items, thing->id), {}, width));
        }
    }
    QStringList effects;
    for (const Stat& timer : card.timers) {
        effects.push_back(nameAmong(glossary.statuses, timer.id));
    }
    effects.removeAll(QString());
    lines.push_back({{fitted(effects.join(", "), width), style::key}});
    return lines;
}

Line gaugesOf(const HudModel::Card& card, const GameInfo& game) {
    Line line;
    for (const ShownStat& stat : card.stats) {
        if (stat.isCharged()) {
            const Phrase shout = phrase("Terminal", "%1 is full: press %2")
                                     .arg(stat.spec->label)
                                     .arg(keyNameOf(Action::Secondary, game));
            append(line, {{' ' + translate(shout) + ' ', style::alert}, {"  "}});
        } else if (stat.is(StatSpec::Style::Gauge)) {
            append(line, {{translate(stat.spec->label) + ' '},
                          {translate(stat.text()) + "  ", stat.value <= stat.spec->low ? style::bad : style::strong}});
        }
    }
    append(line, {{translate(phrase("Terminal", "XP")) + ' '},
                  {QString("%1/%2").arg(card.build->experience).arg(card.build->experienceNeeded), style::strong}});
    return line;
}

Lines wholeBuildLines(const HudModel::Card& card, const GameInfo& game, int width) {
    QStringList heading{translate(headlineOf(*card.build, game))};
    for (const ShownStat& stat : card.stats) {
        if (stat.is(StatSpec::Style::Count)) {
            heading.push_back(translate(stat.labelledText()));
        }
    }
    Lines lines = paragraph(heading.join(" · "), width, style::strong);
    for (const BuildEntry& entry : describeBuild(*card.build, card.timers, game)) {
        append(lines, paragraph(translate(phrase("Terminal", "%1: %2").arg(entry.title).arg(entry.text)), width));
    }
    return lines;
}

Lines objectiveLines(std::span<const ShownObjective> objectives, int width) {
    Lines lines;
    for (const ShownObjective& objective : objectives) {
        constexpr std::array styles{style::strong, style::good, style::bad};
        append(lines, paragraph(translate(objective.text) + ' ' + translate(objective.standing), width,
                                styles[static_cast<std::size_t>(objective.state)]));
    }
    return lines;
}

} // namespace gridfire::terminal
