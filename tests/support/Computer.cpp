#include "tests/support/Computer.h"

#include "gamecore/store/themes/PackTheme.h"

#include <png.h>

namespace gridfire::test {
namespace {

std::string lineOfEntry(const LibraryEntry& entry) {
    return (entry.name + ": " + (entry.damage ? QString("broken") : entry.description)).toStdString();
}

} // namespace

Level levelVersion(const std::string& name, const std::string& content) {
    Level level = arenaLevel({"1...2"}, name);
    level.description = content;
    return level;
}

SharedTheme wallTheme(const std::string& name, int shade) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = image.height = 1;
    image.format = PNG_FORMAT_GRAY;
    const auto pixel = static_cast<png_byte>(shade);
    QByteArray png(1000, '\0');
    png_alloc_size_t size = png.size();
    png_image_write_to_memory(&image, png.data(), &size, 0, &pixel, 0, nullptr);
    PackTheme theme;
    theme.name = name;
    theme.base = "meadow";
    theme.pictures["wall"] = "wall.png";
    theme.files["wall.png"] = png.left(static_cast<qsizetype>(size));
    return shareTheme(std::move(theme));
}

Library Computer::fresh() const {
    Library other(catalog(), library.root());
    other.refresh();
    return other;
}

PackEntry Computer::pack(const QString& name) const {
    return *must(findPackCalled(name, fresh()));
}

Lines Computer::levelsOf(const QString& pack) const {
    Lines lines;
    std::ranges::transform(this->pack(pack).levels, std::back_inserter(lines), lineOfEntry);
    return lines;
}

Lines Computer::looseLevels() const {
    const Library all = fresh();
    Lines lines;
    std::ranges::transform(all.entries() | std::views::filter(&LibraryEntry::isLoose), std::back_inserter(lines),
                           lineOfEntry);
    return lines;
}

Lines Computer::packs() const {
    const Library all = fresh();
    Lines names;
    for (const PackEntry& each : all.packs()) {
        if (!each.isBuiltIn) {
            names.push_back(each.info.name);
        }
    }
    return names;
}

QString Computer::pathOf(const QString& name) const {
    Library all = fresh();
    return must(findLevel(name, all)).path;
}

std::vector<Version> Computer::versionsOf(const QString& name) const {
    const History history = gridfire::historyOf(library);
    return history.versionsOf(must(findSubject(name, SubjectKind::Any, fresh(), history)));
}

Lines Computer::historyOf(const QString& name) const {
    Lines lines;
    for (const Version& version : versionsOf(name)) {
        const Level level = must(loadLevelVersion(version, library, gridfire::historyOf(library)));
        lines.push_back(level.name + ": " + level.description);
    }
    return lines;
}

ImportPlan Computer::import(const QString& path, OnConflict onConflict, const std::map<QString, OnConflict>& choices) {
    Delivery delivery(catalog());
    delivery.read(path);
    delivery.setOnConflict(onConflict);
    for (IncomingPack& incoming : delivery.packs) {
        incoming.choices = choices;
    }
    return must(importDelivery(library, delivery));
}

void Computer::edit(const QString& name, const std::string& content) {
    const QString path = must(unzipPack(library, pathOf(name)));
    Level level = must(findLevel(path, library)).loaded.level;
    level.description = content;
    must(storeLevel(library, level, path));
}

void Computer::rename(const QString& name, const QString& newName) {
    must(renameLevel(library, pathOf(name), newName));
}

QString Computer::send(const QString& pack, Publishing publishing) {
    QString output = library.root() + "-sent-" + QString::number(++m_sent) + ".gfpack";
    must(exportPack(library, this->pack(pack).path, output, publishing));
    return output;
}

} // namespace gridfire::test
