# shellcheck shell=bash
# What a page's script starts with: its checks, and stand-ins for the programs that a test cannot run.
unset BASH_ENV
set -eEo pipefail
line=0
PATH=$PROJECT/tests/cmd/manual/slurm:$PATH
SHOWN=$SCRATCH.shown
trap 'echo "$PAGE:$line: this example fails" >&2' ERR

refuse() {
    echo "$*" >&2
    return 1
}

squeezed() {
    sed -E 's/[[:space:]]+/ /g; s/^ | $//g; /^$/d'
}

# The last command printed the text on standard input, where ... stands for anything and blanks are alike.
shows() {
    local expected actual pattern
    expected=$(squeezed)
    actual=$(squeezed <"$SHOWN")
    pattern=$(sed 's/[][\\*?()]/\\&/g; s/\.\.\./*/g' <<<"$expected")
    pattern=${pattern//$'*\n'/*}
    # shellcheck disable=SC2053 # a pattern
    [[ $actual == ${pattern//$'\n*'/*} ]] || refuse "$(printf 'expected:\n%s\nbut got:\n%s' "$expected" "$actual")"
}

# A command within a sentence is mostly a fragment, so only its targets, options and tables are checked.
mentions() {
    local words word previous='' help=''
    read -ra words <<<"$1"
    for word in "${words[@]}"; do
        if [[ $word == make ]]; then
            make "${words[@]:1}"
            return
        elif [[ $word == *'|' ]]; then
            help=''
        elif [[ -z $help && -f $PROJECT/cmd/$word.c ]]; then
            help=$("$word" -h)
        elif [[ $help && $word == -[A-Za-z] ]]; then
            [[ $help == *$'\n'"  $word "* ]] || refuse "$1: there is no option $word"
        elif [[ $help && $previous == -t && $word =~ ^[a-z]+$ ]]; then
            [[ $help == *"$word"* ]] || refuse "$1: there is no table $word"
        fi
        previous=$word
    done
}

# The real compilers: cc with the library's own flags, and javac told to start quickly.
cc() {
    # shellcheck disable=SC2086 # lists of words
    command ${CC:-cc} ${CFLAGS-} ${LDFLAGS-} "$@"
}

javac() {
    command javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC "$@"
}

# .ci/run and `make distcheck` run the targets; here they must exist.
make() {
    local word
    for word; do
        [[ ! $word =~ ^[a-z][a-z-]*$ ]] || grep -qx -- "$word" "$TARGETS" || refuse "make has no target $word"
    done
}

sudo() {
    if [[ $1 == make ]]; then "$@"; else [[ $1 == apt || $1 == apt-get ]]; fi
}

# A microphone that hears one request, and a loudspeaker that makes no sound.
arecord() {
    echo 'pcm.!default null' >~/.asoundrc
    flite -voice slt -t 'computer, take me to the nearest exit' -o heard.wav && cat heard.wav
}

# Two programs that `make deps` does not install: one takes video, and the other gives a page as PNG.
ffmpeg() {
    [[ $(head -c 9) == YUV4MPEG2 ]] && cat >/dev/null
}

pdftoppm() {
    cat samples/plans/flat.png
}
