#include "app/cli/Commands.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/library/ComposedPack.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire::cli {
namespace {

json::Parts withDamage(json::Parts members, const std::optional<Phrase>& damage) {
    if (damage) {
        members.push_back(json::member("broken", "true"));
        members.push_back(json::member("error", json::quoted(translate(*damage).toStdString())));
    }
    return members;
}

std::string entryJson(const LibraryEntry& entry) {
    json::Parts members{json::member("name", json::quoted(entry.name.toStdString())),
                        json::member("game", json::quoted(entry.game)),
                        json::member("builtin", entry.isBuiltIn ? "true" : "false"),
                        json::member("path", json::quoted(entry.path.toStdString()))};
    if (!entry.isLoose()) {
        members.push_back(json::member("pack", json::quoted(entry.packName.toStdString())));
    }
    return json::object(withDamage(members, entry.damage));
}

std::string packJson(const PackEntry& pack) {
    json::Parts names;
    for (const LibraryEntry& level : pack.levels) {
        names.push_back(json::quoted(level.name.toStdString()));
    }
    const PackInfo& info = pack.info;
    return json::object(withDamage(
        {json::member("id", json::quoted(info.id)), json::member("name", json::quoted(info.name)),
         json::member("author", json::quoted(info.author)), json::member("revision", info.revision),
         json::member("play", json::quoted(nameOf(info.play))),
         json::member("builtin", pack.isBuiltIn ? "true" : "false"), json::member("levels", json::list(names)),
         json::member("description", json::quoted(info.description)),
         json::member("path", json::quoted(pack.path.toStdString()))},
        pack.damage));
}

Phrase packLine(const PackEntry& pack) {
    if (pack.damage) {
        return phrase("Cli", "%1 (broken)").arg(pack.name());
    }
    Phrase line = phrase("Cli", "%1, by %4 (revision %2; levels: %3)");
    if (pack.isBuiltIn || pack.info.author.empty()) {
        line =
            pack.isBuiltIn ? phrase("Cli", "%1 (built in; levels: %3)") : phrase("Cli", "%1 (revision %2; levels: %3)");
    }
    return line.arg(pack.name()).arg(pack.info.revision).arg(std::ssize(pack.levels)).arg(pack.info.author);
}

/// Prints each of the items as a line, or all as a list in JSON, and names the broken files of the library.
template <typename Item>
ExitStatus printList(const Call& call, const std::vector<Item>& items, std::string (*jsonOf)(const Item&),
                     Phrase (*lineOf)(const Item&)) {
    for (const PackEntry& pack : call.library.packs()) {
        std::ranges::for_each(pack.warnings, printMessage);
        if (pack.damage) {
            printMessage(phrase("Cli", "broken: %1").arg(*pack.damage));
        }
    }
    for (const LibraryEntry& entry : call.library.entries()) {
        if (entry.damage) {
            printMessage(phrase("Cli", "broken: %1").arg(*entry.damage));
        }
    }
    json::Parts elements;
    for (const Item& item : items) {
        call.line.has("json") ? elements.push_back(jsonOf(item)) : printResult(lineOf(item));
    }
    if (call.line.has("json")) {
        printRaw(json::tallList(elements, 0) + '\n');
    }
    return Done;
}

void prepareListing(const Call& call) {
    call.line.addOption({"json"}, phrase("Cli", "Print JSON."));
    call.line.parse(call.arguments);
    call.line.operands(0, 0);
    openLibrary(call.library);
}

Phrase entryLine(const LibraryEntry& entry) {
    if (entry.damage) {
        return phrase("Cli", "%1 (broken)").arg(entry.fullName());
    }
    return (entry.isBuiltIn ? phrase("Cli", "%1 (%2, built in)") : phrase("Cli", "%1 (%2)"))
        .arg(entry.fullName())
        .arg(entry.game);
}

} // namespace

void openLibrary(Library& library) {
    if (const Result<QString> adopted = adoptComposedPack(library); !adopted) {
        printMessage(adopted.error());
    }
    library.refresh();
}

ExitStatus list(const Call& call) {
    prepareListing(call);
    return printList(call, call.library.entries(), entryJson, entryLine);
}

ExitStatus listPacks(const Call& call) {
    prepareListing(call);
    return printList(call, call.library.packs(), packJson, packLine);
}

} // namespace gridfire::cli
