#include "app/desktop/network/host/ApplicantBanner.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QApplication>
#include <QGridLayout>
#include <QShortcut>

namespace gridfire {
namespace {

constexpr int bannerWidth = 340;
constexpr int margin = 8;
constexpr std::chrono::milliseconds readingTime{600};

} // namespace

ApplicantBanner::ApplicantBanner(net::Client& client, QWidget& page)
    : QFrame(&page), m_client(client), m_question(makeWrappedLabel({}, "heading")), m_details(makeWrappedLabel()),
      m_yes(makeAnswer("letIn", tr("Let in (%1)"), Qt::Key_F2, true)),
      m_no(makeAnswer("decline", tr("Refuse (%1)"), Qt::Key_F3, false)) {
    setProperty("role", "notice");
    m_question->setObjectName("applicant");
    m_details->setObjectName("applicantDetails");
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_question, 0, 0, 1, 2);
    grid->addWidget(m_details, 1, 0, 1, 2);
    grid->addWidget(m_yes, 2, 0);
    grid->addWidget(m_no, 2, 1);
    hide();
    page.installEventFilter(this);
    m_readingTime.setSingleShot(true);
    connect(&m_readingTime, &QTimer::timeout, this, [this] { setAnswerable(true); });
    connect(&client, &net::Client::applicantsChanged, this, &ApplicantBanner::refresh);
    connect(&client, &net::Client::lobbyChanged, this, &ApplicantBanner::followLobby);
}

QPushButton* ApplicantBanner::makeAnswer(const QString& name, const QString& label, Qt::Key key, bool isLetIn) {
    QPushButton* button =
        makeButton(name, label.arg(QKeySequence(key).toString(QKeySequence::NativeText)), [this, isLetIn] {
            if (isAncestorOf(QApplication::focusWidget())) {
                parentWidget()->setFocus();
            }
            m_client.answer(*m_shown, isLetIn);
        });
    button->setFocusPolicy(Qt::NoFocus);
    (new QShortcut(key, button, button, &QPushButton::click))->setAutoRepeat(false);
    return button;
}

// A gamepad has no function keys, and gets to the answers from the lobby or the pause menu.
void ApplicantBanner::followLobby() {
    const net::Lobby& lobby = m_client.lobby();
    for (QPushButton* button : {m_yes, m_no}) {
        button->setFocusPolicy(lobby.isPlaying && !lobby.isPaused ? Qt::NoFocus : Qt::TabFocus);
    }
}

void ApplicantBanner::refresh() {
    const std::vector<net::Applicant>& applicants = m_client.applicants();
    if (applicants.empty()) {
        hide();
        return;
    }
    const net::Applicant& applicant = applicants.front();
    QStringList names;
    std::ranges::transform(applicant.names, std::back_inserter(names), toQString);
    names.removeAll(QString());
    const QString who = names.isEmpty() ? tr("Somebody") : shortened(QLocale().createSeparatedList(names));
    // The question is the same for a spectator, who may take a free seat later.
    m_question->setText(tr("Let %1 in?").arg(who));

    QStringList details{tr("From the computer at %1.").arg(toQString(applicant.address))};
    if (applicant.wasKicked) {
        details.push_back(tr("You have kicked somebody at that address."));
    }
    if (applicants.size() > 1) {
        details.push_back(tr("%n more waiting.", nullptr, static_cast<int>(applicants.size()) - 1));
    }
    m_details->setText(details.join('\n'));

    if (std::exchange(m_shown, applicant.id) != applicant.id) {
        setAnswerable(false);
        m_readingTime.start(readingTime);
        QApplication::alert(window());
    }
    show();
    raise();
    place();
}

void ApplicantBanner::setAnswerable(bool isAnswerable) {
    m_yes->setEnabled(isAnswerable);
    m_no->setEnabled(isAnswerable);
}

void ApplicantBanner::place() {
    setGeometry(parentWidget()->width() - bannerWidth - margin, margin, bannerWidth, heightForWidth(bannerWidth));
}

bool ApplicantBanner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace gridfire
