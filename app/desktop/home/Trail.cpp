#include "app/desktop/home/Trail.h"

namespace gridfire {

void Trail::go(Place place, QStringList selection) {
    if (place.kind == current().kind) {
        m_places.back() = std::move(place);
    } else {
        m_places.back().selection = std::move(selection);
        m_places.push_back(std::move(place));
    }
}

void Trail::goBack() {
    if (!isAtHome()) {
        m_places.pop_back();
    }
}

void Trail::reveal(const QStringList& paths, const Library& library) {
    QStringList packs;
    QStringList loose;
    QSet<QString> games;
    for (const QString& path : paths) {
        if (const LibraryEntry* level = library.findByPath(path)) {
            (level->isLoose() ? loose : packs).push_back(level->isLoose() ? path : level->packPath);
            games.insert(toQString(level->game));
        } else if (library.findPack(path) != nullptr) {
            packs.push_back(path);
        }
    }
    packs.removeDuplicates();
    const Place shelf{.kind = Place::Kind::Shelf, .selection = packs};
    const bool isOneGame = games.size() == 1 && !games.contains(QString());
    std::vector<Place> way;
    if (packs.size() == 1 && loose.isEmpty()) {
        way = {shelf, {.kind = Place::Kind::Pack, .subject = packs.front(), .selection = paths}};
    } else if (!packs.isEmpty()) {
        way = {shelf};
    } else if (isOneGame && current().kind != Place::Kind::Loose) {
        way = {{.kind = Place::Kind::Game, .subject = *games.begin(), .selection = loose}};
    } else if (!loose.isEmpty()) {
        way = {shelf, {.kind = Place::Kind::Loose, .subject = library.levelsFolder(), .selection = loose}};
    } else {
        return;
    }
    const bool areShownWithGame = current().kind == Place::Kind::Game && isOneGame && games.contains(current().subject);
    if (areShownWithGame) {
        m_places.back().selection = paths;
    } else if (way.back().kind == current().kind && way.back().subject == current().subject &&
               current().filter == ShelfFilter::All) {
        m_places.back().selection = way.back().selection;
    } else {
        m_places.resize(1);
        std::ranges::move(way, std::back_inserter(m_places));
    }
}

void Trail::leaveLostPack(const Library& library) {
    if (current().kind == Place::Kind::Pack && library.findPack(current().subject) == nullptr) {
        goBack();
    }
}

} // namespace gridfire
