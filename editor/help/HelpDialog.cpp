#include "editor/help/HelpDialog.h"

#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>
#include <QTextBrowser>

namespace gridfire {
namespace {

constexpr QSize usualHelpSize{860, 560};

/// The document gets the entry's picture under this address.
QString tableRowOf(const HelpEntry& entry, const QString& address, QTextDocument& document) {
    QString picture;
    if (!entry.picture.isNull()) {
        document.addResource(QTextDocument::ImageResource, QUrl(address), entry.picture);
        picture = QString("<img src='%1' width=%2>").arg(address).arg(entry.picture.deviceIndependentSize().width());
    }
    return QString("<tr><td width=36 align=center>%1</td><td width='27%'><b>%2</b></td>")
               .arg(picture, entry.title.toHtmlEscaped()) +
           (entry.keys.isEmpty() ? QString("<td colspan=2>")
                                 : QString("<td width='18%' class=keys>%1</td><td>").arg(entry.keys.toHtmlEscaped())) +
           entry.text.toHtmlEscaped() + "</td></tr>";
}

} // namespace

HelpDialog::HelpDialog(std::vector<HelpTopic> topics, QWidget* parent)
    : QDialog(parent), m_topics(std::move(topics)), m_contents(new QListWidget), m_page(new QTextBrowser) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Editor help"));
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setProperty("role", "search");
    search->setPlaceholderText(tr("Search the help"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    m_contents->setObjectName("topics");
    m_contents->setProperty("role", "roomy");
    m_contents->setAccessibleName(tr("Topics"));
    m_contents->setFixedWidth(190);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page->setObjectName("helpPage");
    m_page->setAccessibleName(windowTitle());
    m_page->document()->setDefaultStyleSheet(
        QString("table { margin-bottom: 16px; } td { vertical-align: middle; } .keys { color: %1; font-weight: bold; }")
            .arg(colour::accent.name()));
    QPushButton* done = makeButton("close", tr("Close"), [this] { close(); });
    done->setAutoDefault(false);

    auto* grid = new QGridLayout(this);
    grid->addWidget(search, 0, 0);
    grid->addWidget(m_contents, 1, 0);
    grid->addWidget(done, 2, 0);
    grid->addWidget(m_page, 0, 1, 3, 1);
    grid->setColumnStretch(1, 1);
    search->setFixedWidth(m_contents->maximumWidth());

    connect(search, &QLineEdit::textChanged, this, &HelpDialog::showMatches);
    connect(m_contents, &QListWidget::currentRowChanged, this,
            [this](int row) { m_page->scrollToAnchor(QString("topic%1").arg(row)); });
    // The page can be read without leaving the search field.
    filterEvents(*search, [this](QObject* /*receiver*/, QEvent* event) {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        return (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) &&
               QCoreApplication::sendEvent(m_page, event);
    });
    new QShortcut(Qt::Key_F1, this, [this] { close(); });
    showMatches({});
    resize(usualHelpSize);
    search->setFocus();
}

void HelpDialog::showMatches(const QString& words) {
    m_contents->clear();
    QString html;
    int rows = 0;
    for (const HelpTopic& topic : searchHelp(m_topics, words)) {
        html += QString("<h2><a name='topic%1'>%2</a></h2><table width='100%' cellpadding=3 cellspacing=0>")
                    .arg(QString::number(m_contents->count()), topic.title.toHtmlEscaped());
        m_contents->addItem(topic.title);
        for (const HelpEntry& entry : topic.entries) {
            html += tableRowOf(entry, QString("picture:%1").arg(rows++), *m_page->document());
        }
        html += "</table>";
    }
    m_page->setHtml(rows > 0 ? html : "<p>" + tr("Nothing in the help has all of these words.").toHtmlEscaped());
}

} // namespace gridfire
