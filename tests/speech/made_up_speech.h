#pragma once

// A stand-in for speech and its model. A script has a character for each step of 20 ms: a capital letter, "|" between
// words, "." for no letter and " " for silence. In its sound, each character is a buzz of its own strength.

#include "core/speech/speech_model.h"
#include "tests/acoustics/sounds.h"

namespace droll::testing {

inline const QString scriptSymbols = ".ABCDEFGHIJKLMNOPQRSTUVWXYZ'?|";

[[nodiscard]] inline CtcAlphabet scriptAlphabet() {
    CtcAlphabet alphabet{scriptSymbols.split("", Qt::SkipEmptyParts)};
    alphabet.symbols.first() = "<pad>";
    alphabet.symbols[scriptSymbols.indexOf('?')] = "<unk>";
    return alphabet;
}

[[nodiscard]] inline std::vector<float> scriptRow(QChar symbol) {
    std::vector<float> row(static_cast<std::size_t>(scriptSymbols.size()), -14);
    row[0] = -6;
    row[static_cast<std::size_t>(std::max<qsizetype>(0, scriptSymbols.indexOf(symbol)))] = 0;
    return row;
}

/// Each letter takes two steps, and each word four more.
[[nodiscard]] inline QString scriptOf(const QString& text) {
    QString script;
    for (const QChar letter : text.toUpper() + ' ') {
        script += letter == ' ' ? QString("|...") : letter + QString('.');
    }
    return script;
}

[[nodiscard]] inline Samples soundOf(const QString& script) {
    Samples samples;
    for (const QChar symbol : script) {
        const float strength = static_cast<float>(scriptSymbols.indexOf(symbol) + 1) / 32;
        for (int pair = 0; pair < 160; ++pair) {
            samples.insert(samples.end(), {strength, -strength});
        }
    }
    return samples;
}

/// As a real model does, it mishears what a window cuts off, and hears the same letter a step later in one window
/// than in the next.
struct ScriptModel {
    std::size_t windows = 0;
    std::size_t samples = 0;
    std::size_t longestWindow = 0;

    [[nodiscard]] SpeechModel model() {
        return {scriptAlphabet(), 320,
                [this](std::span<const float> sound, std::span<const SampleWindow> all, const Job&) {
                    std::vector<FeatureMatrix> rows;
                    rows.reserve(all.size());
                    for (const SampleWindow& window : all) {
                        rows.push_back(hear(sound.subspan(window.first, window.count)));
                    }
                    return rows;
                }};
    }

    FeatureMatrix hear(std::span<const float> sound) {
        samples += sound.size();
        longestWindow = std::max(longestWindow, sound.size());
        const std::size_t delay = windows++ % 2;
        const std::size_t steps = (sound.size() - 80) / 320;
        std::vector<float> values;
        for (std::size_t step = 0; step < steps; ++step) {
            // The delimiter is the strongest, so it is at −3 dB.
            const float strength = std::abs(sound[(step - std::min(step, delay)) * 320]) / 0.7079F;
            const long column = std::max(0L, std::lround(strength * static_cast<float>(scriptSymbols.size())) - 1);
            const bool cutOff = column > 0 && (step < 10 || step + 10 >= steps);
            const std::vector<float> row = scriptRow(cutOff ? QChar('X') : scriptSymbols[column]);
            values.insert(values.end(), row.begin(), row.end());
        }
        return {std::move(values), static_cast<std::size_t>(scriptSymbols.size())};
    }
};

/// Made-up words, from a vocabulary small enough that they recur.
[[nodiscard]] inline QStringList randomWords(int count, unsigned seed) {
    std::mt19937 random(seed);
    QStringList words;
    for (int index = 0; index < count; ++index) {
        std::minstd_rand letters(1 + random() % 400 * 7919);
        QString word;
        for (auto length = 2 + letters() % 6; length > 0; --length) {
            word += QChar(static_cast<char16_t>('a' + letters() % 23));
        }
        words.append(word);
    }
    return words;
}

template <class Words>
[[nodiscard]] QStringList textsOf(const Words& words) {
    QStringList texts;
    for (const auto& word : words) {
        texts.append(word.text);
    }
    return texts;
}

} // namespace droll::testing
