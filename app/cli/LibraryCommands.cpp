#include "app/cli/Commands.h"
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
        if (found.content) {
            incoming.push_back({reportWarnings(found.source, std::move(*found.content)), onConflict});
        } else {
            printMessage(found.content.error());
            isWhole = false;
        }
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
    call.line.parse(call.arguments);
    using Policy = std::pair<const char*, OnConflict>;
    constexpr std::array<Policy, 3> policies{
        {{"keep-both", OnConflict::KeepBoth}, {"replace", OnConflict::Replace}, {"skip", OnConflict::Skip}}};
    const QString policy = call.line.has("on-conflict") ? call.line.text("on-conflict") : "keep-both";
    const OnConflict onConflict = parseChoice(policy, "on-conflict", policies, &Policy::first).second;
    ExitStatus status = Done;
    const Legend legend = legendOf(call);
    std::vector<Incoming> incoming;
    for (const QString& path : call.line.operands(1)) {
        status = gather(path, onConflict, call.library.catalog(), legend, incoming) ? status : Failed;
    }
    if (incoming.empty()) {
        return status;
    }
    const std::vector<ImportStep> steps = orExit(importLevels(call.library, incoming));
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const ImportStep& step = steps[index];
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
    call.line.parse(call.arguments);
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
        if (entry == nullptr) {
            return fail(phrase("Cli", "the library has no level named \"%1\"").arg(name));
        }
        levels.push_back(orExit(call.library.load(*entry)).level);
    }
    writePack(call, {levels});
    return status;
}

ExitStatus list(const Call& call) {
    call.line.addOption({"json"}, phrase("Cli", "Print JSON."));
    call.line.parse(call.arguments);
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
