# shellcheck shell=bash disable=SC2016,SC2154
# Clean Debian 12 roots under $work, for packaging/check. Whatever is mounted in one is mounted in a namespace that
# ends with the command.

fail() {
    echo "$*" >&2
    exit 1
}

# Installs tools on this machine. In a root they could hide a dependency that the packages lack.
need() {
    ./run install "$@"
}

remove_root() {
    ! grep -qF " $work/$1/" /proc/self/mounts || fail "Something is mounted in $work/$1."
    rm -rf --one-file-system "${work:?}/$1"
}

bootstrap() {
    need debootstrap
    local mirror=${DROLL_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' |
        sed -n 1p)}
    [[ -n $mirror ]] || fail "This machine's apt knows no mirror of Debian 12. Set DROLL_MIRROR."
    remove_root unfinished
    mkdir -p "$work/downloads"
    unshare --mount debootstrap --variant=minbase --cache-dir="$work/downloads" bookworm "$work/unfinished" "$mirror" \
        >"$work/debootstrap.log" || fail "debootstrap failed; see $work/debootstrap.log."
    # Proxies and the like.
    apt-config dump | sed -nE '/^Acquire::(https?::|Check-)/p' >"$work/unfinished/etc/apt/apt.conf.d/99host"
    cp /etc/hosts "$work/unfinished/etc/hosts"
    echo force-unsafe-io >"$work/unfinished/etc/dpkg/dpkg.cfg.d/quick"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$work/unfinished/usr/sbin/policy-rc.d"
    chroot "$work/unfinished" useradd --create-home rater01
    mv "$work/unfinished" "$work/base"
}

new_root() {
    [[ -d $work/base ]] || bootstrap
    remove_root "$1"
    cp -a "$work/base" "$work/$1"
    as_root "$1" 'apt-get update -qq'
}

# enter ROOT COMMAND...: the folder $hidden, if there is one, looks empty.
enter() {
    unshare --mount --pid --fork --kill-child bash -ec '
        root=$1 downloads=$2 ccache=$3 hidden=$4
        shift 4
        mount -t proc proc "$root/proc"
        mount --rbind /dev "$root/dev"
        mount --bind "$downloads" "$root/var/cache/apt/archives"
        [[ -z $ccache ]] || mount --mkdir --bind "$ccache" "$root/root/.cache/ccache"
        [[ -z $hidden ]] || mount -t tmpfs none "$root$hidden"
        exec chroot "$root" "$@"' enter "$work/$1" "$work/downloads" "${DROLL_CCACHE:-}" "${hidden:-}" "${@:2}"
}

# as_root ROOT SCRIPT
as_root() {
    enter "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        ${DROLL_CCACHE:+CCACHE_MAXSIZE=0} bash -euo pipefail -c "$2"
}

# as_user ROOT FUNCTION: runs a function of this shell as rater01, with $programs on the path and the display $display.
as_user() {
    enter "$1" setpriv --reuid rater01 --regid rater01 --clear-groups \
        env -i -C /home/rater01 HOME=/home/rater01 PATH="${programs:+$programs:}/usr/bin" LANG=C.UTF-8 \
        ${display:+DISPLAY=$display} bash -euo pipefail -c "$(declare -f "$2"); $2"
}

apt_install() {
    as_root "$1" "apt-get install -y --no-install-recommends $2" >"$work/apt.log" 2>&1 || fail "$(tail "$work/apt.log")"
}
