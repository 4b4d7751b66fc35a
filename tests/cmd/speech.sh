#!/usr/bin/env bash
# voicecmd with the real speech engines. tests/validate/speech.py measures how well it hears.
. tests/support/tap.sh

SAMPLE=(-f samples/voice/services.yaml)

# say PAUSE TEXT: raw sound, then so many seconds of silence.
say() {
    flite -voice slt -t "$2" -o "$SCRATCH/said.wav"
    tail -c +45 "$SCRATCH/said.wav"
    head -c $(($1 * 32000)) /dev/zero
}

test_a_stream_keeps_time_by_its_sound() {
    {
        say 1 "computer"
        say 1 "take me to the nearest exit"
        say 11 "computer, take me to the moon"
        say 0 "call security"
    } | voicecmd -n "${SAMPLE[@]}" -a - >"$SCRATCH/rows"
    same "$(cut -f 2,3 "$SCRATCH/rows" | xargs)" "state service wake - analysing navigate listening - sleep -"
}

test_words_that_the_dictionary_lacks_are_heard() {
    cat >"$SCRATCH/own.yaml" <<'END'
name: Zorblax
package: own
lists: {room: [Room 101, Room 102, Suncheon hall]}
services: [{name: go, sentences: ["go to {room}"], reply: "{room}"}]
END
    same "$({
        say 1 "Zorblax, go to room one oh two"
        say 0 "go to Suncheon hall"
    } | voicecmd -f "$SCRATCH/own.yaml" -a -)" $'Room 102\nSuncheon hall'
}

test_a_spoken_reply_can_be_heard_again() {
    echo '{package: own, services: [{name: ask, keywords: [ask], reply: "computer, call security"}]}' \
        >"$SCRATCH/own.yaml"
    echo "computer ask" | voicecmd -f "$SCRATCH/own.yaml" -w "$SCRATCH/reply.wav"
    same "$(voicecmd "${SAMPLE[@]}" -a "$SCRATCH/reply.wav")" "tel:+1-202-555-0111"
}

test_what_is_missing_is_named() {
    local program
    program=$(command -v voicecmd)
    say 0 computer >"$SCRATCH/sound.raw"
    echo '{package: own, services: [{name: ask, keywords: [ask], reply: asked}]}' >"$SCRATCH/own.yaml"
    local bare=(env PATH="$SCRATCH" "$program" -f "$SCRATCH/own.yaml")
    same "$(echo "computer ask" | "${bare[@]}")" asked
    exits 2 "install the package pocketsphinx to" "${bare[@]}" -a "$SCRATCH/sound.raw"
    exits 2 "install the package espeak-ng" "${bare[@]}" -s espeak-ng /dev/null
    VOICECMD_MODEL=$SCRATCH exits 2 "package pocketsphinx-en-us" "${bare[@]}" -a "$SCRATCH/sound.raw"
    exits 2 "flite has no voice 'nobody'" voicecmd "${SAMPLE[@]}" -s flite:nobody /dev/null
    exits 2 "a voice is flite" voicecmd "${SAMPLE[@]}" -s flite:./voice /dev/null
    exits 2 "expected a WAV file" voicecmd "${SAMPLE[@]}" -a README.md
}

finish_tests
