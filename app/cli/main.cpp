#include "app/catalog/SuiteCatalog.h"
#include "app/cli/Commands.h"
#include "app/tiles/TilePicture.h"
#include "gamecore/store/text/Translate.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace gridfire::cli {
namespace {

struct Command {
    QString name;
    QString usage;
    Phrase summary;
    ExitStatus (*run)(const Call&);
};

std::vector<Command> commands() {
    return {
        {"check", "FILE... [--legend LEGEND]",
         phrase("Cli", "Lists every problem of levels or packs. Only errors make it fail."), check},
        {"verify", "FILE... [--verbose]",
         phrase("Cli", "Plays the proofs of missions, and names those that have none or a failing one."), verify},
        {"convert", "LEVEL -o OUT [--legend LEGEND]",
         phrase("Cli", "Writes a level in the format of OUT's ending; \"-\" prints its JSON."), convert},
        {"pack", "-o PACK LEVEL... [--id ID] [--revision N] [--play party|campaign] [--legend LEGEND]",
         phrase("Cli", "Zips levels into a pack, in this order."), pack},
        {"import", "FILE... [--on-conflict keep-both|replace|skip] [--as-pack NAME] [--legend LEGEND]",
         phrase("Cli", "Adds levels, packs and folders of them to your library."), importFiles},
        {"export", "-o PACK (--pack NAME | --all | NAME...)",
         phrase("Cli", "Zips a pack, some levels, or the whole of your library."), exportLevels},
        {"list", "[--json]", phrase("Cli", "Lists your levels and the built-in ones."), list},
        {"packs", "[--json]", phrase("Cli", "Lists your packs and the built-in ones."), listPacks},
        {"history", "NAME [--json]", phrase("Cli", "Lists the earlier versions of a level or a pack, newest first."),
         history},
        {"restore", "NAME VERSION", phrase("Cli", "Brings back an earlier version of a level or a pack."), restore},
        {"generate", "--game GAME --seed S -o OUT", phrase("Cli", "Makes up a level. --help lists its settings."),
         generate},
        {"simulate", "LEVEL --players N --seed S [--script FILE] --at TICK[,TICK...] [--mode MODE] [--teams N,N...]",
         phrase("Cli", "Plays one round from a script, and prints its state as JSON."), simulate},
        {"solve", "LEVEL [--players N] [--seconds S] [--all-gems] [--write]",
         phrase("Cli", "Searches for a clear of a mission, and prints it as a script for simulate."), solve},
        {"playtest",
         "LEVEL [--rounds N] --seed S --bots SKILL[,SKILL...] [--rotate] [--threads N] [--json] [--mode MODE] "
         "[--teams N,N...]",
         phrase("Cli", "Has bots play many rounds or runs, and counts wins and deaths."), playtest},
        {"replay", "FILE --verify", phrase("Cli", "Checks that a replay follows from its inputs."), replay},
        {"perft", "LEVEL DEPTH", phrase("Cli", "Counts the ways to play so many moves of Lasers."), perft},
    };
}

ExitStatus run(const QStringList& arguments, const Catalog& catalog) {
    QString overview;
    for (const Command& command : commands()) {
        const QString usage = command.name + ' ' + command.usage;
        if (arguments.value(0) == command.name) {
            CommandLine line(usage, command.summary);
            Library library(catalog);
            return command.run({line, arguments.mid(1), library});
        }
        overview += "  " + usage + "\n      " + translate(command.summary) + '\n';
    }
    CommandLine line("COMMAND ...",
                     phrase("Cli", "Checks, packs and plays Gridfire levels without a window.\n\nCommands:\n%1\n"
                                   "LEVEL is a file, the name of a library or built-in level, or PACK/LEVEL.")
                         .arg(overview));
    line.parse(arguments.mid(0, 1));
    throw UsageError(arguments.isEmpty() ? phrase("Cli", "a command is missing")
                                         : phrase("Cli", "the command \"%1\" is unknown").arg(arguments.front()));
}

/// Text can be painted only under a QGuiApplication. No other work needs its plugin or its fonts, so it comes late.
void switchToGuiApplication(std::unique_ptr<QCoreApplication>& application, char** argv) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    // There may be no display, and a desktop's theme would end the program for that.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    // Qt would complain of a missing XDG_RUNTIME_DIR, which painting does not need.
    QLoggingCategory::setFilterRules("default.warning=false");
    static int onlyProgramName = 1;
    application.reset();
    application = std::make_unique<QGuiApplication>(onlyProgramName, argv);
    setUpProgram("gridfire-cli");
}

} // namespace
} // namespace gridfire::cli

int main(int argc, char* argv[]) {
    using namespace gridfire;
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    setUpProgram("gridfire-cli");
    const Catalog catalog = suiteCatalog([&](const std::vector<TileContent>& tiles, const Schema& schema) {
        cli::switchToGuiApplication(application, argv);
        return paintTiles(tiles, schema);
    });
    return runProgram([&] { return cli::run(QCoreApplication::arguments().mid(1), catalog); });
}
