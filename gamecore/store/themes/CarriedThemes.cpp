#include "gamecore/store/themes/CarriedThemes.h"

#include "gamecore/store/io/Files.h"
#include "gamecore/store/themes/PackTheme.h"
#include "gamecore/store/themes/PictureSlots.h"

#include <QCache>

#include <mutex>

namespace gridfire {
namespace {

constexpr int maxCarriedNameBytes = 400;

/// Returns the picture as the views draw it, or nothing if they cannot. Each autosave asks again, so answers are kept.
QByteArray compactPicture(const SharedTheme& theme, const std::string& key) {
    const QByteArray* png = findPicture(*theme, key);
    // Scaling a file down to the drawn size gains little if it is no larger than this.
    constexpr qsizetype smallBytes = 64 << 10;
    if (png == nullptr || png->size() <= smallBytes) {
        return png != nullptr ? *png : QByteArray();
    }
    static std::mutex mutex;
    static QCache<QString, QByteArray> known(qsizetype{2} * maxCarriedThemeBytes);
    const std::scoped_lock lock(mutex);
    const QString id = toQString(theme.digest + key);
    if (const QByteArray* compact = known.object(id)) {
        return *compact;
    }
    const Result<Pixels> pixels = decodeForDrawing(*png);
    const QByteArray compact = pixels ? encodePicture(*pixels).value_or(QByteArray()) : QByteArray();
    known.insert(id, new QByteArray(compact), compact.size() + id.size());
    return compact;
}

/// `room` is how many bytes the pictures may still take. The first one that does not fit uses it up.
CarriedTheme carry(const SharedTheme& theme, const Game& game, qsizetype& room) {
    const auto word = [](const std::string& text) {
        constexpr std::size_t maxBytes = 40;
        return text.size() <= maxBytes ? text : std::string();
    };
    PackTheme drawn{.name = theme->name,
                    .base = word(theme->base),
                    .tint = word(theme->tint),
                    .backdrop = word(theme->backdrop),
                    .tune = word(theme->tune)};
    for (const PictureSlot& slot : pictureSlotsOf(game, *theme)) {
        const QByteArray png = room > 0 ? compactPicture(theme, slot.key) : QByteArray();
        room -= png.size();
        if (!png.isEmpty() && room >= 0) {
            setPicture(drawn, slot.key, png);
        }
    }
    CarriedTheme carried{drawn.name};
    for (const auto& [path, bytes] : filesOf(drawn)) {
        carried.files.push_back({path.toStdString(), bytes.toStdString()});
    }
    return carried;
}

} // namespace

SharedTheme CarriedTheme::open() const {
    const auto read = [this](const QString& path) -> Result<QByteArray> {
        const auto file = std::ranges::find(files, path.toStdString(), &File::path);
        if (file == files.end()) {
            return failure(phrase("Store", "there is no such file"));
        }
        return QByteArray::fromStdString(file->bytes);
    };
    const Result<QByteArray> json = read(themeFileName);
    return json ? readPackTheme(toQString(name), *json, {read}).value_or(SharedTheme()) : SharedTheme();
}

std::size_t CarriedTheme::byteCount() const {
    std::size_t count = name.size();
    for (const File& file : files) {
        count += file.path.size() + file.bytes.size();
    }
    return count;
}

void CarriedTheme::fields(Archive& archive) {
    archive.field("theme.name", name, maxCarriedNameBytes);
    archive.list("theme.files", files, maxThemePictures + 1, [&](File& file) {
        archive.field("theme.path", file.path, maxCarriedNameBytes);
        archive.field("theme.bytes", file.bytes, maxCarriedThemeBytes);
    });
}

CarriedThemes CarriedThemes::of(std::span<const Level> levels, const Catalog& catalog) {
    CarriedThemes carried;
    std::map<std::string, int> numberByDigest;
    qsizetype room = maxCarriedThemeBytes;
    for (const Level& level : levels) {
        int& number = numberByDigest[level.packTheme.digest];
        if (level.packTheme && number == 0) {
            carried.themes.push_back(carry(level.packTheme, catalog.gameOf(level), room));
            number = static_cast<int>(carried.themes.size());
        }
        carried.numbers.push_back(number);
    }
    return carried;
}

void CarriedThemes::attachTo(std::span<Level> levels) const {
    PackThemes opened(1);
    std::ranges::transform(themes, std::back_inserter(opened), &CarriedTheme::open);
    for (std::size_t index = 0; index < std::min(levels.size(), numbers.size()); ++index) {
        levels[index].packTheme = opened[numbers[index]];
    }
}

void CarriedThemes::fields(Archive& archive, int levelCount) {
    if (themes.empty() && !archive.isLoading()) {
        return;
    }
    archive.list("themes", themes, levelCount, [&](CarriedTheme& theme) { theme.fields(archive); });
    numbers.resize(levelCount);
    for (int& number : numbers) {
        archive.field("level.theme", number, 0, static_cast<int>(themes.size()));
    }
}

} // namespace gridfire
