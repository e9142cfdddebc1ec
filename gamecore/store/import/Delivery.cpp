#include "gamecore/store/import/Delivery.h"

#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/text/NaturalOrder.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {

Arrival Delivery::arrivalOf(FoundLevel found) const {
    Arrival arrival;
    arrival.source = found.source;
    arrival.sketch = std::move(found.sketch);
    arrival.pack = found.pack;
    arrival.path = found.path;
    arrival.program = found.program;
    if (!found.content) {
        arrival.text = failure(found.content.error());
        return arrival;
    }
    const Level& level = found.content->level;
    arrival.text = naming(found.source, LevelText::of(level, *m_catalog));
    arrival.isMission = missionOf(m_catalog->gameOf(level), level).has_value();
    arrival.warnings = std::move(found.content->warnings);
    if (level.packTheme && !found.pack) {
        arrival.warnings.push_back(
            phrase("Store", "its theme \"%1\" stays behind: import its whole pack to get that").arg(level.theme));
    }
    const Problems problems = m_catalog->gameOf(level).validate(level);
    if (const Problem* error = firstError(problems)) {
        arrival.warnings.insert(arrival.warnings.begin(), phrase("Store", "unfinished: %1").arg(error->message));
    }
    return arrival;
}

void Delivery::read(const QString& path, const Progress& progress, const Legend& legend) {
    const std::size_t levelsBefore = levels.size();
    const auto take = [this](FoundLevel found) {
        found.pack = found.pack ? std::optional(*found.pack + packs.size()) : std::nullopt;
        levels.push_back(arrivalOf(std::move(found)));
    };
    Result<Findings> findings = readLevels(path, *m_catalog, {progress, legend, take});
    if (!findings) {
        levels.resize(levelsBefore);
        levels.push_back(arrivalOf({path, failure(findings.error())}));
        return;
    }
    for (FoundPack& pack : findings->packs) {
        std::vector<Phrase> warnings = checkPack(pack, *m_catalog);
        packs.push_back({std::move(pack), std::move(warnings)});
    }
    std::ranges::move(findings->skipped, std::back_inserter(skipped));
}

void Delivery::add(const QString& source, LoadedLevel loaded) {
    levels.push_back(arrivalOf({source, std::move(loaded)}));
}

void Delivery::add(const std::vector<Level>& matchLevels) {
    std::optional<std::size_t> pack;
    if (std::ranges::any_of(matchLevels, [](const Level& level) { return static_cast<bool>(level.packTheme); })) {
        pack = packs.size();
        packs.emplace_back().found.manifest.info.name = matchLevels.front().name;
    }
    for (const Level& level : matchLevels) {
        const QString name = toQString(level.name);
        levels.push_back(arrivalOf({name, LoadedLevel{level}, nullptr, pack, "levels/" + fileStemFor(name) + ".json"}));
        if (level.packTheme && !findTheme(packs.back().found.themes, level.packTheme->name)) {
            packs.back().found.themes.push_back(level.packTheme);
        }
    }
}

void Delivery::settle(std::size_t index, Result<LoadedLevel> content) {
    const Arrival& old = levels[index];
    levels[index] = arrivalOf({old.source, naming(old.source, std::move(content)), nullptr, old.pack, old.path});
}

std::optional<QString> Delivery::collectionName() const {
    constexpr int minLevels = 20;
    QStringList programs;
    for (const Arrival& arrival : levels) {
        if (!arrival.pack && arrival.text) {
            programs.push_back(arrival.program);
        }
    }
    const bool isCollection = programs.size() >= minLevels && !programs.front().isEmpty() &&
                              programs.count(programs.front()) == programs.size();
    return isCollection ? std::optional(programs.front()) : std::nullopt;
}

void Delivery::gatherLooseLevels(PackInfo info) {
    const auto isLoose = [](const Arrival& arrival) { return !arrival.pack && arrival.text; };
    if (std::ranges::none_of(levels, isLoose)) {
        return;
    }
    if (collectionName()) {
        const auto pathOf = [](const Arrival& arrival) { return QString(arrival.source).replace(": ", "/"); };
        const auto loose = std::ranges::stable_partition(levels, std::not_fn(isLoose));
        std::ranges::stable_sort(loose, naturalOrder(), pathOf);
    }
    for (Arrival& arrival : levels) {
        if (isLoose(arrival)) {
            arrival.pack = packs.size();
            arrival.path = "levels/" + arrival.path.section('/', -1);
        }
    }
    FoundPack& pack = packs.emplace_back().found;
    pack.source = toQString(info.name) + ": ";
    pack.manifest.info = std::move(info);
    packs.back().isGathered = true;
}

void Delivery::setOnConflict(OnConflict onConflict) {
    for (Arrival& arrival : levels) {
        arrival.onConflict = onConflict;
    }
    for (IncomingPack& pack : packs) {
        pack.onConflict = onConflict;
        pack.choices.clear();
    }
}

} // namespace gridfire
