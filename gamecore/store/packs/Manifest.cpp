#include "gamecore/store/packs/Manifest.h"

#include "gamecore/store/formats/PropertyValues.h"

namespace gridfire {
namespace {

/// Returns the members of an object whose values are texts.
std::map<QString, QString> takeTexts(JsonObject& file, std::string_view key) {
    std::map<QString, QString> texts;
    if (const std::optional<JsonValue> value = file.take(key)) {
        const JsonObject object = value->object();
        for (const JsonObject::Member& member : object.leftOver()) {
            texts[toQString(member.key)] = toQString(member.value.text());
        }
    }
    return texts;
}

Ledger takeLedger(JsonObject& file, int revision) {
    Ledger ledger{.copies = takeTexts(file, "copies")};
    for (const auto& [key, digests] : takeTexts(file, "published")) {
        ledger.published[key] = {digests.section('-', 0, 0).toUtf8(), digests.section('-', 1).toUtf8()};
    }
    // A designer who has raised the revision by hand has left digests that describe an earlier one.
    const std::optional<JsonValue> described = file.take("publishedRevision");
    return described && described->integer(1, maxRevision) != revision ? Ledger() : ledger;
}

void addLedger(json::Parts& members, const Ledger& ledger) {
    json::Parts published;
    for (const auto& [key, print] : ledger.published) {
        const QByteArray digests = print.name.isEmpty() ? print.content : QByteArray(print.content + '-' + print.name);
        published.push_back(json::member(key.toStdString(), json::quoted(digests.toStdString())));
    }
    json::Parts copies;
    for (const auto& [key, original] : ledger.copies) {
        copies.push_back(json::member(key.toStdString(), json::quoted(original.toStdString())));
    }
    for (const auto& [key, parts] : {std::pair{"published", &published}, std::pair{"copies", &copies}}) {
        if (!parts->empty()) {
            members.push_back(json::member(key, json::tallObject(*parts, 1)));
        }
    }
}

/// The kind of spaces in a text, and the way that its accents are encoded, cannot be seen, and so must not part two
/// packs.
QString comparable(const std::string& text) {
    return toQString(text).simplified().normalized(QString::NormalizationForm_C);
}

} // namespace

bool areSamePack(const PackInfo& one, const PackInfo& other) {
    if (!one.id.empty() && !other.id.empty()) {
        return one.id == other.id;
    }
    return !comparable(one.author).isEmpty() && comparable(one.author) == comparable(other.author) &&
           comparable(one.name) == comparable(other.name);
}

Result<Manifest> readManifest(const QByteArray& bytes) {
    return readJson(bytes, [](const JsonValue& root) {
        JsonObject file = root.object();
        checkFormat(file, packFormat);
        Manifest manifest;
        PackInfo& info = manifest.info;
        info.name = file.takeText("name");
        info.author = file.takeText("author");
        info.description = file.takeText("description");
        info.id = comparable(file.takeText("id")).toStdString();
        if (const auto revision = file.take("revision")) {
            info.revision = revision->integer(1, maxRevision);
        }
        if (const auto play = file.take("play")) {
            info.play = play->keyword(allPlayStyles, [](PlayStyle style) { return std::string(nameOf(style)); });
        }
        if (const auto levels = file.take("levels")) {
            manifest.levels = readLevelPaths(*levels);
        }
        info.storyline = takeStoryline(file, manifest.faults);
        manifest.ledger = takeLedger(file, info.revision);
        info.unknown = unknownKeysOf(file);
        return manifest;
    });
}

QByteArray writeManifest(const Manifest& manifest) {
    json::Parts paths;
    for (const QString& level : manifest.levels) {
        paths.push_back(json::quoted(level.toStdString()));
    }
    const PackInfo& info = manifest.info;
    json::Parts members{json::member("format", packFormat),
                        json::member("name", json::quoted(info.name)),
                        json::member("author", json::quoted(info.author)),
                        json::member("description", json::quoted(info.description)),
                        json::member("revision", info.revision),
                        json::member("play", json::quoted(nameOf(info.play))),
                        json::member("levels", json::tallList(paths, 1))};
    if (!info.id.empty()) {
        members.insert(members.begin() + 1, json::member("id", json::quoted(info.id)));
    }
    UnknownKeys unknown = info.unknown;
    for (std::string& member : membersOf(info.storyline)) {
        // It takes the place of a value that could not be read.
        std::erase_if(unknown,
                      [&](const auto& other) { return member.starts_with(json::quoted(foldKeyword(other.first))); });
        members.push_back(std::move(member));
    }
    members = withUnknownKeys(std::move(members), unknown);
    if (!manifest.ledger.published.empty()) {
        members.push_back(json::member("publishedRevision", info.revision));
    }
    addLedger(members, manifest.ledger);
    return QByteArray::fromStdString(json::tallObject(members, 0) + '\n');
}

bool isManifest(const QString& path, const std::function<Result<QByteArray>()>& read) {
    // A level may be called "pack", and other programs have files of that name too.
    const auto isSomethingElse = [](const JsonValue& root) {
        JsonObject file = root.object();
        return file.take("rows") || !(file.take("format") || file.take("levels"));
    };
    const bool liesAmongLevels = path.section('/', -2, -2).compare("levels", Qt::CaseInsensitive) == 0;
    return path.section('/', -1).compare(manifestName, Qt::CaseInsensitive) == 0 &&
           !readJson(read().value_or(QByteArray()), isSomethingElse).value_or(liesAmongLevels);
}

QStringList readLevelPaths(const JsonValue& list) {
    const std::vector<JsonValue> elements = list.elements();
    if (elements.size() > maxPackLevels) {
        list.fail(tooManyLevels(std::ssize(elements)));
    }
    QStringList paths;
    for (const JsonValue& element : elements) {
        paths.push_back(toQString(element.text()).trimmed());
    }
    return paths;
}

Phrase tooManyLevels(long long count) {
    return phrase("Store", "it has too many levels (%1): the limit is %2").arg(count).arg(maxPackLevels);
}

} // namespace gridfire
