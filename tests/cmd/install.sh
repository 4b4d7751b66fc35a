#!/usr/bin/env bash
# make install, make uninstall and make deps.
. tests/support/tap.sh

staged() {
    MAKEFLAGS='' make -s BUILD="$BUILD" DESTDIR="$SCRATCH/a stage" PREFIX=/opt/gw "$@"
}

test_installed_tools_work_without_the_checkout() {
    local prefix="$SCRATCH/a stage/opt/gw" source tool
    staged install
    for source in cmd/*.c; do
        tool=$(basename "$source" .c)
        [[ -x $prefix/bin/$tool && -s $prefix/share/man/man1/$tool.1 ]]
        [[ -s $prefix/share/bash-completion/completions/$tool ]]
    done
    [[ -s $prefix/share/java/groundwork.jar ]]
    diff -r samples "$prefix/share/groundwork/samples"
    diff -r docs "$prefix/share/groundwork/docs"
    grep -qx /opt/gw/share/groundwork/samples "$prefix"/share/man/man1/astar.1
    grep -q '^plan2grid' <(sed 's/^.BR //' "$prefix"/share/man/man7/groundwork.7)
    cd "$SCRATCH" || exit
    printf 'P1 3 4\n' >open.pbm
    printf '0 0 0\n%.0s' 1 2 3 4 >>open.pbm
    same "$("$prefix/bin/plan2grid" -k plain open.pbm | "$prefix/bin/grid2graph" | "$prefix/bin/astar" 0,0 3,4 |
        cut -f 4 | xargs)" "length 5.000000"
}

test_uninstall_removes_only_what_was_installed() {
    staged install
    touch "$SCRATCH/a stage/opt/gw"/{bin/other,share/groundwork/samples/voice/mine}
    staged uninstall
    same "$(find "$SCRATCH" -type f -printf '%f\n' | sort | xargs)" "mine other"
    find "$SCRATCH" -name mine -delete
    staged uninstall
    same "$(find "$SCRATCH" -name 'groundwork*')" ""
}

# Runs install-packages on a pretended system: as user $1, where only the package `present` is installed.
install_packages_as() {
    local tool
    mkdir -p "$SCRATCH/bin"
    for tool in bash env grep; do ln -sf "$(command -v "$tool")" "$SCRATCH/bin"; done
    pretend id "echo $1"
    PATH=$SCRATCH/bin scripts/install-packages "${@:2}"
}

pretend() {
    mkdir -p "$SCRATCH/bin"
    printf '#!/bin/sh\n%s\n' "$2" >"$SCRATCH/bin/$1"
    chmod +x "$SCRATCH/bin/$1"
}

# shellcheck disable=SC2016 # the pretended commands expand their own arguments
pretend_debian() {
    pretend dpkg-query '[ "$4" = present ] && echo installed'
    pretend apt-get 'echo "apt-get $*" >&2'
}

test_deps_installs_only_what_is_missing() {
    pretend_debian
    same "$(install_packages_as 0 present)" ""
    [[ $(install_packages_as 0 present absent 2>&1) == *"apt-get "*" --no-remove absent" ]]
}

test_deps_uses_sudo_unless_root() {
    pretend_debian
    exits 2 "apt-get install --no-install-recommends absent" install_packages_as 1000 absent
    pretend sudo 'echo "sudo $*" >&2'
    [[ $(install_packages_as 1000 absent 2>&1) == *"sudo env "*absent ]]
    [[ $(install_packages_as 0 absent 2>&1) != *sudo* ]]
}

test_deps_names_the_packages_on_other_systems() {
    [[ $(install_packages_as 0 first second) == *"not Debian"*first*second ]]
}

finish_tests
