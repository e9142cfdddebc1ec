#include "app/cli/Commands.h"
#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/library/Versions.h"

namespace gridfire::cli {
namespace {

void addSubjectOption(CommandLine& line) {
    line.addOption({"pack"}, phrase("Cli", "NAME is a pack, even if a level has that name too."));
}

std::vector<Version> versionsCalled(const QString& name, const Call& call) {
    call.library.refresh();
    const History history = historyOf(call.library);
    const SubjectKind kind = call.line.has("pack") ? SubjectKind::Pack : SubjectKind::Any;
    return history.versionsOf(orExit(findSubject(name, kind, call.library, history)));
}

std::string versionJson(const Version& version) {
    const auto quoted = [](const QDateTime& date) {
        return json::quoted(date.toUTC().toString(Qt::ISODate).toStdString());
    };
    json::Parts members{json::member("version", version.number), json::member("date", quoted(version.date)),
                        json::member("saved", quoted(version.saved)),
                        json::member("replacedBy", json::quoted(nameOf(version.cause))),
                        json::member("name", json::quoted(version.name.toStdString()))};
    if (version.subject.isPack()) {
        members.push_back(json::member("revision", version.revision));
    }
    return json::object(members);
}

Phrase versionLine(const Version& version) {
    const std::array lines{phrase("Cli", "%1: %2, saved %3, replaced by a save %4"),
                           phrase("Cli", "%1: %2, saved %3, replaced by an import %4"),
                           phrase("Cli", "%1: %2, saved %3, replaced by a deletion %4"),
                           phrase("Cli", "%1: %2, saved %3, replaced by a restore %4")};
    const Phrase what = version.subject.isPack() ? phrase("Cli", "\"%1\", revision %2") : phrase("Store", "\"%1\"");
    const auto textOf = [](const QDateTime& date) { return date.toLocalTime().toString("yyyy-MM-dd HH:mm"); };
    return lines.at(std::to_underlying(version.cause))
        .arg(version.number)
        .arg(what.arg(version.name).arg(version.revision))
        .arg(textOf(version.saved))
        .arg(textOf(version.date));
}

} // namespace

ExitStatus history(const Call& call) {
    call.line.addOption({"json"}, phrase("Cli", "Print JSON."));
    addSubjectOption(call.line);
    call.line.parse(call.arguments);
    const QString name = call.line.operands(1, 1).front();
    const std::vector<Version> versions = versionsCalled(name, call);
    if (call.line.has("json")) {
        json::Parts elements;
        std::ranges::transform(versions, std::back_inserter(elements), versionJson);
        printRaw(json::tallList(elements, 0) + '\n');
    } else if (versions.empty()) {
        printMessage(phrase("Cli", "\"%1\" has no earlier versions").arg(name));
    } else {
        std::ranges::for_each(versions, printResult, versionLine);
    }
    return Done;
}

ExitStatus restore(const Call& call) {
    addSubjectOption(call.line);
    call.line.parse(call.arguments);
    const QStringList operands = call.line.operands(2, 2);
    const std::vector<Version> versions = versionsCalled(operands[0], call);
    const auto version = std::ranges::find(versions, operands[1].toInt(), &Version::number);
    if (version == versions.end()) {
        const auto numberOf = [](const Version& each) { return std::to_string(each.number); };
        const Phrase cause = versions.empty() ? phrase("Cli", "\"%1\" has no earlier versions")
                                              : phrase("Cli", "\"%1\" has no version \"%2\"; it has: %3");
        return fail(cause.arg(operands[0]).arg(operands[1]).arg(joinNames(versions, numberOf)));
    }
    const LibraryEntry* level = call.library.findByPath(orExit(restoreVersion(call.library, *version)));
    printResult((version->subject.isPack() ? phrase("Cli", "restored version %2 of the pack \"%1\"")
                                           : phrase("Cli", "restored version %2 as \"%1\""))
                    .arg(level != nullptr ? level->fullName() : version->name)
                    .arg(version->number));
    return Done;
}

} // namespace gridfire::cli
