#include "packaging/reference/command_tree.h"

#include "core/model/error.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace droll::reference {
namespace {

using Descriptions = std::map<QString, QJsonObject>;

QJsonObject describe(const QString& program) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, {"--describe"});
    process.waitForFinished(-1);
    QJsonObject description = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    if (description.isEmpty()) {
        throw Error("The program did not describe its commands.", process.readAllStandardError(), program);
    }
    return description;
}

QJsonObject commandIn(const QJsonObject& description, const QString& name, const QString& program) {
    for (const auto& command : description["commands"].toArray()) {
        if (command.toObject()["name"] == name) {
            return command.toObject();
        }
    }
    throw Error("droll hands over a command that its sibling lacks: " + name, {}, program);
}

Node nodeOf(QJsonObject json, const QStringList& above, const Descriptions& descriptions) {
    Node node{
        above + QStringList{json["name"].toString()}, json["help"].toString(), json["program"].toString(), {}, {}};
    if (const auto sibling = descriptions.find(node.program); sibling != descriptions.end()) {
        json = commandIn(sibling->second, node.words.last(), node.program);
    }
    for (const auto& each : json.value("arguments").toArray()) {
        const QJsonObject argument = each.toObject();
        node.arguments.push_back({argument["name"].toString().split(','), argument["value"].toString(),
                                  argument["help"].toString(), argument["required"].toBool(),
                                  argument["repeated"].toBool()});
    }
    for (const auto& command : json.value("commands").toArray()) {
        node.commands.push_back(nodeOf(command.toObject(), node.words, descriptions));
    }
    return node;
}

} // namespace

QString Argument::summary() const {
    return help.contains('\n') ? help.section('\n', 0, 0) + ' ' + choices().join(", ") : help;
}

QStringList Argument::choices() const {
    static const QRegularExpression word("^[a-z][a-z0-9-]*$");
    QStringList words = value.section('[', 0, 0).split('|');
    for (const QString& line : help.split('\n').mid(1)) {
        words.append(line.section(':', 0, 0).trimmed());
    }
    return words.filter(word);
}

bool Argument::takesPath() const {
    static const QRegularExpression path("FILE|DIR|PATH|TABLE|MODEL");
    return !isFlag() || value.contains(path);
}

std::vector<const Node*> Node::all() const {
    std::vector<const Node*> nodes{this};
    for (const Node& command : commands) {
        std::ranges::copy(command.all(), std::back_inserter(nodes));
    }
    return nodes;
}

Node readCommandTree(const QStringList& programs) {
    Descriptions descriptions;
    for (const QString& program : programs) {
        descriptions[QFileInfo(program).baseName()] = describe(program);
    }
    return nodeOf(descriptions["droll"], {}, descriptions);
}

} // namespace droll::reference
