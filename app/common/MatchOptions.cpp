#include "app/common/MatchOptions.h"

#include "gamecore/store/library/Deck.h"
#include "gamecore/store/text/Translate.h"

#include <QRandomGenerator>

namespace gridfire {

MatchOptions::MatchOptions(CommandLine& line, const Catalog& catalog, Properties defaults)
    : m_line(line), m_defaults(std::move(defaults)) {
    for (const Game* game : catalog.games()) {
        for (const MatchFormat* format : formatsFor(game->info(), 1)) {
            std::ranges::copy_if(format->options(1), std::back_inserter(m_specs), [this](const PropertySpec& spec) {
                return std::ranges::count(m_specs, spec.key, &PropertySpec::key) == 0;
            });
        }
    }
    for (const PropertySpec& spec : m_specs) {
        const int* usual = findProperty<int>(m_defaults, spec.key);
        const Phrase help = usual != nullptr ? phrase("Program", "%1; %2 unless given.").arg(spec.label).arg(*usual)
                                             : phrase("Program", "%1.").arg(spec.label);
        line.addOption({toQString(spec.key)}, help, std::holds_alternative<KeywordType>(spec.type) ? "WORD" : "N");
    }
    line.addOption({"mode"}, phrase("Program", "In a game with modes: a run through LEVEL and the built-in levels."),
                   "MODE");
}

QStringList MatchOptions::names() const {
    QStringList names{"mode"};
    for (const PropertySpec& spec : m_specs) {
        names.push_back(toQString(spec.key));
    }
    return names;
}

MatchRules MatchOptions::rules() const {
    MatchRules rules{m_line.has("mode") ? m_line.text("mode").trimmed().toLower().toStdString() : "",
                     m_line.properties(m_specs)};
    rules.options.insert(m_defaults.begin(), m_defaults.end());
    return rules;
}

Result<MatchSetup> setUpMatch(Level level, MatchRules rules, std::optional<Seed> seed, Library& library) {
    const GameInfo& game = library.catalog().gameOf(level).info();
    QStringList modes;
    for (const MatchFormat* format : formatsFor(game, 1)) {
        modes.push_back(toQString(format->id()));
    }
    // The first format is the one that is played without --mode.
    modes.removeFirst();
    if (!rules.format.empty() && !modes.contains(toQString(rules.format))) {
        const Phrase cause =
            modes.isEmpty() ? phrase("Match", "%1 has no modes") : phrase("Match", "%1 has no mode \"%2\"; it has %3");
        return failure(cause.arg(game.title).arg(rules.format).arg(modes.join(", ")));
    }
    if (const Result<> checked = checkRules(game, rules, 1); !checked) {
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
