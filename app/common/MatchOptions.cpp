#include "app/common/MatchOptions.h"

#include "gamecore/model/parts/HouseRules.h"
#include "gamecore/model/parts/MadeUpLevels.h"
#include "gamecore/store/library/Deck.h"
#include "gamecore/store/text/Translate.h"

#include <QRandomGenerator>

#include <ranges>

namespace gridfire {

namespace {

using Preset = part::HouseRules::Preset;

std::vector<Preset> presetsIn(const Catalog& catalog) {
    std::vector<Preset> presets;
    for (const Game* game : catalog.games()) {
        std::ranges::copy(game->info().parts.get<part::HouseRules>().presets, std::back_inserter(presets));
    }
    return presets;
}

/// The first format is the one that is played without --mode, and some make sense only for several levels.
QStringList modesOf(const GameInfo& game) {
    QStringList modes;
    for (const auto& format : game.formats | std::views::drop(1)) {
        if (format->suits(1) || format->terms({}, 1).changesRounds) {
            modes.push_back(dashedName(format->id()));
        }
    }
    return modes;
}

bool hasFormat(const GameInfo& game, const std::string& id) {
    return std::ranges::any_of(game.formats, [&](const auto& format) { return format->id() == id; });
}

/// Returns the options that other games have in any format, and this one lacks.
std::vector<PropertySpec> foreignOptions(const GameInfo& game, const Catalog& catalog) {
    const std::vector<PropertySpec> own = commonOptionsOf(game);
    std::vector<PropertySpec> foreign;
    for (const Game* other : catalog.games()) {
        std::ranges::copy_if(
            commonOptionsOf(other->info()), std::back_inserter(foreign),
            [&](const PropertySpec& spec) { return std::ranges::count(own, spec.key, &PropertySpec::key) == 0; });
    }
    return foreign;
}

} // namespace

MatchOptions::MatchOptions(CommandLine& line, const Catalog& catalog, Span span, const Properties& usual)
    : m_line(line), m_catalog(catalog) {
    line.addOption({"mode"},
                   phrase("Program",
                          "In Arena: deathmatch, crown, paint or last-standing. In Expedition: a run through "
                          "LEVEL and the built-in levels."),
                   "MODE");
    line.addOption({"teams"}, phrase("Program", "A team for each seat, such as 1,1,2,2."), "N,N...");
    line.addOption({"handicaps"},
                   phrase("Program", "One for each seat, such as 0,0,1,-1. Above 0 it helps, and below 0 it hinders."),
                   "N,N...");
    line.addOption({"heroes"}, phrase("Program", "In Expedition: the heroes of the first seats, such as rogue,mage."),
                   "HERO,HERO...");
    for (const Game* game : catalog.games()) {
        for (const auto& format : game->info().formats) {
            // A pack has several levels.
            addFlags(span == Span::Match ? format->options(2) : std::vector<PropertySpec>(), usual);
        }
    }
    line.addOption({"preset"},
                   phrase("Program", "House rules to begin with, which the options below change: %1.")
                       .arg(joinNames(presetsIn(catalog), &Preset::id)),
                   "NAME");
    for (const Game* game : catalog.games()) {
        addFlags(commonOptionsOf(game->info()), usual);
    }
}

void MatchOptions::addFlags(const std::vector<PropertySpec>& specs, const Properties& usual) {
    for (const PropertySpec& spec : specs) {
        if (std::ranges::count(m_flags, spec.key, &RuleFlag::key) == 0) {
            m_flags.emplace_back(spec).addTo(m_line, findProperty<int>(usual, spec.key));
        }
    }
}

QStringList MatchOptions::names() const {
    QStringList names{"mode", "teams", "handicaps", "heroes", "preset"};
    for (const RuleFlag& flag : m_flags) {
        names += flag.names();
    }
    return names;
}

std::string MatchOptions::mode() const {
    const QString text = m_line.has("mode") ? m_line.text("mode").trimmed().toLower() : QString();
    const auto lettersOf = [](QString name) { return name.remove('-').remove('_').remove(' ').toLower(); };
    for (const Game* game : m_catalog.games()) {
        for (const auto& format : game->info().formats) {
            // A mode may also be called as its label reads in English, as in "last-one-standing".
            const bool isLabel =
                format->terms({}, 1).changesRounds && lettersOf(toQString(format->label().source())) == lettersOf(text);
            if (isLabel || lettersOf(toQString(format->id())) == lettersOf(text)) {
                return format->id();
            }
        }
    }
    return text.toStdString();
}

MatchRules MatchOptions::rules() const {
    MatchRules rules{mode()};
    if (m_line.has("preset")) {
        rules.options = parseChoice(m_line.text("preset"), "preset", presetsIn(m_catalog), &Preset::id).values;
    }
    for (const RuleFlag& flag : m_flags) {
        if (std::optional<Value> value = flag.readFrom(m_line)) {
            rules.options[flag.key()] = std::move(*value);
        }
    }
    return rules;
}

std::vector<int> MatchOptions::numbers(const QString& option, Interval range, std::optional<int> players) const {
    if (!m_line.has(option)) {
        return {};
    }
    const QStringList entries = m_line.text(option).split(',');
    if (entries.size() > maxSeats) {
        throw UsageError(phrase("Program", "--%1 can list at most %2 seats").arg(option).arg(maxSeats));
    }
    std::vector<int> values;
    for (const QString& entry : entries) {
        values.push_back(CommandLine::parseNumber(entry, option, range.min, range.max));
    }
    if (players && std::ssize(values) != *players) {
        throw UsageError(phrase("Program", "--%1 needs a number for each player: %2 play, and it lists %3")
                             .arg(option)
                             .arg(*players)
                             .arg(std::ssize(values)));
    }
    return values;
}

SeatPlan MatchOptions::seatPlan(std::optional<int> players) const {
    SeatPlan plan{.teams = numbers("teams", {1, maxSeats}, players)};
    if (!plan.teams.empty()) {
        if (std::ranges::count(plan.teams, plan.teams.front()) == std::ssize(plan.teams)) {
            throw UsageError(phrase("Program", "--teams puts everybody in one team, and a match takes two"));
        }
        players = static_cast<int>(plan.teams.size());
    }
    plan.handicaps = numbers("handicaps", {-maxHandicap, maxHandicap}, players);
    for (const QString& name : m_line.has("heroes") ? m_line.text("heroes").split(',') : QStringList()) {
        plan.characters.push_back(name.trimmed().toLower().toStdString());
    }
    if (std::ssize(plan.characters) > maxSeats) {
        throw UsageError(phrase("Program", "--%1 can list at most %2 seats").arg("heroes").arg(maxSeats));
    }
    return plan;
}

MatchRules rulesThatApplyTo(const GameInfo& game, MatchRules rules, const Catalog& catalog) {
    if (!hasFormat(game, rules.format)) {
        rules.format.clear();
    }
    for (const PropertySpec& spec : foreignOptions(game, catalog)) {
        rules.options.erase(spec.key);
    }
    return rules;
}

Result<> checkAskedRules(const GameInfo& game, const MatchRules& rules, const Catalog& catalog) {
    if (!rules.format.empty() && !hasFormat(game, rules.format)) {
        const QStringList modes = modesOf(game);
        const Phrase cause =
            modes.isEmpty() ? phrase("Match", "%1 has no modes") : phrase("Match", "%1 has no mode \"%2\"; it has %3");
        return failure(cause.arg(game.title).arg(rules.format).arg(modes.join(", ")));
    }
    for (const PropertySpec& spec : foreignOptions(game, catalog)) {
        if (rules.options.contains(spec.key)) {
            return failure(phrase("Match", "%1 has no rule \"%2\"").arg(game.title).arg(spec.label));
        }
    }
    const auto& madeUp = game.parts.get<part::MadeUpLevels>();
    for (const std::string& key : madeUp.settings) {
        if (rules.options.contains(key) && !rules.options.contains(madeUp.option)) {
            return failure(phrase("Program", "--%1 needs --%2").arg(dashedName(key)).arg(dashedName(madeUp.option)));
        }
    }
    return checkRules(game, rules, 1);
}

Result<MatchSetup> setUpMatch(Level level, MatchRules rules, std::optional<Seed> seed, Library& library) {
    const GameInfo& game = library.catalog().gameOf(level).info();
    if (const Result<> checked = checkAskedRules(game, rules, library.catalog()); !checked) {
        return failure(checked.error());
    }
    rules = rulesOn(library.catalog().gameOf(level), level, std::move(rules));
    MatchSetup setup{.levels = {std::move(level)}, .rules = std::move(rules)};
    if (setup.terms(game).dealsFromAllLevels) {
        addBuiltInLevels(setup.levels, library);
    }
    setup.setSeed(game, QRandomGenerator::system()->generate64(), seed);
    return setup;
}

} // namespace gridfire
