#include "editor/wiring/WireTool.h"

#include "editor/monsters/Zones.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

WireTool::WireTool(ToolContext& context, QObject* parent) : Tool(context, parent) {
    connect(&document(), &LevelDocument::changed, this, &WireTool::followLevel);
    followLevel();
}

Tool::Info WireTool::info() const {
    return {"wire",
            phrase("Editor", "Wire thin&gs together"),
            "wire",
            Qt::Key_W,
            Role::None,
            phrase("Editor", "Drag from one thing to another to wire them, or click both. Click a wire to cut it.")};
}

bool WireTool::isAvailable() const {
    return std::ranges::any_of(document().schema().objects,
                               [](const ObjectKind& kind) { return std::ranges::any_of(kind.properties, isLink); });
}

void WireTool::followLevel() {
    if (!isAvailable()) {
        return;
    }
    m_markers = markerCellsOf(level());
    // Terminals are places in the level's lists, which may have changed.
    const bool wasDrawing = !std::exchange(m_from, {}).empty();
    m_pressed.reset();
    m_plan = {};
    const std::vector<ShownWire> wires = shownWiresOf(level());
    if (std::exchange(m_wires, wires) != wires || wasDrawing) {
        Q_EMIT changed();
    }
}

std::vector<WireTool::ShownWire> WireTool::shownWiresOf(const Level& level) const {
    std::vector<ShownWire> shown;
    for (const Wire& wire : wiresOf(level, document().schema())) {
        const WireCurve curve{cellOfOwner(wire.from.owner), cellOfOwner(wire.to.owner)};
        if (level.terrain.contains(curve.from) && level.terrain.contains(curve.to)) {
            shown.push_back({wire, curve});
        }
    }
    return shown;
}

Cell WireTool::cellOfOwner(WireOwner owner) const {
    return owner.kind == WireOwner::Kind::Object ? level().objects[owner.index].at : m_markers[owner.index];
}

std::optional<WireOwner> WireTool::objectOwnerAt(Cell cell) const {
    const LevelObject* object = standingObjectAt(level(), document().schema(), cell);
    if (object == nullptr || std::ranges::none_of(document().schema().kindOf(*object).properties, isLink)) {
        return std::nullopt;
    }
    return WireOwner{WireOwner::Kind::Object, static_cast<std::size_t>(object - level().objects.data())};
}

std::optional<WireOwner> WireTool::ownerAt(Cell cell) const {
    return objectOwnerAt(cell).or_else([&] {
        return setAt(level(), m_markers, cell).transform([](std::size_t index) {
            return WireOwner{WireOwner::Kind::Set, index};
        });
    });
}

const WireTool::ShownWire* WireTool::wireAt(Cell cell) const {
    // This reaches the corners of the cell.
    constexpr qreal reach = 0.65;
    if (m_wires.empty() || objectOwnerAt(cell) || std::ranges::count(m_markers, cell) > 0) {
        return nullptr;
    }
    const auto distance = [cell](const ShownWire& shown) { return shown.curve.distanceTo(cell); };
    const auto nearest = std::ranges::min_element(m_wires, {}, distance);
    return distance(*nearest) < reach ? &*nearest : nullptr;
}

void WireTool::addImagesOf(Level& edited, const Wire& wire, bool cuts) const {
    const Schema& schema = document().schema();
    const auto imageOf = [&](const Terminal& terminal, Flip flip) -> std::optional<Terminal> {
        const auto image = objectOwnerAt(flip.of(cellOfOwner(terminal.owner), edited.terrain.size()));
        if (!image || terminal.owner.kind != WireOwner::Kind::Object ||
            edited.objects[image->index].kind != edited.objects[terminal.owner.index].kind) {
            return std::nullopt;
        }
        return Terminal{*image, terminal.spec,
                        propertyOr(edited.objects[image->index].properties, terminal.spec->key, 0)};
    };
    for (const Flip flip : flipsOf(context().symmetry()).subspan(1)) {
        const std::optional<Terminal> from = imageOf(wire.from, flip);
        const std::optional<Terminal> to = imageOf(wire.to, flip);
        if (from && to && cuts && Wire{*from, *to}.exists()) {
            cutWire(edited, schema, {*from, *to});
        } else if (from && to && !cuts) {
            std::ignore = addWire(edited, schema, {*from, *to});
        }
    }
}

WireTool::Plan WireTool::planToCut(const Wire& wire) const {
    Plan plan{level(), true};
    const int others = cutWire(*plan.level, document().schema(), wire);
    addImagesOf(*plan.level, wire, true);
    plan.text = others == 0 ? tr("Cut the wire") : tr("Cut the wire, and %n more to the same thing", nullptr, others);
    return plan;
}

