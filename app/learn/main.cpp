#include "app/commands/command_line.h"
#include "app/commands/language.h"
#include "app/commands/system.h"
#include "app/learn/apply_command.h"
#include "app/learn/commands.h"
#include "app/learn/job_command.h"
#include "app/learn/train_command.h"
#include "core/runs/learn_process.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace droll;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setOrganizationName("droll");
    QCoreApplication::setApplicationName("droll");
    endWithParent();
    reuseFreedMemory();
    useLanguage(parentLanguage());
    const Commands commands{featuresCommand(),   facesCommand(), clipsCommand(),      predictCommand(), trainCommand(),
                            transcribeCommand(), applyCommand(), experimentCommand(), textCommand(),    jobCommand()};
    return runCommandLine(QCoreApplication::arguments(), commands,
                          [](const QString&) { throw UsageError("Name a command."); });
}
