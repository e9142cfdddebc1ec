#include "app/cli/Commands.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/text/Translate.h"

#include <QRegularExpression>

namespace gridfire::cli {
namespace {

std::vector<const Game*> gamesThatGenerate(const Catalog& catalog) {
    std::vector<const Game*> games = catalog.games();
    std::erase_if(games, [](const Game* game) { return game->generator() == nullptr; });
    return games;
}

QStringList idsOf(const KeywordType& type) {
    QStringList ids;
    for (const Keyword& keyword : type.keywords) {
        ids.push_back(toQString(keyword.id));
    }
    return ids;
}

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
        .arg(idsOf(std::get<KeywordType>(spec.type)).join(", "));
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

Value settingIn(const CommandLine& line, const PropertySpec& spec) {
    const QString option = toQString(spec.key);
    if (const auto* number = std::get_if<NumberType>(&spec.type)) {
        return line.number(option, number->min, number->max);
    }
    const auto& type = std::get<KeywordType>(spec.type);
    return type.keywords[line.oneOf(option, idsOf(type))].id;
}

Size sizeIn(const CommandLine& line, const Schema& schema) {
    const QStringList sides = line.text("size").split(QRegularExpression("[xX×]"));
    if (sides.size() != 2) {
        throw UsageError(
            phrase("Cli", "--size takes columns and rows, such as 15x13, not \"%1\"").arg(line.text("size")));
    }
    return {CommandLine::numberIn(sides[0], "size", schema.minSize.width, schema.maxSize.width),
            CommandLine::numberIn(sides[1], "size", schema.minSize.height, schema.maxSize.height)};
}

} // namespace

ExitStatus writeLevel(const Level& level, const QString& output, const Catalog& catalog) {
    if (output != "-") {
        const Result<> saved = saveLevel(output, level, catalog);
        return saved ? Done : fail(saved.error());
    }
    const Result<QByteArray> bytes = writeLevelJson(level, catalog);
    if (!bytes) {
        return fail(bytes.error());
    }
    printRaw(bytes->toStdString());
    return Done;
}

ExitStatus generate(const Call& call) {
    CommandLine& line = call.line;
    const std::vector<const Game*> games = gamesThatGenerate(call.library.catalog());
    QStringList ids;
    for (const Game* game : games) {
        ids.push_back(toQString(game->info().id));
    }
    line.addOption({"game"}, phrase("Cli", "One of: %1.").arg(ids.join(", ")), "GAME");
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
    if (!line.parse(arguments)) {
        return Done;
    }
    line.operands(0, 0);
    const Game& game = *games[line.oneOf("game", ids)];
    const Schema& schema = game.info().schema;
    Recipe recipe{.size = line.has("size") ? sizeIn(line, schema) : schema.usualSize, .seed = line.seed("seed")};
    for (const PropertySpec& spec : game.generator()->settings()) {
        if (line.has(toQString(spec.key))) {
            recipe.settings[spec.key] = settingIn(line, spec);
        }
    }
    const QString output = line.text("output");
    Result<Level> level = game.generator()->generate(recipe);
    if (!level) {
        return fail(level.error());
    }
    level->name = line.has("name") ? line.text("name").toStdString() : level->name;
    return writeLevel(*level, output, call.library.catalog());
}

} // namespace gridfire::cli
