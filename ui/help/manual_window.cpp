#include "ui/help/manual_window.h"

#include "ui/widgets/parts.h"

#include <QFile>
#include <QImageReader>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace snakelab {

namespace {

const QStringList manualPages{
    "playing.md",     "levels.md",       "puzzles.md",  "rules.md",        "maps.md",
    "rooms.md",       "reviewing.md",    "engine.md",   "editing.md",      "opening.md",
    "exporting.md",   "battlesnake.md",  "arena.md",    "command-line.md", "formats.md",
    "performance.md", "architecture.md", "changelog.md"};
constexpr int widestImage = 640;

QString markdownOf(const QString& page)
{
    QFile file(":/manual/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Turns a heading into an anchor, the way that Markdown viewers do.
QString anchorOf(const QString& heading)
{
    return heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), m_pages(named(new QListWidget, "manualPages", tr("Pages"))),
      m_text(named(new QTextBrowser, "manualText", tr("Manual")))
{
    setWindowTitle(tr("Manual"));
    resize(940, 590);
    for (const QString& page : manualPages) {
        (new QListWidgetItem(markdownOf(page).section('\n', 0, 0).mid(2), m_pages))
            ->setSizeHint({1, 30});
    }
    m_pages->setFixedWidth(200);

    m_text->document()->setDocumentMargin(16);
    QAction* back = makeAction(this, "manualBack", tr("Back"), {Qt::ALT | Qt::Key_Left},
                               [this] { m_text->backward(); });
    connect(m_text, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    auto* side = new QVBoxLayout;
    side->addWidget(m_pages);
    side->addLayout(textButtons({back}));
    QBoxLayout* both = rowOf({m_text}, 10);
    both->insertLayout(0, side);
    both->setStretch(1, 1);
    columnIn(this, 10)->addLayout(both);
    connect(m_pages, &QListWidget::currentRowChanged, this,
            [this](int row) { follow(manualPages.value(row)); });
    connect(m_text, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        const QSignalBlocker blocker(m_pages);
        m_pages->setCurrentRow(static_cast<int>(manualPages.indexOf(source.fileName())));
        stylePage();
        m_text->scrollToAnchor(source.fragment());
    });
    m_pages->setCurrentRow(0);
}

/// Qt sets Markdown with no room between blocks or cells, with no anchors, and with pictures at
/// their full size.
void ManualWindow::stylePage()
{
    QTextDocument* page = m_text->document();
    m_anchors.clear();
    for (QTextFrame* frame : page->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellSpacing(0);
            format.setCellPadding(6);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                if (const int row = index / table->columns(); row % 2 == 0) {
                    QTextTableCell cell = table->cellAt(row, index % table->columns());
                    QTextCharFormat shaded = cell.format();
                    shaded.setBackground(palette().button());
                    cell.setFormat(shaded);
                }
            }
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(16);
            format.setBottomMargin(6);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({m_anchors.emplace_back(anchorOf(block.text()))});
            QTextCursor heading(block);
            heading.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            heading.mergeCharFormat(anchor);
        }
        if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(palette().button());
        }
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat image = cursor.charFormat().toImageFormat(); image.isValid()) {
            const QImage picture = QImage(":/manual/" + image.name())
                                       .scaledToWidth(qRound(widestImage * devicePixelRatio()),
                                                      Qt::SmoothTransformation);
            page->addResource(QTextDocument::ImageResource, page->baseUrl().resolved(image.name()),
                              picture);
            image.setWidth(widestImage);
            cursor.setCharFormat(image);
        }
    }
}

bool ManualWindow::follow(const QUrl& link)
{
    const QUrl target = QUrl("qrc:/manual/" + m_text->source().fileName()).resolved(link);
    m_text->setSource(target);
    return manualPages.contains(target.fileName()) &&
           (!link.hasFragment() || m_anchors.contains(link.fragment()));
}

} // namespace snakelab
