#include "ui/theme/Theme.h"

#include "ui/theme/BuiltInTheme.h"
#include "ui/theme/CustomTheme.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

/// The key is the id of a game, and the id or the digest of a theme.
using ThemeKey = std::pair<std::string, std::string>;

struct ThemeCache {
    std::map<ThemeKey, std::shared_ptr<const Theme>> builtIn;
    /// A view that still shows a theme must get the same one again, however long ago it last asked.
    std::map<ThemeKey, std::weak_ptr<const Theme>> custom;
    /// These keep the custom themes that were last asked for, the latest first.
    std::deque<std::shared_ptr<const Theme>> recent;
};

ThemeCache& themeCache() {
    static ThemeCache cache;
    if (cache.builtIn.empty()) {
        // Pixmaps must not outlive the application.
        qAddPostRoutine([] { cache = {}; });
    }
    return cache;
}

} // namespace

const Theme& Theme::of(const Game& game, const std::string& id) {
    const std::vector<Keyword>& known = game.info().schema.themes;
    const std::string& chosen = findById(known, id) != nullptr ? id : known.front().id;
    std::shared_ptr<const Theme>& theme = themeCache().builtIn[{game.info().id, chosen}];
    if (!theme) {
        theme = std::make_shared<BuiltInTheme>(game.info(), chosen);
    }
    return *theme;
}

std::shared_ptr<const Theme> Theme::ofLevel(const Game& game, const Level& level) {
    const Theme& base = of(game, level.packTheme ? level.packTheme->base : level.theme);
    if (!level.packTheme) {
        return base.shared_from_this();
    }
    ThemeCache& cache = themeCache();
    const ThemeKey key{game.info().id, level.packTheme.digest};
    std::shared_ptr<const Theme> theme = cache.custom[key].lock();
    if (!theme) {
        theme = std::make_shared<CustomTheme>(game.info().schema, base, level.packTheme);
        cache.custom[key] = theme;
        std::erase_if(cache.custom, [](const auto& entry) { return entry.second.expired(); });
    }
    std::erase(cache.recent, theme);
    cache.recent.push_front(theme);
    cache.recent.resize(std::min(cache.recent.size(), maxKeptCustomThemes));
    return theme;
}

const Clip& Theme::clipOf(const Entity& entity) const {
    return clip(entity.look, entity.pose, entity.facing, entity.team, entity.veers,
                entity.styling ? entity.styling->tint : std::nullopt);
}

QPixmap Theme::picture(const std::string& look, const std::string& pose, int size, qreal pixelRatio, int team) const {
    return clip(look, pose, {}, team).pixmap(0, QSize(size, size) * pixelRatio, pixelRatio);
}

} // namespace gridfire
