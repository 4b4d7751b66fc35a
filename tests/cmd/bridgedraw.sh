#!/usr/bin/env bash
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

truss=samples/bridges/truss.bridge

is_png() {
    same "$(head -c 4 "$1" | tail -c 3)" PNG
}

test_every_figure_of_a_generated_bridge() {
    bridgegen -k pratt -s 20 >"$SCRATCH/pratt"
    for figure in utilisation axial model deflection modes buckling envelope influence; do
        bridgedraw -W 300 -t $figure -o "$SCRATCH/$figure.png" <"$SCRATCH/pratt"
        is_png "$SCRATCH/$figure.png"
    done
    same "$(cksum "$SCRATCH"/*.png | cut -d ' ' -f 1 | sort -u | wc -l)" 8
}

test_the_history_of_a_crossing() {
    bridgecross -t history -g C:uz,GH:axial $truss >"$SCRATCH/history"
    bridgedraw -W 300 -b $truss -o "$SCRATCH/history.png" "$SCRATCH/history"
    is_png "$SCRATCH/history.png"
    sed '1s/_/ /g' "$SCRATCH/history" | bridgedraw -W 300 -b $truss -f png | cmp - "$SCRATCH/history.png"
    cat "$SCRATCH/history" "$SCRATCH/history" >"$SCRATCH/twice"
    exits 2 'one crossing at a time' bridgedraw -f svg "$SCRATCH/twice"
}

test_the_extension_gives_the_format() {
    bridgedraw -o "$SCRATCH/a.pdf" samples/bridges/portal.3dd
    same "$(head -c 4 "$SCRATCH/a.pdf")" %PDF
    exits 2 '.png, .svg or .pdf' bridgedraw -o "$SCRATCH/a.jpg" $truss
}

test_tables_are_known_by_their_content() {
    for table in envelope members 'influence -g BC:axial'; do
        # shellcheck disable=SC2086 # the table's options are words
        bridgetest -v car -t $table -o "$SCRATCH/table" $truss
        bridgedraw -W 300 <"$SCRATCH/table" >"$SCRATCH/alone.png"
        tr '\t' ';' <"$SCRATCH/table" | bridgedraw -W 300 | cmp - "$SCRATCH/alone.png"
        bridgedraw -W 300 -b $truss -o "$SCRATCH/beside.png" "$SCRATCH/table"
        is_png "$SCRATCH/beside.png"
    done
    bridgetest -t modes -o "$SCRATCH/table" $truss
    exits 2 'give the model itself' bridgedraw "$SCRATCH/table"
}

test_a_mechanism_can_still_be_looked_at() {
    grep -v '^bar BG' $truss >"$SCRATCH/loose"
    exits 2 mechanism bridgedraw "$SCRATCH/loose"
    bridgedraw -t model -L nodes -o "$SCRATCH/loose.png" "$SCRATCH/loose"
    is_png "$SCRATCH/loose.png"
}

test_options_that_would_be_ignored_are_refused() {
    exits 2 '-x goes with -t deflection' bridgedraw -x 50 $truss
    exits 2 'the input is no table' bridgedraw -b $truss $truss
    exits 2 "not 'side'" bridgedraw -V plan,side $truss
    exits 2 "no member or group is named 'deck'" bridgedraw -t envelope -e top,deck $truss
    exits 2 'needs a deck' bridgedraw -t influence samples/bridges/portal.3dd
}

finish_tests
