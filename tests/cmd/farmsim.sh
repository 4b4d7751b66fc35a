#!/usr/bin/env bash
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

starter=samples/farms/starter.farm
season=samples/farms/season.actions

play() {
    farmsim -w samples/weather/sample.tsv "$@" || (($? == 1))
}

test_a_run_may_be_split_anywhere() {
    local first table
    for first in 0 1 14 30 31 61 100 130 153 250; do
        play -d $first -a $season $starter >"$SCRATCH/half"
        same "$(play -d $((300 - first)) -a $season "$SCRATCH/half")" "$(play -d 300 -a $season $starter)"
        for table in log history; do
            same "$(play -d $first -a $season -t $table $starter
                play -d $((300 - first)) -a $season -t $table "$SCRATCH/half" | tail -n +2)" \
                "$(play -d 300 -a $season -t $table $starter)"
        done
    done
}

test_a_typed_moisture_is_where_the_soil_starts() {
    same "$(sed 's/^end/tile A1 moisture 12\nend/' $starter | play -d 5)" \
        "$(sed 's/^end/tile A1 first_moisture 0.12\nend/' $starter | play -d 5)"
    [[ $(sed 's/^end/tile A1 moisture 12\nend/' $starter | play -d 5) != "$(play -d 5 $starter)" ]]
}

test_a_farm_is_saved_over_itself_only_on_success() {
    cp $starter "$SCRATCH/farm"
    exits 2 'needs weather from' farmsim -w samples/weather/sample.tsv -d 9999 -o "$SCRATCH/farm" "$SCRATCH/farm"
    exits 2 'would replace the farm' farmsim -t market -o "$SCRATCH/farm" "$SCRATCH/farm"
    exits 2 'a file of its own' farmsim -t market -L "$SCRATCH/./farm" "$SCRATCH/farm"
    cmp $starter "$SCRATCH/farm"
    play -d 30 -o "$SCRATCH/farm" "$SCRATCH/farm"
    same "$(cat "$SCRATCH/farm")" "$(play -d 30 $starter)"
}

test_a_farm_cut_short_is_refused() {
    sed '$d' $starter >"$SCRATCH/farm"
    exits 2 'cut short' farmsim -t market "$SCRATCH/farm"
}

test_actions_from_a_spreadsheet() {
    printf '2001-05-02 water A1:B1 12.5 # a comment, with a comma\n2001-05-01 buy maize 2\n' >"$SCRATCH/typed"
    printf 'My plan\r\nAction;Date;Item;Tiles;Amount;Notes\r\n;;;;\r\nBuy;2001/5/1;Maize;;2;for C1\r\nwater;20010502;;b1:a1;12,5\r\n' >"$SCRATCH/sheet"
    play -d 3 -a "$SCRATCH/typed" $starter >"$SCRATCH/farm"
    grep -q 'watered B1 2001-05-02 12.5' "$SCRATCH/farm"
    same "$(play -d 3 -a "$SCRATCH/sheet" $starter)" "$(cat "$SCRATCH/farm")"
    printf '2001-05-01\tbuy\tmaize\t#N/A\n' >"$SCRATCH/typed"
    exits 2 "'#N/A'" farmsim -w samples/weather/sample.tsv -d 3 -a "$SCRATCH/typed" $starter
    echo '2001-05-01 dance' >"$SCRATCH/typed"
    exits 2 'typed:1: a line needs' farmsim -w samples/weather/sample.tsv -d 3 -a "$SCRATCH/typed" $starter
}

test_rules_are_printed_and_replaced() {
    farmsim -t rules >"$SCRATCH/rules"
    same "$(farmsim -t rules -r "$SCRATCH/rules")" "$(cat "$SCRATCH/rules")"
    printf 'groundwork rules 1\nmedicine_price 10\n' >"$SCRATCH/rules"
    same "$(farmsim -t market -r "$SCRATCH/rules" $starter | tail -1)" $'medicine\t10\t5.00\t2\t0'
    echo 'resale_share 2' >>"$SCRATCH/rules"
    exits 2 'rules:3: 2 is out of range' farmsim -t rules -r "$SCRATCH/rules"
}

test_a_farm_keeps_its_rules() {
    printf 'groundwork rules 1\nsoil_use 0.35\ncrop maize 1 2 4 6 -1\nailment aphids 0.5 1\n' >"$SCRATCH/rules"
    play -d 20 -r "$SCRATCH/rules" $starter >"$SCRATCH/half"
    same "$(play -d 20 "$SCRATCH/half")" "$(play -d 40 -r "$SCRATCH/rules" $starter)"
    same "$(play -d 20 -r "$SCRATCH/rules" "$SCRATCH/half" 2>&1)" "$(play -d 20 "$SCRATCH/half")"
    same "$(farmsim -t rules "$SCRATCH/half")" "$(farmsim -t rules -r "$SCRATCH/rules")"
    exits 0 "differ in soil_use" play -d 1 -r <(echo groundwork rules 1) -o "$SCRATCH/half" "$SCRATCH/half"
    same "$(farmsim -t rules "$SCRATCH/half")" "$(farmsim -t rules)"
}

test_a_corrected_friends_name_keeps_both_gifts() {
    printf '2001-05-01 give %s gold %s\n' ann 50 anm 7 >"$SCRATCH/gifts"
    same "$(play -d 1 -a "$SCRATCH/gifts" $starter | sed s/anm/ann/ | play -d 0 | grep ^friend)" "friend ann gold 57 0"
}

# weather_with DATE COLUMN VALUE
weather_with() {
    awk -v OFS='\t' -v date="$1" -v column="$2" -v value="$3" '$1 ~ date {$column = value} 1' samples/weather/sample.tsv
}

test_other_past_weather_is_refused() {
    local column later
    play -d 70 $starter >"$SCRATCH/half"
    later=$(play -d 5 "$SCRATCH/half")
    for column in 2 4 5 8 9 10; do
        exits 2 'other weather from 2001-06-01 to 2001-06-30' farmsim -w <(weather_with 2001-06-30 $column 1.25) -d 5 "$SCRATCH/half"
    done
    exits 2 'another latitude' farmsim -w <(weather_with ^2 11 36) -d 5 "$SCRATCH/half"
    same "$(farmsim -w <(weather_with '2001-04|2001-07-15' 4 9) -d 5 "$SCRATCH/half")" "$later"
    same "$(farmsim -w <(grep -E '^(date|2001-0[5-7])' samples/weather/sample.tsv) -d 5 "$SCRATCH/half")" "$later"
    # A farm without checksums opens under any weather.
    sed -i /^weather/d "$SCRATCH/half"
    same "$(play -d 5 "$SCRATCH/half")" "$later"
    farmsim -w <(weather_with 2001-06-30 4 50) -d 5 "$SCRATCH/half" >/dev/null
}

finish_tests
