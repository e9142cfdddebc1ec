#include "editor/proofs/ProofBar.h"

#include "editor/Trial.h"
#include "editor/canvas/Canvas.h"
#include "gamecore/store/text/Translate.h"
#include "ui/clears/WatchClear.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Toast.h"
#include "ui/style/Widgets.h"

#include <QAction>
#include <QMenu>
#include <QProgressBar>

namespace gridfire {

void ProofBar::Control::offer(bool isOffered) const {
    action->setEnabled(isOffered);
    button->setVisible(isOffered);
}

ProofBar::ProofBar(LevelDocument& document, Canvas& canvas, const PlayContext& context)
    : m_document(document), m_canvas(canvas), m_context(context), m_icon(makeLabel()), m_text(makeWrappedLabel()),
      m_progress(new QProgressBar),
      m_solve(addControl("solve", tr("&Solve"), tr("Solve"), Qt::Key_F8, [this] { m_finder.solve(); })),
      m_watch(
          addControl("watchClear", tr("Watch the &clear"), tr("Watch"), Qt::SHIFT | Qt::Key_F4, [this] { watch(); })),
      m_keep(addControl("keepRoute", tr("&Keep the solver's route as the proof"), tr("Keep"), Qt::CTRL | Qt::Key_F8,
                        [this] { keepRoute(); })),
      m_stop(addControl("stopSolver", tr("Stop the solver, or &hide its route"), {}, Qt::SHIFT | Qt::Key_F8,
                        [this] { stopOrHide(); })),
      m_forget(new QAction(tr("&Remove the proof"), this)) {
    setObjectName("proofBar");
    // It has room for two lines, so that the canvas does not jump while the designer draws.
    m_text->setMinimumHeight(2 * m_text->fontMetrics().lineSpacing());
    m_text->setObjectName("proofStatus");
    m_progress->setTextVisible(false);
    m_progress->setProperty("role", "thin");
    m_progress->setFixedWidth(110);
    m_progress->setAccessibleName(tr("Solving"));
    m_solve.action->setIcon(icon("route"));
    m_solve.action->setWhatsThis(tr("Looks for a way to clear a mission, and shows it on the level."));
    m_solve.button->setIcon(icon("route"));
    m_watch.button->setIcon(icon("spectate"));
    m_keep.button->setIcon(icon("keep"));
    m_watch.action->setWhatsThis(tr("Plays the solver's route while that shows, and else the proof."));
    m_forget->setObjectName("removeProof");
    connect(m_forget, &QAction::triggered, this,
            [this] { m_document.edit(tr("Remove the proof"), [](Level& level) { level.proof.reset(); }); });
    m_buttons =
        makeRow({stretch(), m_progress, m_watch.button, m_keep.button, m_solve.button, m_stop.button}, {.spacing = 4});
    makeRow({{makeRow({m_icon, {m_text, 1}}, {.spacing = 6}), 1}, m_buttons}, {this, QMargins(8, 3, 4, 3), 2});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progressTimer.setInterval(std::chrono::milliseconds(100));
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { m_progress->setValue(m_finder.percentDone()); });
    connect(&m_keeper, &ProofKeeper::changed, this, &ProofBar::refresh);
    connect(&m_keeper, &ProofKeeper::decided, this, [this](const QString& news) {
        m_news = news;
        tellNews();
    });
    connect(&m_finder, &RouteFinder::changed, this, &ProofBar::refresh);
    connect(&m_finder, &RouteFinder::changed, this, [this] {
        const SolvedRoute* route = m_finder.route();
        m_canvas.overlay().setRoute(route != nullptr ? std::make_shared<const ClearTrace>(route->trace) : nullptr);
    });
}

ProofBar::Control ProofBar::addControl(const QString& name, const QString& command, const QString& label,
                                       const QKeySequence& keys, const std::function<void()>& act) {
    auto* action = new QAction(command, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, act);
    QPushButton* button = makeButton(name, label, act, "small");
    button->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    // The buttons come and go, and the keys stay with the canvas.
    button->setFocusPolicy(Qt::NoFocus);
    return {action, button};
}

void ProofBar::addCommandsTo(QMenu& menu) {
    if (m_document.game().missions() != nullptr) {
        menu.addSeparator();
        menu.addActions({m_solve.action, m_stop.action, m_watch.action, m_keep.action, m_forget});
    }
    refresh();
}

void ProofBar::follow(Trial& trial) {
    connect(&trial, &Trial::cleared, &m_keeper, &ProofKeeper::offer);
    connect(&trial, &Trial::cleared, &m_finder, [this] {
        if (m_finder.route() == nullptr) {
            m_finder.dismiss();
        }
    });
    connect(&m_keeper, &ProofKeeper::decided, &trial, &Trial::tell);
}

