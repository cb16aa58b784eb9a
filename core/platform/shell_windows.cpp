#include "core/platform/shell.h"
#include "core/platform/translation.h"

#include <QDir>
#include <QRegularExpression>

#include <windows.h>

namespace snakelab {

std::string quotedForShell(const std::string& word)
{
    static const QRegularExpression plain(R"(\A[\w:,./=-]+\z)");
    QString text = toQString(word);
    if (plain.match(text).hasMatch()) {
        return word;
    }
    // First it is quoted for the program, which splits its own command line.
    const bool isOnlyText = !text.contains(QRegularExpression(R"(["%])"));
    text.replace(QRegularExpression(R"x((\\*)")x"), R"(\1\1\")");
    text = '"' + text.replace(QRegularExpression(R"((\\+)\z)"), R"(\1\1)") + '"';
    // The shell loses count at an inner quote, and fills in variables even between quotes.
    return (isOnlyText ? text : text.replace(QRegularExpression(R"(([()%^"<>&|]))"), R"(^\1)"))
        .toStdString();
}

std::string commandInFolder(const std::string& command, const std::string& folder)
{
    return "(cd /d \"" + QDir::toNativeSeparators(toQString(folder)).toStdString() +
           "\" || exit) & " + command;
}

std::string commandWithVariables(const std::string& command,
                                 const std::vector<std::string>& settings)
{
    std::string line;
    for (const std::string& setting : settings) {
        line += "set " + setting + "&& ";
    }
    return line + command;
}

std::function<void()> startInShell(QProcess& process, const QString& command)
{
    // All processes of a job are ended when its last handle is closed, as happens if we are killed.
    const std::shared_ptr<void> job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // It gets a hidden console of its own, and waits until it has been put into the job.
    const PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier(
        [&started](QProcess::CreateProcessArguments* arguments) {
            arguments->flags |= CREATE_NO_WINDOW | CREATE_SUSPENDED;
            started = arguments->processInformation;
        });
    process.setNativeArguments("/d /s /c \"" + command + '"');
    process.start(qEnvironmentVariable("ComSpec", "cmd.exe"), {});
    process.setCreateProcessArgumentsModifier({});
    if (process.waitForStarted()) {
        AssignProcessToJobObject(job.get(), started->hProcess);
        ResumeThread(started->hThread);
        process.closeWriteChannel();
    }
    return [job] { TerminateJobObject(job.get(), 1); };
}

} // namespace snakelab
