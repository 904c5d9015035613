#pragma once

#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace droll::testing {

/// Runs `droll`, and ends the test program with its message if it fails.
inline QString drollText(const QStringList& arguments) {
    const Outcome outcome = runDroll(arguments);
    if (outcome.exitCode != 0) {
        qFatal("droll %s: exit %d\n%s", qPrintable(arguments.join(' ')), outcome.exitCode, qPrintable(outcome.err));
    }
    return outcome.out;
}

inline QJsonDocument drollJson(const QStringList& arguments) {
    return QJsonDocument::fromJson(drollText(arguments + QStringList{"--json"}).toUtf8());
}

/// The cells of a table that has no quotes, with its header.
inline QList<QStringList> cellsOf(const QString& table) {
    QList<QStringList> rows;
    for (const QString& line : table.split('\n', Qt::SkipEmptyParts)) {
        rows.append(line.split(','));
    }
    return rows;
}

/// A DARMA file at 2 Hz with a frame per letter: '.' rests, '+' is up and right, '-' is down and left, '?' is missing.
inline QString writeDarma(const QString& path, const QByteArray& letters) {
    QByteArray text = "Time of Rating,,,\nMultimedia File,,,\nMagnitude,1000,,\nSecond,Direction,Sentiment,Button\n"
                      "%%%%%%,%%%%%%,%%%%%%,%%%%%%\n";
    const std::map<char, QByteArray> values{{'.', "0,0"}, {'+', "500,500"}, {'-', "-500,-500"}, {'?', "NaN,NaN"}};
    for (int frame = 0; frame < letters.size(); ++frame) {
        text += QByteArray::number((frame + 1) / 2.0) + ',' + values.at(letters[frame]) + ",0\n";
    }
    return writeFile(path, text);
}

} // namespace droll::testing
