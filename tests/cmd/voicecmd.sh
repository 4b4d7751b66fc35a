#!/usr/bin/env bash
# voicecmd with real services: what reaches them, their limits, and the settings.
. tests/support/tap.sh

SAMPLE=samples/voice/services.yaml

# Each argument is one service, in YAML's flow style.
declare_services() {
    printf '%s\n' 'lists: {w: {wildcard: true}, n: {range: {from: -9, to: 9}}}' 'services:' >"$SCRATCH/s.yaml"
    printf -- '- {%s}\n' "$@" >>"$SCRATCH/s.yaml"
}

say() {
    printf 'computer %s\n' "$@" | voicecmd -f "$SCRATCH/s.yaml"
}

await() {
    for _ in {1..500}; do
        "$@" && return
        sleep 0.01
    done
    fail "never: $*"
}

is_gone() {
    ! grep -qs '^State:.[RSD]' "/proc/$(<"$1")/status"
}

test_the_directions_are_those_of_wayguide() {
    local graph=samples/voice/office.graph
    plan2grid -m samples/plans/office.marks samples/plans/office.png | grid2graph | cmp - $graph
    astar -g $graph Director exit | wayguide -g $graph -t text >"$SCRATCH/wanted"
    local tool services=$PWD/$SAMPLE
    tool=$(command -v voicecmd)
    cd "$SCRATCH" || exit
    echo 'computer, take me to the nearest exit' | PATH=/nowhere "$tool" -f "$services" | cmp - wanted
}

test_what_is_said_stays_data() {
    declare_services 'name: a, sentences: ["say {w}"], run: [printf, "<%s>\n", "{w}"]' 'name: b, keywords: [read], run: [cat]' \
        'name: c, sentences: ["bare {n}"], run: [echo, "{n}"]' 'name: d, sentences: ["safe {n}"], run: [echo, --, "{n}"]'
    same "$(say "say a \$(echo b); c * d" 'say --help' 'read it, "all"' 'safe -5')" "<a \$(echo b); c * d>
<help>
read it, \"all\"
-- -5"
    exits 1 "starts with a minus" say 'bare -5'
}

test_analysers_and_proxies() {
    declare_services 'name: a, keywords: [one], analyser: [tr, a-z, A-Z], run: [[cat], [tr, " ", _]]' \
        'name: b, keywords: [two], analyser: [wc, -w], run: [echo, "{analysis}", words]' \
        'name: c, keywords: [three], proxy: [tr, e, 3]' 'name: d, keywords: [four], option: self, proxy: [false], run: [cat]'
    same "$(say 'one way' 'two of us' three four)" $'ONE_WAY\n3 words\nthr33\nfour'
}

test_listening_outlasts_bad_services() {
    declare_services "name: hang, keywords: [hang], timeout: 0.3, run: [sh, -c, 'sleep 60 & echo \$! >child; wait']" \
        'name: flood, keywords: [flood], proxy: [yes]' 'name: fail, keywords: [fail], analyser: [false], run: [echo, no]' \
        'name: absent, keywords: [absent], run: [[sleep, 60], [./absent]]' 'name: ok, keywords: [ok], run: [[yes], [head, -n1]]' \
        "name: stray, keywords: [stray], run: [sh, -c, 'sleep 60 & echo \$! >stray']"
    exits 1 "service hang: it took more than 0.3 s, and was ended
voicecmd: service flood: it wrote more than 1048576 bytes, and was ended
voicecmd: service fail: false failed with status 1
voicecmd: service absent: cannot run ./absent" say hang flood fail absent stray ok >"$SCRATCH/out"
    same "$(<"$SCRATCH/out")" y
    await is_gone "$SCRATCH/child"
    await is_gone "$SCRATCH/stray"
}

test_it_listens_while_a_service_runs_and_a_signal_ends_both() {
    declare_services "name: hang, keywords: [hang], run: [sh, -c, 'echo \$\$ >child; exec sleep 60']" 'name: b, keywords: [next]'
    coproc { exec voicecmd -f "$SCRATCH/s.yaml" -e "$SCRATCH/events"; }
    local id=$COPROC_PID
    echo computer hang >&"${COPROC[1]}"
    await test -s "$SCRATCH/child"
    echo next >&"${COPROC[1]}"
    await grep -q 'analysing.b' "$SCRATCH/events"
    kill "$id"
    await is_gone "$SCRATCH/child"
}

