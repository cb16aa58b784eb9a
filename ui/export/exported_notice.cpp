#include "ui/export/exported_notice.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace snakelab {

Notice exportedNotice(const QString& path, const QString& text)
{
    const QFileInfo file(path);
    const auto copy = [url = QUrl::fromLocalFile(file.absoluteFilePath())] {
        // Chats and file managers paste this as the file itself.
        auto* content = new QMimeData;
        content->setUrls({url});
        QGuiApplication::clipboard()->setMimeData(content);
    };
    return {.text = text,
            .offer = QCoreApplication::translate("snakelab::GifDialog", "Copy"),
            .accept = copy,
            .alternative = QCoreApplication::translate("snakelab::GifDialog", "Show in Folder"),
            .chooseAlternative = [folder = QUrl::fromLocalFile(
                                      file.absolutePath())] { QDesktopServices::openUrl(folder); },
            .topic = "exported"};
}

} // namespace snakelab