void ProofBar::refresh() {
    const bool isMission = missionOf(m_document.game(), m_document.level()).has_value();
    const SolvedRoute* route = m_finder.route();
    const bool isSearching = m_finder.isSearching();
    const auto& result = m_finder.result();
    setVisible(isMission);
    m_solve.offer(isMission && !isSearching);
    m_solve.button->setVisible(!isSearching && route == nullptr);
    m_watch.offer(route != nullptr || (!isSearching && m_keeper.judgement().wins()));
    m_keep.offer(route != nullptr);
    m_stop.offer(isSearching || result.has_value());
    m_stop.button->setText(isSearching ? tr("Stop") : tr("Hide"));
    m_forget->setEnabled(m_document.level().proof.has_value());
    m_progress->setVisible(isSearching);
    m_progress->setValue(m_finder.percentDone());
    isSearching ? m_progressTimer.start() : m_progressTimer.stop();
    showStatus();
    arrange();
}

void ProofBar::arrange() {
    constexpr int minTextWidth = 170;
    m_buttons->invalidate();
    const bool fits = width() - m_buttons->sizeHint().width() >= minTextWidth;
    static_cast<QBoxLayout*>(layout())->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void ProofBar::tellNews() {
    if (isVisible() && !m_news.isEmpty()) {
        sayOver(m_canvas, std::exchange(m_news, {}));
    }
}

QString ProofBar::solversNews() const {
    if (m_finder.isSearching()) {
        return tr("Looking for a way…");
    }
    const SolvedRoute* route = m_finder.route();
    if (route == nullptr) {
        const auto& result = m_finder.result();
        return result ? translateSentence(result->error()) + '.' : QString();
    }
    if (route->shortcut) {
        return translate(*route->shortcut);
    }
    const QString time = translate(lengthOf(route->judgement));
    if (const KeyChanges& script = route->clear.script; !script.empty() && !script.front().move.empty()) {
        return tr("The solver wins in %1, beginning with %2.").arg(time, toQString(script.front().move));
    }
    if (!missionOf(m_document.game(), m_document.level()).value_or(Mission()).countsBombs) {
        return tr("The solver clears it in %1.").arg(time);
    }
    return tr("The solver clears it in %1, with %n bomb(s).", nullptr, route->judgement.bombs).arg(time);
}

void ProofBar::showStatus() {
    constexpr int maxLetters = 200;
    const Judgement& judgement = m_keeper.judgement();
    const Level& level = m_document.level();
    const bool isPuzzle = missionOf(m_document.game(), level).value_or(Mission()).isPuzzle();
    // A puzzle needs no proof, and may take a while to decide.
    const bool isJudged =
        (isPuzzle ? m_keeper.isCurrent() : level.proof.has_value()) && judgement.verdict != Judgement::Verdict::NoProof;
    const QString headline = translate(proofHeadline(judgement, level));
    if (const QString news = solversNews(); !news.isEmpty()) {
        m_text->setText(headline + '\n' + shortened(news, maxLetters));
    } else if (!isJudged && isPuzzle) {
        m_text->setText(tr("Trying every defence…"));
    } else if (!isJudged) {
        m_text->setText(level.proof ? tr("Playing the proof again…")
                                    : tr("Not proved yet. Win it with F5, or solve it."));
    } else if (judgement.wins()) {
        m_text->setText(headline);
    } else {
        m_text->setText(
            shortened(tr("Not proved, since %1.").arg(translate(describeJudgement(judgement, level))), maxLetters));
    }
    const char* verdict = judgement.wins() ? "ok" : "warning";
    m_icon->setPixmap(icon(isJudged ? verdict : "step-open").pixmap({18, 18}, devicePixelRatio()));
}

void ProofBar::watch() {
    const SolvedRoute* route = m_finder.route();
    const std::optional<NamedClear> shown = route != nullptr ? NamedClear{route->clear, tr("The solver")}
                                                             : proofToShow(m_document.game(), m_document.level());
    if (shown) {
        watchClear(*this, m_document.game(), m_document.level(), *shown, m_context, [this](ReplayScreen* screen) {
            screen->setHint(tr("Space: pause · F5: back to the editor"));
            Q_EMIT watchReady(new Trial(screen, m_context));
        });
    }
}

void ProofBar::keepRoute() {
    if (const SolvedRoute* route = m_finder.route()) {
        keep(proofOf(route->clear, m_document.game().info(), bySolver));
    }
}

void ProofBar::keep(const Proof& proof) {
    m_finder.dismiss();
    m_document.edit(tr("Keep the solver's proof"), [&](Level& level) { level.proof = proof; });
}

void ProofBar::stopOrHide() {
    m_finder.isSearching() ? m_finder.finishEarly() : m_finder.dismiss();
}

} // namespace gridfire
