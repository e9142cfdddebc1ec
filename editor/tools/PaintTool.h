#pragma once

#include "editor/tools/Tool.h"
#include "editor/wiring/Wires.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

/// The base of the tools that paint: a drag is one step of the history, and follows the symmetry and scatter settings.
/// While there is a selection, only the cells in it and their mirror images are painted.
class PaintTool : public Tool {
public:
    using Tool::Tool;

    bool usesPaint() const override { return true; }

    void press(Cell cell) override {
        context().object.clear();
        m_pressed = context().lineEnd.value_or(cell);
        m_redraws = placesOnce() || coversArea() || context().isShiftHeld;
        apply(m_pressed, cell);
    }

    void drag(Cell cell) override {
        if (document().hasStroke() && m_redraws) {
            document().rewindStroke();
            apply(m_pressed, cell);
        } else if (document().hasStroke()) {
            apply(m_last, cell);
        }
    }

    void release() override {
        if (document().hasStroke()) {
            document().finishStroke(translate(undoText()));
            const bool continuesLine = context().isShiftHeld && (placesOnce() || !coversArea());
            context().lineEnd = continuesLine ? std::optional(m_last) : std::nullopt;
            context().scatterSeed = Random(context().scatterSeed).next();
            Q_EMIT strokeFinished();
            if (!m_outcome) {
                Q_EMIT noticed(translateSentence(m_outcome.error()));
            }
        }
    }

    CellEdits preview(Cell cell) const override { return editsOfDrag(context().lineEnd.value_or(cell), cell); }

protected:
    virtual Phrase undoText() const = 0;
    virtual std::vector<Cell> cellsOfDrag(Cell from, Cell to) const {
        return cellsOnLine(from, to, level().terrain.size());
    }

    /// By default, these cells get the paint, and a stamp is repeated across them.
    virtual CellEdits editsOn(std::vector<Cell> cells) const {
        const Paint& paint = context().paint;
        if (const auto* stamp = std::get_if<Stamp>(&paint)) {
            return tile(*stamp, std::move(cells));
        }
        return spread(editOf(paint), cells);
    }

    /// A tool that covers an area goes round objects, so that filling a level with boxes leaves its starts.
    virtual bool coversArea() const { return false; }
    /// Whether a drag carries the paint along and leaves it only where it ends, as it does with a numbered object.
    virtual bool placesOnce() const {
        const auto* object = std::get_if<LevelObject>(&context().paint);
        return placesNumberedObject() ||
               (usesPaint() && object != nullptr && pairsUp(document().schema().kindOf(*object)));
    }

    /// Gives each cell the same edit, except for those that scattering skips.
    CellEdits spread(const CellEdit& edit, std::span<const Cell> cells) const {
        const bool scatters = context().scatterPercent && !placesOnce();
        CellEdits edits;
        for (const Cell cell : cells) {
            if (isPaintable(cell) && (!scatters || randomAt(cell).chance(*context().scatterPercent, 100))) {
                addEdit(edits, cell, edit, context().symmetry(), document());
            }
        }
        return edits;
    }

    bool isPaintable(Cell cell) const { return context().cells.isEmpty() || context().cells.cells().contains(cell); }
    /// Whether the edit puts terrain over the object that it may lie under.
    bool onlyHides(const CellEdit& edit, const LevelObject& object) const {
        return edit.symbol && edit.objects.empty() && !edit.removesObject &&
               document().schema().kindOf(object).hidesUnder.contains(*edit.symbol);
    }
    Phrase paintLabel() const { return labelOf(context().paint, document()); }

private:
    bool placesNumberedObject() const {
        const auto* object = std::get_if<LevelObject>(&context().paint);
        return usesPaint() && object != nullptr && isNumbered(*object, document().schema());
    }

    /// A cell and its mirror images get the same random numbers, and keep them until the stroke ends.
    Random randomAt(Cell cell) const {
        const Grid<char>& terrain = level().terrain;
        int index = terrain.indexOf(cell);
        for (const Flip flip : flipsOf(context().symmetry())) {
            index = std::min(index, terrain.indexOf(flip.of(cell, terrain.size())));
        }
        return Random(context().scatterSeed ^ Random(index).next());
    }

    /// Repeats the stamp from the top left corner of the cells, without its numbered objects and its sets.
    CellEdits tile(Stamp stamp, std::vector<Cell> cells) const {
        std::erase_if(cells, [this](Cell cell) { return !isPaintable(cell); });
        std::erase_if(stamp.objects, [this](const auto& object) { return isNumbered(object, document().schema()); });
        stamp.sets.clear();
        const Grid<CellEdit> pattern = editsOf(stamp);
        const auto [width, height] = pattern.size();
        QRect bounds;
        for (const Cell cell : cells) {
            bounds |= rectBetween(cell, cell);
        }
        CellEdits edits;
        for (const Cell cell : cells) {
            Random random = randomAt(cell);
            const Cell source = context().scatterPercent
                                    ? Cell{random.below(width), random.below(height)}
                                    : Cell{(cell.x - bounds.x()) % width, (cell.y - bounds.y()) % height};
            CellEdit edit = pattern[source];
            edit.copy = level().terrain.indexOf({(cell.x - bounds.x()) / width, (cell.y - bounds.y()) / height});
            addEdit(edits, cell, edit, context().symmetry(), document());
        }
        return edits;
    }

    CellEdits editsOfDrag(Cell from, Cell to) const {
        CellEdits edits = editsOn(placesOnce() ? cellsOnLine(to, to, level().terrain.size()) : cellsOfDrag(from, to));
        if (coversArea() && !placesOnce()) {
            for (const LevelObject& object : level().objects) {
                const auto edit = edits.find(object.at);
                if (edit == edits.end() || edit->second.touchesOnlyOverlay(document().schema())) {
                    continue;
                }
                if (isOverlay(object, document().schema())) {
                    edit->second.removesOverlay = false;
                } else if (!onlyHides(edit->second, object)) {
                    edits.erase(edit);
                }
            }
        }
        return edits;
    }

    void apply(Cell from, Cell to) {
        m_last = to;
        const auto* stamp = std::get_if<Stamp>(&context().paint);
        m_outcome = applyEdits(document(), editsOfDrag(from, to), to, context().symmetry(),
                               placesNumberedObject() ? NumberClash::MoveOld : NumberClash::RenumberNew,
                               stamp != nullptr ? std::span(stamp->species) : std::span<const OwnSpecies>());
    }

    Cell m_pressed;
    Cell m_last;
    /// Says what the last step of the stroke had to leave out.
    Result<> m_outcome;
    /// Whether each step of the drag replaces the one before, rather than adding to it.
    bool m_redraws = false;
};

} // namespace gridfire