test_a_coprocess_answers_each_line_and_meets_new_settings() {
    local reply
    coproc voicecmd -f $SAMPLE
    echo computer >&"${COPROC[1]}"
    read -rt 10 reply <&"${COPROC[0]}"
    same "$reply" 'Yes?'
    voicecmd -c answer 'At your "service" # 1'
    echo computer >&"${COPROC[1]}"
    read -rt 10 reply <&"${COPROC[0]}"
    same "$reply" 'At your "service" # 1'
}

test_real_time_sends_it_to_sleep() {
    declare_services 'name: a, keywords: [go]'
    echo 'awake_seconds: 0.05' >>"$SCRATCH/s.yaml"
    {
        echo computer
        await grep -qs '^1.sleep' "$SCRATCH/events"
        echo go
    } | voicecmd -nr -f "$SCRATCH/s.yaml" -e "$SCRATCH/events" | cut -f2 >"$SCRATCH/states"
    same "$(xargs <"$SCRATCH/states")" "state wake sleep"
}

test_a_detached_program_outlives_it() {
    mkfifo "$SCRATCH/gate"
    declare_services "name: a, keywords: [go], detach: yes, reply: started, run: [sh, -c, 'echo alive >gate']"
    same "$(say go)" started
    same "$(timeout 10 cat "$SCRATCH/gate")" alive
}

test_a_dry_run_leaves_nothing() {
    declare_services 'name: a, keywords: [go], run: [touch, ran]' 'name: b, keywords: [stop], action: off'
    printf 'computer %s\n' go stop go | voicecmd -n -f "$SCRATCH/s.yaml" | cut -f3 >"$SCRATCH/out"
    voicecmd -n -c off
    same "$(xargs <"$SCRATCH/out")" "service a b -"
    [[ ! -e $SCRATCH/ran && ! -e $XDG_CONFIG_HOME ]]
}

test_no_change_of_settings_is_lost() {
    for service in navigate bridge farm launch call; do
        voicecmd -f $SAMPLE -c disable $service &
    done
    wait
    same "$(voicecmd -f $SAMPLE -c list | grep -c 'off$')" 6
    exits 2 "there is no service 'nope'" voicecmd -f $SAMPLE -c enable farm nope
    same "$(voicecmd -f $SAMPLE -c list | grep -c 'off$')" 6
    echo nonsense >>"$XDG_CONFIG_HOME/groundwork/voicecmd"
    exits 2 "voicecmd:7: expected" voicecmd -f $SAMPLE -c list
    voicecmd -c reset
    same "$(voicecmd -f $SAMPLE -c list | grep -c 'off$')" 1
    echo precious >"$SCRATCH/other"
    exits 2 "not replaced" voicecmd -k "$SCRATCH/other" -c reset
}

test_the_log_is_private_and_leaves_out_other_talk() {
    touch "$SCRATCH/log"
    printf '%s\n' 'a secret' 'computer call home' | voicecmd -f $SAMPLE -l "$SCRATCH/log" >/dev/null
    same "$(stat -c %a "$SCRATCH/log") $(cut -f1 "$SCRATCH/log" | xargs)" "600 utterance computer call home"
}

test_adding_a_file_installs_a_service() {
    cp -R samples/voice "$SCRATCH"
    echo 'services: [{name: hello, keywords: [hello], run: [cat, hello.txt]}]' >"$SCRATCH/voice/services/new.yml"
    echo hi >"$SCRATCH/voice/services/hello.txt"
    for path in voice voice/services voice/services.yaml; do
        same "$(echo computer hello | voicecmd -f "$SCRATCH/$path")" hi
    done
    echo 'name: thief' >>"$SCRATCH/voice/services/new.yml"
    exits 2 "new.yml:2: another file has set" voicecmd -f "$SCRATCH/voice" -c list
}

test_a_bad_line_is_answered_and_passed() {
    printf 'computer\n\xff\n%03000d\na\0b\ncomputer call home\n' 0 >"$SCRATCH/lines"
    exits 2 "lines:3: a sentence may be 2000 bytes" voicecmd -n -f $SAMPLE "$SCRATCH/lines" >"$SCRATCH/out"
    same "$(cut -f3 "$SCRATCH/out" | xargs)" "service - - - - call"
}

test_it_stops_when_replies_are_lost() {
    exits 2 "cannot write it" timeout 20 voicecmd -f $SAMPLE < <(yes computer) >/dev/full
}

finish_tests
