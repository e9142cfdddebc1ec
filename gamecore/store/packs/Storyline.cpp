#include "gamecore/store/packs/Storyline.h"

#include "gamecore/store/formats/PropertyValues.h"
#include "gamecore/store/packs/Manifest.h"

#include <QHash>
#include <QRegularExpression>

namespace gridfire {
namespace {

/// Finds levels as a manifest's reader does, which ignores letter case.
class LevelPlaces {
public:
    explicit LevelPlaces(const QStringList& levels) {
        for (auto place = static_cast<int>(levels.size()) - 1; place >= 0; --place) {
            m_exact.insert(levels[place], place);
            m_folded.insert(folded(levels[place]), place);
        }
    }

    std::optional<int> find(const QString& path) const {
        const int place = m_exact.value(path, m_folded.value(folded(path), -1));
        return place >= 0 ? std::optional(place) : std::nullopt;
    }

private:
    static QString folded(const QString& path) { return path.toLower().normalized(QString::NormalizationForm_C); }

    QHash<QString, int> m_exact;
    QHash<QString, int> m_folded;
};

/// Marks the longest row of values, not all of them neighbours, in which none is lower than the one before.
std::vector<bool> longestRisingRow(const std::vector<int>& values) {
    std::vector<int> ends;
    std::vector<int> previous;
    for (int index = 0; index < std::ssize(values); ++index) {
        const auto end = std::ranges::upper_bound(ends, values[index], {}, [&](int each) { return values[each]; });
        previous.push_back(end == ends.begin() ? -1 : *(end - 1));
        end == ends.end() ? ends.push_back(index) : void(*end = index);
    }
    std::vector<bool> isInRow(values.size());
    for (int index = ends.empty() ? -1 : ends.back(); index >= 0; index = previous[index]) {
        isInRow[index] = true;
    }
    return isInRow;
}

std::string takeLimitedText(JsonObject& object, std::string_view key, int maxLetters) {
    const std::optional<JsonValue> value = object.take(key);
    std::string text = value ? value->text() : std::string();
    if (value && toQString(text).size() > maxLetters) {
        value->fail(phrase("Store", "it is too long: the limit is %1 letters").arg(maxLetters));
    }
    return text;
}

CampaignWorld readCampaignWorld(const JsonValue& value) {
    JsonObject object = value.object();
    CampaignWorld world;
    world.name = takeLimitedText(object, "name", Storyline::maxNameLetters);
    world.story = takeLimitedText(object, "story", Storyline::maxTextLetters);
    world.first = toQString(object.require("first").text()).trimmed();
    world.unknown = unknownKeysOf(object);
    return world;
}

std::vector<CampaignWorld> takeWorlds(JsonObject& manifest) {
    const std::optional<JsonValue> list = manifest.take("worlds");
    const std::vector<JsonValue> elements = list ? list->elements() : std::vector<JsonValue>();
    if (list && elements.size() > Storyline::maxWorlds) {
        list->fail(phrase("Store", "it has too many worlds (%1): the limit is %2")
                       .arg(std::ssize(elements))
                       .arg(Storyline::maxWorlds));
    }
    std::vector<CampaignWorld> worlds;
    std::ranges::transform(elements, std::back_inserter(worlds), readCampaignWorld);
    return worlds;
}

} // namespace

int Chapters::chapterOf(int level) const {
    return static_cast<int>(std::ranges::upper_bound(all, level, {}, &Chapter::end) - all.begin());
}

Chapters chaptersOf(const Storyline& storyline, const QStringList& levels) {
    const LevelPlaces places(levels);
    const auto count = static_cast<int>(levels.size());
    Chapters chapters{.isOptional = std::vector<bool>(count)};
    for (const QString& path : storyline.optional) {
        if (const std::optional<int> place = places.find(path)) {
            chapters.isOptional[*place] = true;
        }
    }
    std::map<int, int> worldsByPlace;
    for (int world = 0; world < std::ssize(storyline.worlds); ++world) {
        if (const std::optional<int> place = places.find(storyline.worlds[world].first)) {
            worldsByPlace.emplace(*place, world);
        }
    }
    for (const auto& [place, world] : worldsByPlace) {
        if (!chapters.all.empty()) {
            chapters.all.back().end = place;
        }
        chapters.all.push_back({world, chapters.all.empty() ? 0 : place, count});
    }
    if (chapters.all.empty() && count > 0) {
        chapters.all.push_back({std::nullopt, 0, count});
    }
    return chapters;
}

std::vector<Phrase> checkStoryline(const Storyline& storyline, const QStringList& levels) {
    const LevelPlaces places(levels);
    std::vector<Phrase> faults;
    std::map<int, const CampaignWorld*> worldsByPlace;
    for (const CampaignWorld& world : storyline.worlds) {
        const std::optional<int> place = places.find(world.first);
        if (!place) {
            faults.push_back(phrase("Store", "the world \"%1\" begins at \"%2\", which is no level of the pack")
                                 .arg(excerptOf(world.name))
                                 .arg(excerptOf(world.first)));
        } else if (const auto [other, isNew] = worldsByPlace.emplace(*place, &world); !isNew) {
            faults.push_back(phrase("Store", "the world \"%1\" has no levels, since \"%2\" begins at the same one")
                                 .arg(excerptOf(world.name))
                                 .arg(excerptOf(other->second->name)));
        }
    }
    for (const QString& path : storyline.optional) {
        if (!places.find(path)) {
            faults.push_back(
                phrase("Store", "\"%1\" is marked as optional, but is no level of the pack").arg(excerptOf(path)));
        }
    }
    return faults;
}

Storyline withPathsChanged(Storyline storyline, std::span<const PathChange> changes) {
    if (storyline.worlds.empty() && storyline.optional.empty()) {
        return storyline;
    }
    QStringList before;
    std::ranges::transform(changes, std::back_inserter(before), &PathChange::from);
    const LevelPlaces places(before);
    const Chapters chapters = chaptersOf(storyline, before);
    // A path that names no level stays as it is, so that its designer can still mend it.
    for (CampaignWorld& world : storyline.worlds) {
        if (const std::optional<int> place = places.find(world.first)) {
            const auto rest = changes.first(chapters.all[chapters.chapterOf(*place)].end).subspan(*place);
            const auto kept = std::ranges::find_if_not(rest, &QString::isEmpty, &PathChange::to);
            world.first = kept != rest.end() ? kept->to : QString();
        }
    }
    std::erase_if(storyline.worlds, [](const CampaignWorld& world) { return world.first.isEmpty(); });
    for (QString& path : storyline.optional) {
        const std::optional<int> place = places.find(path);
        path = place ? changes[*place].to : path;
    }
    storyline.optional.removeAll(QString());
    return storyline;
}

Storyline withOrderChanged(Storyline storyline, const QStringList& before, const QStringList& after) {
    if (storyline.worlds.empty() || before == after) {
        return storyline;
    }
    const LevelPlaces places(before);
    const Chapters chapters = chaptersOf(storyline, before);
    std::vector<int> origins;
    std::vector<std::vector<int>> members(chapters.all.size());
    for (const QString& path : after) {
        origins.push_back(chapters.chapterOf(places.find(path).value_or(0)));
        members[origins.back()].push_back(static_cast<int>(origins.size()) - 1);
    }
    const std::vector<bool> hasStayed = longestRisingRow(origins);
    for (std::size_t chapter = 0; chapter < members.size(); ++chapter) {
        const std::vector<int>& own = members[chapter];
        if (const std::optional<int> world = chapters.all[chapter].world; world && !own.empty()) {
            const auto first = std::ranges::find_if(own, [&](int place) { return hasStayed[place]; });
            const bool isWhole = own.back() - own.front() + 1 == std::ssize(own);
            storyline.worlds[*world].first = after[isWhole || first == own.end() ? own.front() : *first];
        }
    }
    const LevelPlaces newPlaces(after);
    std::ranges::stable_sort(storyline.worlds, {}, [&](const CampaignWorld& world) {
        return newPlaces.find(world.first).value_or(maxPackLevels);
    });
    if (newPlaces.find(storyline.worlds.front().first)) {
        storyline.worlds.front().first = after.front();
    }
    return storyline;
}

QStringList pagesOf(const QString& text) {
    static const QRegularExpression blankLine(R"(\n\s*\n)");
    QStringList pages;
    for (const QString& page : text.split(blankLine)) {
        pages.push_back(page.trimmed());
    }
    pages.removeAll(QString());
    return pages;
}

Storyline takeStoryline(JsonObject& manifest, std::vector<Phrase>& faults) {
    Storyline storyline;
    const auto attempt = [&](const std::function<void(JsonObject&)>& take) {
        JsonObject rest = manifest;
        const Result<> taken = catchFormatError([&] { take(rest); });
        taken ? void(manifest = std::move(rest)) : faults.push_back(taken.error());
    };
    attempt([&](JsonObject& rest) { storyline.worlds = takeWorlds(rest); });
    attempt([&](JsonObject& rest) {
        const std::optional<JsonValue> optional = rest.take("optional");
        storyline.optional = optional ? readLevelPaths(*optional) : QStringList();
    });
    attempt([&](JsonObject& rest) { storyline.opening = takeLimitedText(rest, "opening", Storyline::maxTextLetters); });
    attempt([&](JsonObject& rest) { storyline.ending = takeLimitedText(rest, "ending", Storyline::maxTextLetters); });
    return storyline;
}

json::Parts membersOf(const Storyline& storyline) {
    json::Parts worlds;
    for (const CampaignWorld& world : storyline.worlds) {
        worlds.push_back(json::object(withUnknownKeys({json::member("name", json::quoted(world.name)),
                                                       json::member("story", json::quoted(world.story)),
                                                       json::member("first", json::quoted(world.first.toStdString()))},
                                                      world.unknown)));
    }
    json::Parts optional;
    for (const QString& path : storyline.optional) {
        optional.push_back(json::quoted(path.toStdString()));
    }
    json::Parts members;
    for (const auto& [key, parts] : {std::pair{"worlds", &worlds}, std::pair{"optional", &optional}}) {
        if (!parts->empty()) {
            members.push_back(json::member(key, json::tallList(*parts, 1)));
        }
    }
    for (const auto& [key, text] : {std::pair{"opening", &storyline.opening}, std::pair{"ending", &storyline.ending}}) {
        if (!text->empty()) {
            members.push_back(json::member(key, json::quoted(*text)));
        }
    }
    return members;
}

} // namespace gridfire
