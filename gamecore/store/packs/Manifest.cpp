#include "gamecore/store/packs/Manifest.h"

#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/json/JsonValue.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

Result<Manifest> readManifest(const QByteArray& bytes) {
    return readJson(bytes, [](const JsonValue& root) {
        JsonObject file = root.object();
        checkFormat(file, packFormat);
        Manifest manifest{{file.takeText("name"), file.takeText("author"), file.takeText("description")}};
        if (const auto levels = file.take("levels")) {
            const std::vector<JsonValue> names = levels->elements();
            if (names.size() > maxPackLevels) {
                levels->fail(tooManyLevels(std::ssize(names)));
            }
            for (const JsonValue& name : names) {
                manifest.levels.push_back(toQString(name.text()));
            }
        }
        return manifest;
    });
}

QByteArray writeManifest(const Manifest& manifest) {
    json::Parts names;
    for (const QString& level : manifest.levels) {
        names.push_back(json::quoted(level.toStdString()));
    }
    const PackInfo& info = manifest.info;
    const json::Parts members{json::member("format", packFormat), json::member("name", json::quoted(info.name)),
                              json::member("author", json::quoted(info.author)),
                              json::member("description", json::quoted(info.description)),
                              json::member("levels", json::tallList(names, 1))};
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

} // namespace gridfire
