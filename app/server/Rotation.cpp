#include "app/server/Rotation.h"

#include "gamecore/store/matches/MatchStore.h"

namespace gridfire::server {
namespace {

/// Among several games, each takes the rules that it has. A mode that no game has is still a mistake.
Result<> checkMode(const std::string& mode, const Catalog& catalog) {
    const auto hasIt = [&](const Game* game) {
        return std::ranges::any_of(game->info().formats, [&](const auto& format) { return format->id() == mode; });
    };
    return mode.empty() || std::ranges::any_of(catalog.games(), hasIt)
               ? Result<>()
               : failure(phrase("Server", "no game has the mode \"%1\"").arg(mode));
}

} // namespace

bool Rotation::advance(const std::optional<Match>& played) {
    if (bookings[index].advance(played)) {
        return true;
    }
    index = (index + 1) % bookings.size();
    return index > 0;
}

RotationOptions::RotationOptions(CommandLine& line, const Catalog& catalog)
    : m_line(line), m_matchOptions(line, catalog, MatchOptions::Span::Match, MatchRules::singleRound().options) {
    line.addOption({"seed"}, phrase("Server", "With --mode: the same seed deals the same run."), "S");
    line.addOption({"bots"}, phrase("Server", "So many bots take free seats when the time is up."), "N");
    line.addOption({"skill"}, phrase("Server", "Of the bots: easy, normal or hard."), "SKILL");
    line.addOption({"then"},
                   phrase("Server", "Another level or pack to play afterwards, of any game. It can be repeated."),
                   "LEVEL");
    line.addOption({"from"}, phrase("Server", "Begin a pack at its level with this number."), "N");
}

Wishes RotationOptions::wishes(const Wishes& before) const {
    Wishes wishes{.rules = m_matchOptions.rules(),
                  .seatPlan = m_matchOptions.seatPlan(),
                  .seed = m_line.has("seed") ? std::optional(m_line.seed("seed")) : std::nullopt,
                  .bots = m_line.has("bots") ? m_line.number("bots", 0, maxSeats) : before.bots,
                  .skill = m_line.has("skill") ? parseSkill(m_line.text("skill"), "skill") : before.skill};
    const QStringList flags = m_matchOptions.names() + QStringList{"bots", "skill", "seed"};
    const auto given = std::ranges::find_if(flags, [this](const QString& flag) { return m_line.has(flag); });
    wishes.firstFlag = given == flags.end() ? QString() : *given;
    return wishes;
}

Result<Rotation> RotationOptions::book(const QString& first, const Wishes& wishes, Library& library) const {
    return extend({}, QStringList{first} + m_line.texts("then"), 0, wishes, library);
}

Result<Rotation> RotationOptions::rebook(const Rotation& before, const Wishes& wishes, Library& library) const {
    const QStringList further = m_line.texts("then");
    const bool areSeveral = before.bookings.size() > 1 || !further.isEmpty();
    Rotation rotation = before;
    for (Booking& booking : rotation.bookings) {
        // No wish changes a save, and its file is gone once it has been played on.
        if (areSeveral && matchFileKindOf(booking.name()) == MatchFileKind::Save) {
            continue;
        }
        Result<Booking> anew = Booking::of(booking.name(), wishes, areSeveral, library);
        if (!anew) {
            return failure(anew.error());
        }
        booking = std::move(*anew);
    }
    return extend(std::move(rotation), further, before.current().place(), wishes, library);
}

Result<Rotation> RotationOptions::extend(Rotation rotation, const QStringList& names, int place, const Wishes& wishes,
                                         Library& library) const {
    const int first = m_line.has("from") ? m_line.number("from", 1, maxPackLevels) - 1 : place;
    const bool areSeveral = std::ssize(rotation.bookings) + names.size() > 1;
    for (const QString& name : names) {
        Result<Booking> booking = Booking::of(name, wishes, areSeveral, library);
        if (!booking) {
            return failure(booking.error());
        }
        rotation.bookings.push_back(std::move(*booking));
    }
    const Result<> checked = checkMode(wishes.rules.format, library.catalog());
    const Result<> placed = checked ? rotation.bookings[rotation.index].goTo(first) : checked;
    return placed ? Result<Rotation>(std::move(rotation)) : failure(placed.error());
}

} // namespace gridfire::server
