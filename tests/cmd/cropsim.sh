#!/usr/bin/env bash
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

weather=samples/weather/sample.tsv

# column NAME: its cells, on one line.
column() {
    awk -F '\t' -v name="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i; next }
        { printf "%s%s", (NR > 2 ? " " : ""), $at }'
}

maize() {
    cropsim -c maize "$@" $weather
}

test_the_last_day_agrees_with_the_season() {
    maize -p 2002-05-01 >"$SCRATCH/season"
    maize -p 2002-05-01 -t daily | sed -n '1p;$p' >"$SCRATCH/day"
    same "$(column date <"$SCRATCH/day")" "$(column maturity <"$SCRATCH/season")"
    same "$(printf %.2f "$(column TWSO <"$SCRATCH/day")")" "$(column yield_kg_ha <"$SCRATCH/season")"
}

test_a_scenario_is_the_same_as_its_options() {
    printf 'Crop trial\n\nPlant;Crop;Soil;tsum1\n2002-05-01;potato;ec1;200,5\n\n2003-05-10;;;\n' >"$SCRATCH/rows"
    same "$(maize -q "$SCRATCH/rows" | column yield_kg_ha)" \
        "$(cropsim -c potato -s ec1 -P TSUM1=200.5 -p 2002-05-01 $weather | column yield_kg_ha) $(
            maize -p 2003-05-10 | column yield_kg_ha)"
}

test_threads_and_slices_change_nothing() {
    { echo SPAN && seq 25 0.005 40; } >"$SCRATCH/rows"
    for batch in "-p 2002-05-01 -q $SCRATCH/rows" "-p 04-20..05-20 -P TSUM1=600..700:10"; do
        read -ra words <<<"$batch"
        whole=$(maize "${words[@]}" -j1 | cksum)
        same "$(maize "${words[@]}" -j3 | cksum)" "$whole"
        same "$(for k in 1 2 3; do maize "${words[@]}" -J $k/3; done | cksum)" "$whole"
        same "$(maize "${words[@]}" -t summary -j1)" "$(maize "${words[@]}" -t summary -j3)"
        exits 2 'leave out -J' maize "${words[@]}" -t summary -J 1/2
    done
}

test_printed_files_give_the_same_season() {
    { cropsim -c rice -t crop && cropsim -s ec1 -t soil; } >"$SCRATCH/both"
    expected=$(cropsim -c rice -s ec1 -w rainfed -p 2002-05-20 -e +90 -t daily $weather)
    same "$(cropsim -c "$SCRATCH/both" -w rainfed -p 2002-05-20 -e +90 -t daily $weather)" "$expected"
}

test_an_unfinished_season_has_no_yield() {
    exits 1 '' maize -p 2004-11-01 >"$SCRATCH/season"
    same "$(column yield_kg_ha <"$SCRATCH/season")" -
    maize -p 05-01 -e +60 -t summary >"$SCRATCH/summary"
    same "$(grep -c '^yield' "$SCRATCH/summary" || true)" 0
    grep -q $'^immature\t4\t' "$SCRATCH/summary"
}

test_maize_does_not_outlast_a_winter() {
    exits 1 '' maize -p 2002-09-01 >"$SCRATCH/season"
    same "$(column status <"$SCRATCH/season")" frosted
    same "$(maize -p 2002-09-01 -K -99 | column status)" matured
    same "$(cropsim -c winterwheat -p 2002-10-15 $weather | column status)" matured
    exits 1 '' maize -p 06-01..09-01:92 -t summary >"$SCRATCH/summary"
    grep -q $'^best_sowing\t06-01' "$SCRATCH/summary"
}

test_a_best_date_at_the_end_of_a_sweep_is_named() {
    exits 0 'the best date, 05-01, is at an end' maize -p 05-01..06-01:10 -t summary
    same "$(maize -p 02-01..06-01:10 -t summary 2>&1 >/dev/null)" ""
}

test_a_long_gap_is_an_error_with_its_dates() {
    grep -v '^2002-06-1' $weather >"$SCRATCH/gap"
    exits 2 '2002-06-10 to 2002-06-19' cropsim -c maize -p 2002-05-01 "$SCRATCH/gap"
    cropsim -c maize -p 2003-05-01 "$SCRATCH/gap"
}

test_a_schedule_is_applied_each_year() {
    printf 'date,irrigation_mm\n06-01,20\n06-15,12.5\n' >"$SCRATCH/schedule"
    same "$(maize -p 05-01 -i "$SCRATCH/schedule" | column irrigation_mm)" '32.5 32.5 32.5 32.5'
    exits 2 'leave out -i' maize -p 05-01 -i "$SCRATCH/schedule" -w potential
}

test_bad_rows_keep_their_place() {
    printf 'scenario\tplant\na\t2002-05-01\nb\t1990-05-01\nc\t2003-05-01\n' >"$SCRATCH/rows"
    exits 2 'rows:3: the sowing date is outside' maize -q "$SCRATCH/rows" >"$SCRATCH/seasons"
    same "$(column scenario <"$SCRATCH/seasons")" 'a b c'
    printf 'plant\tTSUN1\n05-01\t3\n' >"$SCRATCH/rows"
    exits 2 "the column 'TSUN1'" maize -q "$SCRATCH/rows"
}

test_cropdraw_knows_each_table() {
    maize -p 2002-05-01 -t daily | cropdraw -W 300 >"$SCRATCH/season.png"
    maize -p 05-01 | cropdraw -o "$SCRATCH/spread.pdf"
    maize -p 04-20..05-20:10 | cropdraw -o "$SCRATCH/sowing.svg"
    same "$(head -c 4 "$SCRATCH/season.png" | tail -c 3)$(head -c 4 "$SCRATCH/spread.pdf")" PNG%PDF
    grep -q '<svg' "$SCRATCH/sowing.svg"
    exits 2 'one season' cropdraw -f svg <(maize -p 05-01 -t daily)
    exits 2 "expected cropsim's table" cropdraw -f svg $weather
}

finish_tests
