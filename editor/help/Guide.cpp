#include "editor/help/Guide.h"

#include "editor/help/Author.h"
#include "gamecore/store/io/Settings.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QGridLayout>
#include <QPointer>
#include <QStackedLayout>

namespace gridfire {
namespace {

constexpr const char* guideSeenKey = "editor/guideSeen";
constexpr int stepsPerRow = 3;
constexpr int tickSide = 16;

} // namespace

Guide::Guide(const LevelDocument& document, const Library& library)
    : m_document(document), m_library(library), m_steps(guideStepsFor(document.game())), m_dismiss(makeButton(
                                                                                             "skipGuide", {},
                                                                                             [this] {
                                                                                                 m_progress.reset();
                                                                                                 hide();
                                                                                             },
                                                                                             "small")) {
    setObjectName("guide");
    setProperty("role", "guide");
    // A click must leave the focus on the canvas.
    m_dismiss->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 8);
    row->addWidget(m_dismiss, 0, Qt::AlignTop);
    // The history changes after a stroke and not during it, so nothing in the bar moves under the pointer.
    connect(&document.history(), &QUndoStack::indexChanged, this, &Guide::showProgress);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Guide::showProgress);
    hide();
    if (UserSettings settings; !settings.value(guideSeenKey).toBool()) {
        settings.setValue(guideSeenKey, true);
        hasEmptyRoom() ? begin() : offer();
    }
}

bool Guide::hasEmptyRoom() const {
    const Level& level = m_document.level();
    return &m_document.game() == &guidedGame() && level.objects.empty() && level.monsters.empty() &&
           level.terrain == blankLevel(guidedGame(), {}, level.terrain.size()).terrain;
}

void Guide::start() {
    if (hasEmptyRoom()) {
        begin();
        return;
    }
    m_progress.reset();
    hide();
    withAuthorName(window(), [self = QPointer(this)](const QString& author) {
        if (self) {
            const QString name = self->m_library.freeName(tr("My first level"));
            const Game& game = self->guidedGame();
            Level level = blankLevel(game, name.toStdString(), game.info().schema.usualSize);
            level.author = author.toStdString();
            UserSettings().setValue(guideSeenKey, false);
            Q_EMIT self->levelWanted(level);
        }
    });
}

void Guide::noteTrial() {
    if (m_progress) {
        m_progress->hasTried = true;
        showProgress();
    }
}

QLayout* Guide::renew(const QString& dismissal) {
    if (m_content != nullptr) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = new QWidget;
    static_cast<QHBoxLayout*>(layout())->insertWidget(0, m_content, 1);
    m_dismiss->setText(dismissal);
    (new QVBoxLayout(m_content))->setContentsMargins({});
    show();
    return m_content->layout();
}

void Guide::offer() {
    QLayout* column = renew(tr("No, thanks"));
    column->addWidget(
        makeWrappedLabel(tr("New to the editor? A guide can lead you through a first level in a few steps.")));
    QPushButton* button = makeButton("startGuide", tr("Start the guided level"), [this] { start(); }, "small");
    column->addWidget(button);
    column->setAlignment(button, Qt::AlignLeft);
}

void Guide::begin() {
    m_progress.emplace(m_document, m_document.level());
    auto* column = static_cast<QVBoxLayout*>(renew(tr("Skip")));
    auto* list = new QGridLayout;
    list->setSpacing(4);
    column->addLayout(list);
    // All instructions are laid out at once, so that the bar keeps its height and the canvas its zoom.
    m_instructions = new QStackedLayout;
    column->addLayout(m_instructions);
    m_ticks.clear();
    for (const GuideStep& step : m_steps) {
        const auto index = static_cast<int>(m_ticks.size());
        QLabel* tick = m_ticks.emplace_back(makeLabel());
        tick->setObjectName("step." + step.id);
        list->addWidget(tick, index / stepsPerRow, 2 * (index % stepsPerRow));
        list->addWidget(makeLabel(step.title, "dim"), index / stepsPerRow, (2 * (index % stepsPerRow)) + 1);
        list->setColumnStretch((2 * (index % stepsPerRow)) + 1, 1);
        m_instructions->addWidget(makeWrappedLabel(step.instruction));
    }
    m_instructions->addWidget(
        makeWrappedLabel(tr("That is a whole level! Shift+F5 has bots test it, and F1 explains the rest.")));
    for (int index = 0; index < m_instructions->count(); ++index) {
        m_instructions->widget(index)->setObjectName("instruction");
    }
    showProgress();
}

void Guide::showProgress() {
    if (!m_progress) {
        return;
    }
    const auto count = static_cast<int>(m_steps.size());
    int next = count;
    for (int index = 0; index < count; ++index) {
        const bool isDone = m_steps[index].isDone(*m_progress);
        next = isDone ? next : std::min(next, index);
        const char* mark = isDone ? "ok" : (index == next ? "step-next" : "step-open");
        m_ticks[index]->setPixmap(icon(mark).pixmap({tickSide, tickSide}, devicePixelRatio()));
        m_ticks[index]->setAccessibleName(isDone ? tr("Done") : tr("To do"));
    }
    m_instructions->setCurrentIndex(next);
    if (next == count) {
        m_progress.reset();
        m_dismiss->setText(tr("Close"));
    }
}

} // namespace gridfire
