#include "app/cli/Commands.h"
#include "gamecore/store/text/Translate.h"

#include <QRegularExpression>

namespace gridfire::cli {
namespace {

Phrase helpFor(const PropertySpec& spec) {
    if (const auto* number = std::get_if<NumberType>(&spec.type)) {
        return phrase("Cli", "%1: from %2 to %3; otherwise %4.")
            .arg(spec.label)
            .arg(number->min)
            .arg(number->max)
            .arg(number->fallback);
    }
    return phrase("Cli", "%1: %2; otherwise the first.")
        .arg(spec.label)
        .arg(joinNames(std::get<KeywordType>(spec.type).keywords, &Keyword::id));
}

/// Games may give one key different meanings, so its help has each game's.
void addSettingOptions(CommandLine& line, const std::vector<const Game*>& games) {
    struct Option {
        QStringList help;
        bool isNumber = false;
    };
    std::map<std::string, Option> options;
    for (const Game* game : games) {
        for (const PropertySpec& spec : game->generator()->settings()) {
            Option& option = options[spec.key];
            option.help.push_back(translate(phrase("Cli", "In %1, %2").arg(game->info().title).arg(helpFor(spec))));
            option.isNumber = std::holds_alternative<NumberType>(spec.type);
        }
    }
    for (const auto& [key, option] : options) {
        line.addOption({toQString(key)}, Phrase::literal(option.help.join(' ').toStdString()),
                       option.isNumber ? "N" : "WORD");
    }
}

Size parseSize(const CommandLine& line, const Schema& schema) {
    const QStringList sides = line.text("size").split(QRegularExpression("[xX×]"));
    if (sides.size() != 2) {
        throw UsageError(
            phrase("Cli", "--size takes columns and rows, such as 15x13, not \"%1\"").arg(line.text("size")));
    }
    return {CommandLine::parseNumber(sides[0], "size", schema.minSize.width, schema.maxSize.width),
            CommandLine::parseNumber(sides[1], "size", schema.minSize.height, schema.maxSize.height)};
}

} // namespace

ExitStatus generate(const Call& call) {
    CommandLine& line = call.line;
    std::vector<const Game*> games = call.library.catalog().games();
    std::erase_if(games, [](const Game* game) { return game->generator() == nullptr; });
    const auto idOf = [](const Game* game) { return game->info().id; };
    line.addOption({"game"}, phrase("Cli", "One of: %1.").arg(joinNames(games, idOf)), "GAME");
    line.addOption({"seed"}, phrase("Cli", "The same seed and settings give the same level."), "S");
    line.addOption({"o", "output"}, phrase("Cli", "The file to write, or \"-\" to print the level."), "OUT");
    line.addOption({"name"}, phrase("Cli", "The level's name; otherwise the game's and the seed."), "TEXT");
    line.addOption({"size"}, phrase("Cli", "Such as 15x13."), "COLUMNSxROWS");
    addSettingOptions(line, games);
    // The level's option is called version, but alone that word asks for the program's.
    QStringList arguments = call.arguments;
    if (const qsizetype place = arguments.indexOf("--version");
        place >= 0 && !arguments.value(place + 1, "-").startsWith('-')) {
        arguments[place] = "--variant";
    }
    line.parse(arguments);
    line.operands(0, 0);
    const Game& game = *parseChoice(line.text("game"), "game", games, idOf);
    const Schema& schema = game.info().schema;
    Recipe recipe{.size = line.has("size") ? parseSize(line, schema) : schema.usualSize, .seed = line.seed("seed")};
    recipe.settings = line.properties(game.generator()->settings());
    const QString output = line.text("output");
    Level level = orExit(game.generator()->generate(recipe));
    level.name = line.has("name") ? line.text("name").toStdString() : level.name;
    writeLevel(level, output, call.library.catalog());
    return Done;
}

} // namespace gridfire::cli
