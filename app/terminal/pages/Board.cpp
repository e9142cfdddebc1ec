#include "app/terminal/pages/Board.h"

#include "gamecore/model/parts/Builds.h"
#include "gamecore/present/Timeline.h"

namespace gridfire::terminal {
namespace {

/// So many cells ahead stay in sight, where the view is large enough.
constexpr int minLookAhead = 5;
constexpr int panCells = 4;
/// From this size on, a character reaches into the cells around its own.
constexpr int giantPercent = 200;
constexpr int heroLayer = 100;

int followed(int origin, int focus, int view) {
    const int margin = std::min(minLookAhead, view / 3);
    return focus < origin + margin || focus >= origin + view - margin ? focus - (view / 2) : origin;
}

/// Returns by how many layers a hero is raised, together with what it holds. Nothing else hides a hero who is up, and
/// no other hero hides the viewer's own.
int liftOf(const Entity& entity, const Scene& scene, SeatSet own) {
    const auto seat = std::ranges::find_if(scene.seats, [&](const SeatState& each) {
        return each.alive && each.team == entity.team && each.position == entity.position;
    });
    if (seat == scene.seats.end() || scene.parts.find<part::Builds>() == nullptr) {
        return 0;
    }
    return own.contains(seat->seat) ? 2 * heroLayer : heroLayer;
}

} // namespace

void Board::place(Area area, Size level) {
    m_area = area;
    const bool isNewLevel = std::exchange(m_level, level) != level;
    m_terrain = {};
    scrollTo(isNewLevel ? Cell{(level.width - view().width) / 2, (level.height - view().height) / 2} : m_origin);
}

void Board::setTheme(const std::string& theme) {
    if (std::exchange(m_theme, theme) != theme) {
        m_terrain = {};
    }
}

void Board::scrollTo(Cell origin) {
    origin = {std::clamp(origin.x, 0, std::max(m_level.width - view().width, 0)),
              std::clamp(origin.y, 0, std::max(m_level.height - view().height, 0))};
    if (std::exchange(m_origin, origin) != origin) {
        m_terrain = {};
    }
}

void Board::follow(Cell cell) {
    scrollTo({followed(m_origin.x, cell.x, view().width), followed(m_origin.y, cell.y, view().height)});
}

void Board::pan(Direction way) {
    scrollTo(m_origin.next(way, panCells));
}

std::optional<Cell> Board::placeOf(Cell cell) const {
    const Cell inView{cell.x - m_origin.x, cell.y - m_origin.y};
    if (!view().contains(inView) || !m_level.contains(cell)) {
        return std::nullopt;
    }
    return Cell{m_area.x + (inView.x * columnsPerCell) + 1, m_area.y + inView.y};
}

void Board::addEvents(const Scene& scene) {
    std::erase_if(m_passing, [&](const Entity& entity) { return *entity.until <= scene.tick; });
    for (const Event& event : scene.events) {
        const Glyph& glyph = m_glyphs.of(event.look, event.pose);
        m_passing.push_back({.look = event.look,
                             .pose = event.pose,
                             .position = event.position,
                             .team = event.team,
                             .since = scene.tick,
                             .until = scene.tick + (glyph.frameCount() * glyph.ticksPerFrame)});
    }
}

int Board::loopFrame(const Glyph& glyph, int since, const Scene& scene, const Sight& sight) {
    const int age = std::max((sight.isRunning ? sight.tick : scene.tick) - since, 0);
    if (sight.isRunning && glyph.frameCount() > 1) {
        m_nextChange.add(sight.tick + glyph.ticksPerFrame - (age % glyph.ticksPerFrame));
    }
    return age / glyph.ticksPerFrame;
}

void Board::add(const Entity& entity, const SeatState* seat, const Scene& scene, const Sight& sight) {
    if (!isThere(entity, sight.tick)) {
        m_nextChange.add(sight.tick < entity.since ? std::optional(entity.since) : std::nullopt);
        return;
    }
    // A step shows at once, not when a glide is half done.
    Cell cell = seat != nullptr ? seat->cell() : entity.position.cell();
    if (const std::optional<Flight> flight = flightOf(entity, sight.tick)) {
        cell = {static_cast<int>(flight->x), static_cast<int>(flight->y)};
        m_nextChange.add(sight.tick + 1);
    }
    static const Styling plain;
    const Styling& styling = entity.styling ? *entity.styling : plain;
    if (styling.percent >= giantPercent) {
        addGiantBody(cell, styling, m_glyphs.of(entity.look).layer);
    }
    if (!placeOf(cell)) {
        return;
    }
    const std::string_view facing = entity.facing ? compassName(*entity.facing, entity.veers) : std::string_view();
    const Glyph& glyph = m_glyphs.of(entity.look, entity.pose, facing);
    if (glyph.margin != Glyph::Margin::None) {
        return;
    }
    const int lift = liftOf(entity, scene, sight.own);
    int layer = 0;
    const auto stack = [&](const Glyph& part, int frame, std::optional<int> tint = {}) {
        layer = std::max(layer, lift + part.layer);
        m_pieces.push_back({cell, layer, &part, frame, entity.team, tint});
    };
    if (entity.until) {
        const std::int64_t whole = std::int64_t{*entity.until} - entity.since;
        const std::int64_t frames = glyph.frameCount();
        const std::int64_t frame = (std::int64_t{sight.tick} - entity.since) * frames / whole;
        m_nextChange.add(static_cast<int>(entity.since + ((((frame + 1) * whole) + frames - 1) / frames)));
        stack(glyph, static_cast<int>(frame), styling.tint);
    } else {
        stack(glyph, loopFrame(glyph, entity.since, scene, sight), styling.tint);
    }
    for (const Decoration& decoration : styling.decorations) {
        stack(m_glyphs.of(decoration.look, decoration.pose, facing), 0, decoration.tint);
    }
    if (seat != nullptr && sight.own.contains(seat->seat)) {
        stack(m_glyphs.of(look::you, sight.blinks ? look::blink : "", facing), 0);
    }
    for (const Status& status : entity.statuses) {
        const Glyph& over = m_glyphs.ofStatus(status.look);
        stack(over, loopFrame(over, 0, scene, sight));
    }
}

void Board::addGiantBody(Cell middle, const Styling& styling, int layer) {
    constexpr int barColumns = 3 * columnsPerCell;
    const int full = ((styling.health * barColumns) + styling.maxHealth - 1) / std::max(styling.maxHealth, 1);
    for (const Direction way : allDirections) {
        for (const bool veers : {false, true}) {
            const Cell cell = middle.next(way).next(clockwise(way), veers ? 1 : 0);
            if (cell.y < middle.y && styling.maxHealth > 0) {
                const int before = (cell.x - middle.x + 1) * columnsPerCell;
                m_pieces.push_back(
                    {cell, layer, &m_glyphs.of(look::health), std::clamp(full - before, 0, columnsPerCell)});
            } else {
                m_pieces.push_back(
                    {cell, layer, &m_glyphs.of(look::giant, compassName(way, veers)), 0, 0, styling.tint});
            }
        }
    }
}

void Board::addEdges() {
    const Cell last{m_origin.x + view().width - 1, m_origin.y + view().height - 1};
    const Cell middle{(m_origin.x + last.x) / 2, (m_origin.y + last.y) / 2};
    const std::array<Cell, allDirections.size()> edges{
        {{middle.x, m_origin.y}, {last.x, middle.y}, {middle.x, last.y}, {m_origin.x, middle.y}}};
    for (const Direction way : allDirections) {
        if (const Cell edge = edges[static_cast<std::size_t>(way)]; m_level.contains(edge.next(way))) {
            m_pieces.push_back({edge, 0, &m_glyphs.of(look::more, {}, compassName(way))});
        }
    }
}

void Board::put(Canvas& canvas, Cell cell, const Tile& tile) const {
    if (const std::optional<Cell> middle = placeOf(cell)) {
        for (int column = 0; column < columnsPerCell; ++column) {
            canvas.put({middle->x - 1 + column, middle->y}, tile[column]);
        }
    }
}

void Board::drawCoordinates(Canvas& canvas, const Scene& scene) const {
    for (const Entity& mark : scene.marks) {
        const Glyph::Margin margin = m_glyphs.of(mark.look).margin;
        const bool isLeft = margin == Glyph::Margin::Left;
        const Cell cell = mark.position.cell();
        const std::optional<Cell> place = placeOf(isLeft ? Cell{m_origin.x, cell.y} : Cell{cell.x, m_origin.y});
        if (margin != Glyph::Margin::None && place) {
            canvas.write(isLeft ? Area{m_area.x - 2, place->y, 2, 1} : Area{place->x, m_area.bottom(), 2, 1},
                         {{{toQString(mark.pose), style::faint}}});
        }
    }
}

void Board::drawGround(Canvas& canvas, const Scene& scene) {
    const bool isAnew = m_terrain.size() != scene.terrain.size();
    for (const Cell inView : cellsOf(view())) {
        const Cell cell{m_origin.x + inView.x, m_origin.y + inView.y};
        if (scene.terrain.contains(cell) && (isAnew || m_terrain[cell] != scene.terrain[cell])) {
            put(canvas, cell, m_glyphs.ground(scene.terrain[cell], cell, m_theme));
        }
    }
    // A board that has been turned round has other terrain, and other names along its edges.
    if (m_terrain != scene.terrain) {
        drawCoordinates(canvas, scene);
    }
    m_terrain = scene.terrain;
}

std::optional<int> Board::draw(Canvas& canvas, const Scene& scene, const Sight& sight) {
    const std::vector<Piece> before = std::exchange(m_pieces, {});
    m_pieces.reserve(before.size());
    m_nextChange = {};
    addEdges();
    const std::vector<Entity> beams = marksOfBeams(scene);
    for (const std::vector<Entity>* marks : {&scene.marks, &beams, &std::as_const(m_passing)}) {
        for (const Entity& mark : *marks) {
            add(mark, nullptr, scene, sight);
        }
    }
    for (const Entity& entity : scene.entities) {
        const auto seat = std::ranges::find(scene.seats, std::optional(entity.id), &SeatState::character);
        add(entity, seat != scene.seats.end() ? &*seat : nullptr, scene, sight);
    }
    std::ranges::stable_sort(m_pieces, {}, [](const Piece& piece) { return std::pair(piece.cell, piece.layer); });

    if (m_terrain != scene.terrain) {
        drawGround(canvas, scene);
    }
    const auto groundOf = [&](Cell cell) {
        return m_glyphs.ground(scene.terrain.valueOr(cell, m_glyphs.floor), cell, m_theme);
    };
    for (const Piece& piece : before) {
        if (!std::ranges::binary_search(m_pieces, piece.cell, {}, &Piece::cell)) {
            put(canvas, piece.cell, groundOf(piece.cell));
        }
    }
    for (auto piece = m_pieces.begin(); piece != m_pieces.end();) {
        const Cell cell = piece->cell;
        Tile tile = groundOf(cell);
        for (; piece != m_pieces.end() && piece->cell == cell; ++piece) {
            m_glyphs.lay(tile, *piece->glyph, piece->frame, piece->team, piece->tint);
        }
        put(canvas, cell, tile);
    }
    return m_nextChange.time();
}

} // namespace gridfire::terminal
