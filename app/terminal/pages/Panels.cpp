#include "app/terminal/pages/Panels.h"

#include "app/terminal/input/Turns.h"
#include "gamecore/present/Heroes.h"

#include <ranges>

namespace gridfire::terminal {
namespace {

constexpr int moveWidth = 5;

/// Samples wear the player's own colours.
int teamShown(const PageContext& context) {
    const net::Player* own = context.ownPlayer();
    return own != nullptr ? own->team : 1;
}

Line labelled(Line sample, const QString& label, Style style = {}) {
    sample.push_back({" "});
    sample.push_back({label, style});
    return sample;
}

} // namespace

const net::Player* PageContext::ownPlayer() const {
    const auto found = std::ranges::find(lobby.players, computer, &net::Player::computer);
    return computer == net::ComputerId::None || found == lobby.players.end() ? nullptr : &*found;
}

const Keyword* PageContext::ownHero() const {
    const net::Player* own = ownPlayer();
    return own != nullptr ? heroInSeat(game, own->seat, own->character) : nullptr;
}

void drawTitle(Canvas& canvas, const QString& title, const QString& news, bool isUrgent) {
    const int width = canvas.size().width;
    const QString right = news.isEmpty() ? news : ' ' + news + ' ';
    canvas.write(
        {0, 0, width, 1},
        {{{fitted(' ' + title, width - widthOf(right)), style::bar}, {right, isUrgent ? style::alert : style::bar}}},
        style::bar);
}

std::vector<bool> listedIn(const Scene& scene, const Glyphs& glyphs) {
    const std::string_view terrain(scene.terrain.values().data(), scene.terrain.values().size());
    std::vector<bool> listed;
    for (const LegendEntry& entry : glyphs.legend) {
        const auto isShown = [&](const auto& thing) {
            return thing.look == entry.look && (entry.pose.empty() || thing.pose == entry.pose);
        };
        const auto isIt = [&](const Entity& entity) {
            return isShown(entity) || (entity.styling && std::ranges::any_of(entity.styling->decorations, isShown));
        };
        const auto isGround = [&](const auto& kind) {
            return kind.second.name == entry.look && terrain.contains(kind.first);
        };
        listed.push_back(entry.isAlwaysListed || std::ranges::any_of(glyphs.terrain, isGround) ||
                         std::ranges::any_of(scene.entities, isIt) || std::ranges::any_of(scene.marks, isIt));
    }
    return listed;
}

QString labelOf(const LegendEntry& entry, const GameInfo& game) {
    for (const std::string& pose : {entry.pose, std::string()}) {
        if (const GuideEntry* guide = guideTo(game, entry.look, pose)) {
            return translate(guide->title);
        }
    }
    const auto kind = std::ranges::find(game.schema.terrain, entry.look, &TerrainKind::id);
    return kind != game.schema.terrain.end() ? translate(kind->label) : QString();
}

Lines legendOf(const PageContext& context, const std::vector<bool>& listed, bool hasYou) {
    Lines lines;
    if (hasYou) {
        lines.push_back(labelled(context.glyphs.sample(look::you, {}, teamShown(context)),
                                 translate(phrase("Terminal", "Your player"))));
    }
    for (std::size_t index = 0; index < listed.size(); ++index) {
        if (const LegendEntry& entry = context.glyphs.legend[index]; listed[index]) {
            lines.push_back(labelled(context.glyphs.sample(entry.look, entry.pose, teamShown(context)),
                                     labelOf(entry, context.game)));
        }
    }
    return lines;
}

Line statsOf(std::vector<ShownStat> stats, const std::vector<ShownStat>& before) {
    // They are listed in the order in which the game lists them.
    std::ranges::sort(stats, {}, &ShownStat::spec);
    Line line;
    for (const ShownStat& stat : stats | std::views::filter(&ShownStat::isListed)) {
        Style style = style::strong;
        if (const auto old = std::ranges::find(before, stat.spec, &ShownStat::spec);
            old != before.end() && old->value != stat.value) {
            style = stat.value > old->value ? style::good : style::bad;
        }
        const QString text = translate(stat.text());
        // An item's name says enough, and with their labels three would not fit a line.
        if (stat.is(StatSpec::Style::Item)) {
            line.push_back({" [" + text + ']', style});
        } else {
            append(line, {{(line.empty() ? "" : "  ") + translate(stat.spec->label)},
                          {text.isEmpty() ? text : ' ' + text, style}});
        }
    }
    return line;
}

Lines remarksOf(const GameInfo& game, std::span<const Remark::Line> remarks, int width) {
    Lines lines;
    for (const Remark::Line& remark : remarks) {
        if (const std::optional<Phrase> text = textOf(remark, game)) {
            const QString key =
                remark.action ? '[' + keyNameOf(*remark.action, game) + "] " : QString(remark.isPicked ? "> " : "");
            append(lines, paragraph(key + translate(*text), width, key.isEmpty() ? style::text : style::strong));
        }
    }
    return lines;
}

Lines movesOf(const Glyphs& glyphs, std::span<const PastMove> moves, int seats, int rows) {
    const auto count = static_cast<int>(moves.size());
    const int turns = (count + seats - 1) / seats;
    Lines lines;
    for (int index = std::max(turns - std::max(rows, 0), 0) * seats; index < count; ++index) {
        if (index % seats == 0) {
            lines.push_back({{QString("%1.").arg((index / seats) + 1, 3), style::faint}});
        }
        const PastMove& move = moves[index];
        lines.back().push_back(
            {' ' + fitted(toQString(move.text), moveWidth), index == count - 1 ? style::strong : style::text});
        if (move.takenLook.empty()) {
            lines.back().push_back({QString(columnsPerCell + 1, ' ')});
        } else {
            lines.back().push_back({QString(u'×'), style::bad});
            append(lines.back(), glyphs.sample(move.takenLook, {}, move.takenTeam));
        }
    }
    return lines;
}

Lines guideOf(const PageContext& context, Lines goal, int width) {
    const QString indent(columnsPerCell + 1, ' ');
    Lines lines = std::move(goal);
    lines.emplace_back();
    for (std::string heading; const GuideEntry& entry : context.game.guide) {
        if (std::exchange(heading, entry.heading.source()) != entry.heading.source()) {
            append(lines, {{}, {{translate(entry.heading), style::strong}}});
        }
        const QString title = translate(entry.title);
        const QStringList text =
            wrapped(translate(phrase("Terminal", "%1: %2").arg(title).arg(entry.text)), width - widthOf(indent));
        const Line sample = context.glyphs.sample(entry.look, entry.pose, teamShown(context));
        lines.push_back(labelled(sample, text.front().left(title.size()), style::strong));
        lines.back().push_back({text.front().mid(title.size())});
        for (const QString& more : text.mid(1)) {
            lines.push_back({{indent + more}});
        }
    }
    return lines;
}

} // namespace gridfire::terminal
