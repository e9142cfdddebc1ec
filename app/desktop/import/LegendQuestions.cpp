#include "app/desktop/import/LegendQuestions.h"

#include "editor/foreign/LegendDialog.h"

namespace gridfire {
namespace {

class LegendQuestions : public std::enable_shared_from_this<LegendQuestions> {
public:
    LegendQuestions(QWidget* parent, std::shared_ptr<Delivery> delivery, std::function<void()> onSettled)
        : m_parent(parent), m_delivery(std::move(delivery)), m_onSettled(std::move(onSettled)) {}

    void askFrom(std::size_t first) {
        const std::vector<Arrival>& levels = m_delivery->levels;
        for (std::size_t index = first; index < levels.size(); ++index) {
            const std::shared_ptr<const Sketch> sketch = levels[index].sketch;
            if (!sketch) {
                continue;
            }
            const Legend known = legendFor(*sketch);
            // Among other files, one without a sound grid is only named, since cancelling its question would cancel
            // all.
            const bool needsLines = sketch->gridText && sketch->gridText->flaw && levels.size() == 1;
            if (known.meanings.size() == sketch->symbols.size() && !needsLines) {
                m_delivery->settle(index, finishSketch(*sketch, known));
                continue;
            }
            askLegend(m_parent, levels[index].source, sketch, known,
                      [self = shared_from_this(), sketch, index](LoadedLevel loaded, const Legend& legend) {
                          self->noteAnswers(*sketch, legend);
                          self->m_delivery->settle(index, std::move(loaded));
                          self->askFrom(index + 1);
                      });
            return;
        }
        m_onSettled();
    }

private:
    Legend legendFor(const Sketch& sketch) const {
        Legend legend;
        for (const Symbol& symbol : sketch.symbols) {
            if (const auto answer = m_answers.find({symbol.name, symbol.guess.word}); answer != m_answers.end()) {
                legend.meanings.emplace(symbol.name, answer->second);
            }
        }
        return legend;
    }

    void noteAnswers(const Sketch& sketch, const Legend& legend) {
        for (const Symbol& symbol : sketch.symbols) {
            if (const QString* word = legend.find(symbol.name)) {
                m_answers[{symbol.name, symbol.guess.word}] = *word;
            }
        }
    }

    QWidget* m_parent;
    std::shared_ptr<Delivery> m_delivery;
    std::function<void()> m_onSettled;
    /// All that the user has said so far, by the symbol and by what it had been taken for. The grids of one game share
    /// their symbols, but a "#" inside a rim of "X" is not the "#" that is another grid's rim.
    std::map<std::pair<QString, QString>, QString> m_answers;
};

} // namespace

void askAllLegends(QWidget* parent, std::shared_ptr<Delivery> delivery, std::function<void()> onSettled) {
    std::make_shared<LegendQuestions>(parent, std::move(delivery), std::move(onSettled))->askFrom(0);
}

} // namespace gridfire
