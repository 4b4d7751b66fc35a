# shellcheck shell=bash
# A small file of every kind that a tool reads or writes.

# make_files FOLDER, from the project's root
make_files() (
    set -eo pipefail
    . tests/support/maps.sh
    samples=$PWD/samples
    mkdir "$1"
    cp "$samples"/{plans/{office.{png,marks},robot.*},bridges/{beam.bridge,truss.bridge,portal.3dd},worlds/*} \
        "$samples"/{weather/station.csv,farms/{starter.farm,season.actions},motion/wave.bvh} \
        "$samples"/{scenes/{cottage.*,yard.scene,windmill.scene},voice/services/call.yaml} \
        "$BUILD"/share/{scripts/*.class,groundwork.jar} "$1"
    cp docs/images/gallery-route.jpg "$1/photo.jpg"
    cd "$1"

    map "@@@@@@@@@@@@" "@..........@" "@...@@.....@" "@...@@.....@" "@..........@" "@@@@@@@@@@@@" >room.map
    printf 'exit Door 10.5,1.5\nplace Desk 1.5,4.5\n' | plan2grid -s 1 -m - room.map >room.grid
    grid2graph room.grid >room.graph
    printf '1.5 1.5 10 4\n2 4 9 2\n' >room.queries
    astar -g room.graph Desk Door >room.routes
    egress -r 0 -t field room.graph >room.field
    egress -r 0 room.graph >egress.summary
    echo 'circle 8,4 0.5m' >fire.hazards
    printf '2,4\n7,4\n' >walk.positions
    for floor in 1 2; do
        plan2grid -k plain -m "$samples/plans/school-$floor".{marks,png}
    done | grid2graph >school.graph

    cp "$samples/levels/1-brook.level" brook.level
    cp "$samples/levels/1-brook.bridge" brook.bridge
    bridgecross -L brook.level -P player.profile brook.bridge >/dev/null
    printf '%s\n' "$PWD"/{beam,truss}.bridge >two.list
    bridgetest -t members truss.bridge >truss.members || (($? == 1))

    { printf 'groundwork world 1\nplane ground\n' && seq -f 'sphere s%g radius 0.1 restitution 1' 50 |
        awk '{ print $0, "at", NR, 0, 0.5 }'; } >bouncing.world

    head -n 366 "$samples/weather/sample.tsv" >year.weather
    cropsim -c maize -t crop >maize.crop
    cropsim -s sand -t soil >sand.soil
    cropsim -c maize -p 05-01 year.weather >maize.seasons
    cropsim -c maize -p 05-01 -t daily year.weather >maize.daily
    printf 'date,irrigation_mm\n2001-06-01,20\n' >water.schedule
    printf 'plant,crop,TSUM1\n2001-05-01,maize,700\n2001-05-09,maize,750\n' >two.scenarios
    printf 'plant,flowering\n2001-05-01,2001-07-04\n2001-05-20,2001-07-14\n2001-06-01,2001-07-24\n' >trial.observed
    plantsim -c tomato -t species >tomato.species
    printf 'field,crop,days,plants\na,tomato,10,2\nb,strawberry,10,1\n' >two.fields
    farmsim -t rules >usual.rules
    sed 's/^name .*/name Ann/' starter.farm >friend.farm
    echo '2001-05-01 give Ann gold 50' | farmsim -w year.weather -d 1 -a - starter.farm >giver.farm

    cat "$samples"/motion/{figure,chain,boss}.motion >boss.motion
    scene2glb windmill.scene >windmill.glb
    scene2png -W 8 -H 8 -f 0-1 windmill.scene >windmill.y4m

    printf 'computer, call home\ncall security\n' >talk.txt
    printf 'package: own\nservices: [{name: echo, keywords: [call], run: [echo, called]}]\n' >echo.yaml
    voicecmd -k voice.settings -c answer Yes
    flite -voice kal16 -t 'computer, call home' -o call.wav
    echo old | tee farm.diary events.log said.log >replies.wav
)
