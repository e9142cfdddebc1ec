#include "ui/network/Chat.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace gridfire {
namespace {

constexpr int maxLines = 500;

} // namespace

Chat::Chat(net::Client& client) : m_client(client) {
    connect(&client, &net::Client::noticed, this,
            [this](const net::Notice& notice) { hear(translate(describe(notice))); });
    connect(&client, &net::Client::refused, this,
            [this](net::Reason reason) { hear(translateSentence(describe(reason))); });
}

void Chat::hear(const QString& line) {
    m_lines.push_back(line);
    if (m_lines.size() > maxLines) {
        m_lines.pop_front();
    }
    Q_EMIT heard(line);
}

QFrame* Chat::makeBox() {
    auto* log = new QPlainTextEdit;
    log->setObjectName("chatLog");
    log->setAccessibleName(tr("Chat"));
    log->setReadOnly(true);
    log->setFocusPolicy(Qt::NoFocus);
    // It gives way to whatever stands above it.
    log->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    log->setMinimumHeight(log->fontMetrics().lineSpacing() * 2);
    log->setMaximumBlockCount(maxLines);
    log->setPlainText(m_lines.join('\n'));
    log->moveCursor(QTextCursor::End);
    // A box gets its size only after its lines, and the last of those must stay in sight.
    QScrollBar* bar = log->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar, end = bar->maximum()](int /*min*/, int max) mutable {
        if (bar->value() >= std::min(std::exchange(end, max), max)) {
            bar->setValue(max);
        }
    });
    bar->setValue(bar->maximum());
    connect(this, &Chat::heard, log, &QPlainTextEdit::appendPlainText);

    auto* field = new QLineEdit(m_draft);
    field->setObjectName("chat");
    field->setPlaceholderText(tr("Say something"));
    field->setMaxLength(net::maxChatLength);
    connect(field, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_draft = text;
        Q_EMIT draftChanged(text);
    });
    connect(this, &Chat::draftChanged, field, [field](const QString& text) {
        if (field->text() != text) {
            field->setText(text);
        }
    });
    const auto send = [this, field] {
        if (!field->text().trimmed().isEmpty()) {
            m_client.say(field->text().toStdString());
        }
        field->clear();
    };
    connect(field, &QLineEdit::returnPressed, this, send);
    QPushButton* button = makeButton("send", {}, send);
    button->setAccessibleName(tr("Send"));
    button->setFocusPolicy(Qt::NoFocus);

    QFrame* box = makePanel();
    auto* grid = new QGridLayout(box);
    grid->addWidget(log, 0, 0, 1, 2);
    grid->addWidget(field, 1, 0);
    grid->addWidget(button, 1, 1);
    box->setFocusProxy(field);
    return box;
}

} // namespace gridfire
