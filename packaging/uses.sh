# shellcheck shell=bash disable=SC2016,SC2154,SC2164
# What packaging/check does with an installed Droll. The functions named use_* run inside a root, as a user.

use_ratings() {
    rm -rf trial
    mkdir trial
    cd trial
    droll --version
    droll demo demo >/dev/null
    droll export demo/demo.droll --format darma -o ratings
    droll new study.droll
    droll import study.droll ratings
    droll gold study.droll -o gold.csv
    # Some windows are humorous and some are not.
    cut -d, -f5 gold.csv | grep -cx 1
    cut -d, -f5 gold.csv | grep -cx 0
    droll report demo/demo.droll -o report.pdf
    grep -qa 'FontName.*Inter' report.pdf
    LANG=de_DE.UTF-8 droll add study.droll no-such.mp4 2>german.txt || true
    grep Fehler german.txt
}

use_without_learn() {
    cd trial
    droll train study.droll --model gru --features audio 2>train.txt || true
    grep 'Install the package droll-learn' train.txt
}

# As a file manager opens a study.
use_window() {
    local line
    line=$(sed -n 's/^Exec=//p' "$(dirname "$(command -v droll)")/../share/applications/droll.desktop")
    exec ${line/\%f/$HOME/trial/demo/demo.droll}
}

use_learn() {
    cd trial
    droll features demo/demo.droll --set acoustic
    droll features demo/demo.droll --set face --video coach01_matchday01
    droll train demo/demo.droll --model gru --features acoustic --seeds 1 --epochs 2 --fresh
    printf 'text\nThe big black bear sat on a mat with a cat.\n' >texts.csv
    # Without vectors of its own, it would download a model.
    printf '2 2\nbear 1 0\ncat 0.6 0.8\n' >vectors.txt
    droll text features texts.csv --word-vectors vectors.txt -o features.csv
    cat features.csv
}

# wait_until WHAT COMMAND...
wait_until() {
    local deadline=$((SECONDS + 180))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "Waited in vain for $1."
        sleep 1
    done
}

# The column of a screenshot's lower part that is red from top to bottom, if there is one.
playhead_in() {
    convert "$1" -gravity south -crop 100%x40%+0+0 +repage -scale '100%x1!' -depth 8 rgb:- | od -An -v -tu1 -w3 |
        awk '$1 - $2 > most && $1 - $3 > most { most = $1 - ($2 > $3 ? $2 : $3); column = NR }
            END { if (most > 70) print column }'
}

picture_in() {
    convert "$1" -crop 200x150+440+70 +repage -format '%#' info:
}

# shows_playhead_past COLUMN SCREENSHOT
shows_playhead_past() {
    import -window root "$2"
    local column
    column=$(playhead_in "$2")
    ((${column:-0} > $1))
}

play_demo() (
    need xvfb xdotool x11-utils imagemagick
    local shots=$work/screenshots/$1 display number window column
    rm -rf "$shots"
    mkdir -p "$shots"
    trap 'kill $(jobs -p) 2>/dev/null' EXIT
    Xvfb -displayfd 3 -screen 0 1366x768x24 3>"$shots/display" 2>/dev/null &
    wait_until "the display" test -s "$shots/display"
    read -r number <"$shots/display"
    export display=:$number DISPLAY=:$number
    as_user "$1" use_window >"$shots/window.log" 2>&1 &

    wait_until "the study to open" xdotool search --onlyvisible --name demo >"$shots/window"
    read -r window <"$shots/window"
    xprop -id "$window" WM_CLASS | grep '"droll"'
    xprop -id "$window" -len 8 -f _NET_WM_ICON 32c _NET_WM_ICON | grep " = " || fail "The window has no icon."
    xdotool windowmove "$window" 0 0 windowsize "$window" 1366 768 windowfocus --sync "$window" key ctrl+5
    wait_until "the timeline" shows_playhead_past 0 "$shots/0.png"
    xdotool key space
    for shot in 1 2; do
        column=$(playhead_in "$shots/$((shot - 1)).png")
        wait_until "the playhead to advance" shows_playhead_past $((column + 50)) "$shots/$shot.png"
        echo "The playhead went from column $column to $(playhead_in "$shots/$shot.png")."
    done
    [[ $(picture_in "$shots/1.png") != "$(picture_in "$shots/2.png")" ]] || fail "The picture stands still."
    xdotool key space ctrl+8 sleep 3
    import -window root "$shots/models.png"
    echo "The picture changed. Screenshots are in $shots."
)

# completes SHARE SHELL TYPED WORD: whether the tab key after TYPED gives WORD.
completes() (
    cd "$1"
    local start=() setup
    case $2 in
    bash) start=(bash --norc) setup='. /usr/share/bash-completion/bash_completion; . bash-completion/completions/droll' ;;
    zsh) start=(zsh -f) setup='fpath+=($PWD/zsh/vendor-completions); autoload compinit; compinit -Du' ;;
    esac
    if [[ $2 == fish ]]; then
        fish --no-config -c 'function droll; end; source fish/vendor_completions.d/droll.fish; complete -C $argv[1]' "$3" |
            sed 's/^/given /'
    else
        printf '%s\n' "$setup" 'droll() { echo given "${@: -1}"; }' "$3"$'\t' exit |
            HISTFILE='' script --quiet --command "${start[*]}" /dev/null
    fi | grep -a -- "given $4" >/dev/null || fail "$2 does not complete \"$3\" to $4."
)