WireTool::Plan WireTool::planFor(Cell cell) const {
    if (m_from.empty()) {
        const ShownWire* shown = wireAt(cell);
        return shown != nullptr ? planToCut(shown->wire) : Plan();
    }
    const std::optional<WireOwner> owner = ownerAt(cell);
    if (!owner || *owner == m_from.front().owner) {
        return {};
    }
    const Result<Wire> wire = wireBetween(level(), document().schema(), m_from, *owner);
    if (wire && wire->exists()) {
        return planToCut(*wire);
    }
    Level edited = level();
    const Result<int> others = wire ? addWire(edited, document().schema(), *wire) : failure(wire.error());
    if (!others) {
        return {.text = translateSentence(others.error())};
    }
    addImagesOf(edited, *wire, false);
    return {std::move(edited), false,
            *others == 0 ? QString() : tr("They share a circuit, which makes %n more wire(s)", nullptr, *others)};
}

void WireTool::carryOut(const Plan& plan) {
    if (plan.level) {
        document().edit(plan.cuts ? tr("Cut a wire") : tr("Wire"), [&](Level& edited) { edited = *plan.level; });
    }
    Q_EMIT noticed(plan.text);
}

void WireTool::cut(const Wire& wire) {
    carryOut(planToCut(wire));
}

void WireTool::beginAt(const Terminal& terminal) {
    m_from = {terminal};
    Q_EMIT noticed(tr("Now click the other end of the wire. Esc cancels."));
    Q_EMIT changed();
}

void WireTool::press(Cell cell) {
    m_pressed = m_pointer = cell;
    if (const std::optional<WireOwner> owner = ownerAt(cell); owner && m_from.empty()) {
        m_from = terminalsOf(level(), document().schema(), *owner);
    } else if (!m_from.empty()) {
        // The second click ends the wire wherever it is.
        m_pressed = Cell{-1, -1};
    }
}

void WireTool::release() {
    const std::optional<Cell> pressed = std::exchange(m_pressed, std::nullopt);
    if (!pressed) {
        return;
    }
    const bool isClick = *pressed == m_pointer;
    if (isClick && wireAt(m_pointer) != nullptr) {
        m_from.clear();
    } else if (m_from.empty()) {
        Q_EMIT noticed(tr("A wire begins at a device, a monster set or one of a pair."));
        return;
    } else if (isClick) {
        Q_EMIT noticed(tr("Now click the other end of the wire. Esc cancels."));
        Q_EMIT changed();
        return;
    }
    const Plan plan = planFor(m_pointer);
    dismiss();
    carryOut(plan);
}

void WireTool::hover(std::optional<Cell> cell) {
    const auto hasEndAt = [this](std::optional<Cell> each) {
        return std::ranges::any_of(
            m_wires, [each](const ShownWire& shown) { return shown.curve.from == each || shown.curve.to == each; });
    };
    const bool needsRepaint = m_isInUse || hasEndAt(m_hovered) || hasEndAt(cell);
    m_hovered = cell;
    m_plan = m_isInUse && cell ? planFor(*cell) : Plan();
    m_plannedWires = m_plan.level ? shownWiresOf(*m_plan.level) : std::vector<ShownWire>();
    if (needsRepaint) {
        Q_EMIT changed();
    }
}

bool WireTool::dismiss() {
    m_pressed.reset();
    m_plan = {};
    const bool wasDrawing = !std::exchange(m_from, {}).empty();
    if (wasDrawing) {
        Q_EMIT changed();
    }
    return wasDrawing;
}

void WireTool::putDown() {
    m_isInUse = false;
    dismiss();
}

bool WireTool::standsOut(const Wire& wire) const {
    const auto isChosen = [this](const Terminal& end) {
        const std::optional<LevelObject>& selected = context().object.object();
        return cellOfOwner(end.owner) == m_hovered || (selected && selected->at == cellOfOwner(end.owner));
    };
    return isChosen(wire.from) || isChosen(wire.to);
}

void WireTool::drawOverlay(QPainter& painter, CellScale scale) const {
    for (const WireLook look : {WireLook::Usual, WireLook::Strong}) {
        for (const auto& [wire, curve] : m_wires) {
            const bool goes =
                m_plan.level && m_plan.cuts && std::ranges::count(m_plannedWires, curve, &ShownWire::curve) == 0;
            if ((goes || standsOut(wire)) == (look == WireLook::Strong)) {
                drawWire(painter, scale, curve, goes ? colour::danger : colourOfWire(wire), look, wire.from.isPaired());
            }
        }
    }
    if (m_hovered) {
        drawPlan(painter, scale);
    }
}

void WireTool::drawPlan(QPainter& painter, CellScale scale) const {
    const Cell hovered = m_hovered.value();
    if (m_plan.level) {
        for (const auto& [wire, curve] : m_plannedWires) {
            if (std::ranges::count(m_wires, curve, &ShownWire::curve) == 0) {
                drawWire(painter, scale, curve, colourOfWire(wire), WireLook::Planned, wire.from.isPaired());
            }
        }
    } else if (!m_from.empty()) {
        drawWire(painter, scale, {cellOfOwner(m_from.front().owner), hovered},
                 m_plan.text.isEmpty() ? colour::text : colour::danger, WireLook::Planned, false);
    }
    if (!m_plan.text.isEmpty()) {
        drawCallout(painter, scale, hovered, m_plan.text,
                    m_plan.level && !m_plan.cuts ? colour::accent : colour::danger);
    }
}

} // namespace gridfire
