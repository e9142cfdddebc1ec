#include "app/cli/Commands.h"
#include "app/cli/LegendOption.h"
#include "app/cli/OutputGuard.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/library/Import.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire::cli {
namespace {

Phrase describe(const ImportStep& step, const Level& level) {
    switch (step.kind) {
    case ImportStep::Kind::Added:
        return phrase("Cli", "imported \"%1\"").arg(step.name);
    case ImportStep::Kind::Unchanged:
        return phrase("Cli", "skipped \"%1\": the library has it already").arg(step.name);
    case ImportStep::Kind::KeptBoth:
        return phrase("Cli", "imported \"%1\" as \"%2\": its name is taken").arg(level.name).arg(step.name);
    case ImportStep::Kind::Replaced:
        return phrase("Cli", "replaced \"%1\"").arg(step.name);
    case ImportStep::Kind::Skipped:
        break;
    }
    return phrase("Cli", "skipped \"%1\": its name is taken").arg(step.name);
}

/// Adds the levels of a file that can be read, and returns whether that was all of them.
bool gather(const QString& path, OnConflict onConflict, const Catalog& catalog, const Legend& legend,
            std::vector<Incoming>& incoming) {
    Result<Pack> pack = readForImport(path, catalog, {}, legend);
    if (!pack) {
        printMessage(pack.error());
        return false;
    }
    printSkipped(*pack);
    bool isWhole = true;
    for (FoundLevel& found : pack->levels) {
        Result<LoadedLevel>& content = found.content;
        if (!content) {
            printMessage(content.error());
            isWhole = false;
            continue;
        }
        for (const Phrase& warning : content->warnings) {
            printMessage(warningIn(found.source, warning));
        }
        incoming.push_back({std::move(content->level), onConflict});
    }
    return isWhole;
}

std::string entryJson(const LibraryEntry& entry) {
    json::Parts members{json::member("name", json::quoted(entry.name.toStdString())),
                        json::member("game", json::quoted(entry.game)),
                        json::member("builtin", entry.isBuiltIn ? "true" : "false"),
                        json::member("path", json::quoted(entry.path.toStdString()))};
    if (entry.damage) {
        members.push_back(json::member("broken", "true"));
        members.push_back(json::member("error", json::quoted(translate(*entry.damage).toStdString())));
    }
    return json::object(members);
}

Phrase entryLine(const LibraryEntry& entry) {
    if (entry.damage) {
        return phrase("Cli", "%1 (broken)").arg(entry.name);
    }
    return (entry.isBuiltIn ? phrase("Cli", "%1 (%2, built in)") : phrase("Cli", "%1 (%2)"))
        .arg(entry.name)
        .arg(entry.game);
}

} // namespace

ExitStatus importFiles(const Call& call) {
    call.line.addOption({"on-conflict"},
                        phrase("Cli", "For a name that is taken: keep-both (the default), replace or skip."), "HOW");
    addLegendOption(call.line);
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    constexpr std::array choices{OnConflict::KeepBoth, OnConflict::Replace, OnConflict::Skip};
    const OnConflict onConflict =
        choices[call.line.has("on-conflict") ? call.line.oneOf("on-conflict", {"keep-both", "replace", "skip"}) : 0];
    ExitStatus status = Done;
    const Legend legend = legendOf(call);
    std::vector<Incoming> incoming;
    for (const QString& path : call.line.operands(1)) {
        status = gather(path, onConflict, call.library.catalog(), legend, incoming) ? status : Failed;
    }
    if (incoming.empty()) {
        return status;
    }
    const Result<std::vector<ImportStep>> steps = importLevels(call.library, incoming);
    if (!steps) {
        return fail(steps.error());
    }
    for (std::size_t index = 0; index < steps->size(); ++index) {
        const ImportStep& step = (*steps)[index];
        printResult(describe(step, incoming[index].level));
        if (!step.copyOfReplaced.isEmpty()) {
            printMessage(noteOfCopy(step.name, step.copyOfReplaced));
        }
    }
    return status;
}

ExitStatus exportLevels(const Call& call) {
    addPackOptions(call.line);
    call.line.addOption({"all"}, phrase("Cli", "All of your own levels."));
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    call.line.text("output");
    QStringList names = call.line.has("all") ? call.line.operands(0, 0) : call.line.operands(1);
    ExitStatus status = Done;
    call.library.refresh();
    for (const LibraryEntry& entry : call.library.entries()) {
        if (call.line.has("all") && entry.damage) {
            status = fail(phrase("Cli", "left out, since it is broken: %1").arg(*entry.damage));
        } else if (call.line.has("all") && !entry.isBuiltIn) {
            names.push_back(entry.name);
        }
    }
    std::vector<Level> levels;
    for (const QString& name : std::as_const(names)) {
        const LibraryEntry* entry = call.library.findByName(name);
        Result<LoadedLevel> loaded = entry != nullptr
                                         ? call.library.load(*entry)
                                         : failure(phrase("Cli", "the library has no level named \"%1\"").arg(name));
        if (!loaded) {
            return fail(loaded.error());
        }
        levels.push_back(std::move(loaded->level));
    }
    return writePack(call, {levels}) == Done ? status : Failed;
}

ExitStatus list(const Call& call) {
    call.line.addOption({"json"}, phrase("Cli", "Print JSON."));
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    call.line.operands(0, 0);
    call.library.refresh();
    json::Parts entries;
    for (const LibraryEntry& entry : call.library.entries()) {
        if (entry.damage) {
            printMessage(phrase("Cli", "broken: %1").arg(*entry.damage));
        }
        if (call.line.has("json")) {
            entries.push_back(entryJson(entry));
        } else {
            printResult(entryLine(entry));
        }
    }
    if (call.line.has("json")) {
        printRaw(json::tallList(entries, 0) + '\n');
    }
    return Done;
}

} // namespace gridfire::cli
