#pragma once

#include "tests/support/test_video.h"
#include "tests/support/testing.h"
#include "ui/player/video_view.h"

#include <QSignalSpy>

/// For a loaded machine.
#define DROLL_EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60000)

namespace droll::testing {

/// Points Qt at a socket in the test's own folder, so that no test is heard, or depends on the machine's sound.
inline QString useOwnSoundServer(const QTemporaryDir& folder) {
    const QString socket = folder.filePath("sound-socket");
    qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
    return socket;
}

/// A player in a visible view, with a record of what it signals.
struct Screen {
    Player player;
    VideoView view{player};
    QSignalSpy opened{&player, &Player::opened};
    QSignalSpy failed{&player, &Player::failed};
    QSignalSpy runs{&player, &Player::runStarted};
    QSignalSpy stalled{&player, &Player::stalled};
    QSignalSpy ended{&player, &Player::ended};
    QSignalSpy silent{&player, &Player::soundUnavailable};
    std::vector<Time> painted;

    explicit Screen(const QString& path) {
        QObject::connect(&player, &Player::framePainted, [this](Time start) { painted.push_back(start); });
        view.resize(400, 300);
        view.show();
        player.open(path);
    }

    [[nodiscard]] QImage picture() { return view.grab(view.pictureRect()).toImage(); }
    /// Of a test video's frame; −1 before the first is painted.
    [[nodiscard]] int shownIndex() { return player.paintedFrames() == 0 ? -1 : frameIndexOf(picture()); }
};

} // namespace droll::testing
