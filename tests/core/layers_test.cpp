#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace snakelab::test;

class LayersTest : public QObject {
    Q_OBJECT

    /// What each folder may use directly: other folders, and libraries by the start of their
    /// headers.
    const QMap<QString, QStringList> uses{
        {"core/base", {"zstd"}},
        {"core/rules", {"core/base"}},
        {"core/maps", {"core/rules"}},
        {"core/replay", {"core/maps"}},
        {"core/bots", {"core/replay"}},
        {"core/engine", {"core/bots", "immintrin"}},
        {"core/json", {"core/rules", "simdjson", "zlib", "zstd", "unicode"}},
        {"core/battlesnake", {"core/json", "core/replay"}},
        {"core/platform",
         {"core/base", "QtCore", "fcntl", "io", "sddl", "sys", "unistd", "windows", "zlib",
          "zstd"}},
        {"core/storage", {"core/battlesnake", "core/platform"}},
        {"core/review", {"core/engine", "core/storage"}},
        {"core/levels", {"core/match", "core/storage"}},
        {"core/match", {"core/battlesnake", "core/engine", "core/platform"}},
        {"core/puzzles", {"core/review", "core/match", "core/storage"}},
        {"core/arena", {"core/review", "core/match", "core/storage"}},
        {"core/net", {"core/match", "core/storage", "QtNetwork", "boost"}},
        {"core/rooms", {"core/net", "QtWebSockets"}},
        {"ui/render", {"core/review", "QtGui", "QtSvg"}},
        {"ui/devices", {"core/base", "QtCore", "SDL"}},
        {"ui/settings", {"core/levels", "ui/render"}},
        {"ui/session", {"ui/settings"}},
        {"ui/widgets", {"ui/session", "QtWidgets"}},
        {"ui/debugger", {"ui/widgets"}},
        {"ui/export", {"ui/widgets"}},
        {"ui/library", {"ui/widgets"}},
        {"ui/help", {"ui/widgets"}},
        {"ui/review", {"ui/widgets"}},
        {"ui/setup", {"ui/widgets", "core/net"}},
        {"ui/timeline", {"ui/debugger", "ui/review"}},
        {"ui/open", {"ui/debugger", "core/net"}},
        {"ui/editor", {"ui/debugger", "ui/review", "ui/setup"}},
        {"ui/rooms", {"ui/setup", "core/rooms"}},
        {"ui/gallery", {"ui/library"}},
        {"ui/puzzles", {"ui/library", "core/puzzles"}},
        {"ui/play",
         {"ui/gallery", "ui/devices", "ui/debugger", "ui/review", "ui/library", "ui/rooms"}},
        {"ui/workbench", {"ui/setup", "core/arena"}},
        {"ui/shell",
         {"ui/editor", "ui/play", "ui/timeline", "ui/debugger", "ui/export", "ui/library",
          "ui/open", "ui/help", "ui/rooms", "ui/workbench", "ui/puzzles"}},
    };

    bool mayUse(const QString& folder, const QString& used) const
    {
        return folder == used || std::ranges::any_of(uses.value(folder), [&](const QString& next) {
                   return mayUse(next, used);
               });
    }

    /// The folder or library of an included file; empty for the standard library.
    static QString ownerOf(const QString& include)
    {
        if (include.contains('/')) {
            return include.startsWith("boost/") ? "boost" : include.section('/', 0, -2);
        }
        for (const QString module :
             {"QtCore", "QtGui", "QtWidgets", "QtSvg", "QtNetwork", "QtWebSockets"}) {
            if (QFile::exists(QT_HEADERS "/" + module + '/' + include)) {
                return module;
            }
        }
        return include.startsWith('Q') || include.endsWith(".h") ? include.section('.', 0, 0)
                                                                 : QString();
    }

private slots:
    void everyIncludeIsAllowed()
    {
        const QRegularExpression include("^#include [\"<](.+)[\">]",
                                         QRegularExpression::MultilineOption);
        int checked = 0;
        for (const QString top : {"core", "ui"}) {
            for (QDirIterator files(sourcePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                const QString folder = top + '/' + files.fileInfo().dir().dirName();
                QVERIFY2(uses.contains(folder), qPrintable(folder));
                for (const auto& match : include.globalMatch(asText(contentOf(path)))) {
                    const QString owner = ownerOf(match.captured(1));
                    QVERIFY2(owner.isEmpty() || mayUse(folder, owner),
                             qPrintable(path + " includes " + match.captured(1)));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 100);
    }

    void theFileFormatsInStorageUseNoQt()
    {
        for (const QString name : {"csv", "read", "snake_reader", "snake_writer"}) {
            for (const QString extension : {".h", ".cpp"}) {
                const QString code =
                    asText(contentOf(sourcePath("core/storage/" + name + extension)));
                QVERIFY2(!code.contains("#include <Q") && !code.contains("core/platform"),
                         qPrintable(name));
            }
        }
    }

    void theTableForbidsWhatItShould()
    {
        QVERIFY(!mayUse("core/rules", ownerOf("QString")));
        QVERIFY(!mayUse("core/match", ownerOf("QWidget")));
        QVERIFY(!mayUse("ui/play", ownerOf("ui/timeline/timeline.h")));
    }
};

SNAKELAB_TEST(LayersTest)
#include "layers_test.moc"
