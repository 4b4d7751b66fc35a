# shellcheck shell=bash
# What a user may give a job in place of each of its inputs.
# shellcheck disable=SC2034,SC2154 # the files of this folder share their variables

# The places of the job's input files.
input_places() {
    local place
    for place in "${!job[@]}"; do
        [[ ${job[place]} != "$inputs"/* || ! -f ${job[place]} ]] || echo "$place"
    done | pick "$places"
}

# attempt_with PLACE WORD
attempt_with() {
    attempt "${job[@]:0:$1}" "$2" "${job[@]:$1+1}" "${output[@]}"
}

# The tool, and the option that names the input if one does.
slot_of() {
    slot=$tool
    [[ ${job[$1 - 1]} != -? ]] || slot+=" ${job[$1 - 1]}"
}

no_input() {
    local place
    : >"$SCRATCH.empty"
    for place in $(input_places); do
        slot_of "$place"
        attempt_with "$place" "$inputs/absent"
        was_refused "$slot, absent" absent
        attempt_with "$place" "$SCRATCH.empty"
        case $slot in
        'astar -'[qX] | 'egress -X' | 'wayguide -p' | 'farmsim -a' | voicecmd) # a list may have no items
            ((status < 2)) || was_refused "$slot, empty" 'no points' ;;
        *) was_refused "$slot, empty" '@(is empty|no services)' ;;
        esac
        attempt_with "$place" "$SCRATCH"
        was_refused "$slot, a folder" '@(directory|folder)'
    done
}

# What people type has no end mark, so a part of it may be another valid file.
input_cut_short() {
    local place size cut name
    cp -R "$inputs" "$SCRATCH.cut" # a file may name its neighbours
    for place in $(input_places); do
        name=${job[place]##*/} size=$(stat -c %s "${job[place]}")
        for cut in $((size / 3)) ${THOROUGH:+$(seq 1 $((size - 1)) | pick "$cuts")}; do
            head -c "$cut" "$inputs/$name" >"$SCRATCH.cut/$name"
            attempt_with "$place" "$SCRATCH.cut/$name"
            if [[ $name == *.@(png|jpg|map|grid|graph|field|scene|farm|class|wav) ]] || ((status > 1)); then
                was_whole_or_refused "$cut bytes of $name" ''
            fi
        done
        cp "$inputs/$name" "$SCRATCH.cut"
    done
}

# Those with a mark at their start must be named, with the tool that takes them.
declare -A KINDS=(
    [office.png]='PNG*plan2grid' [photo.jpg]='JPEG*plan2grid' [robot.yaml]='ROS map*plan2grid'
    [room.map]='Moving AI*grid2graph' [room.grid]='grid*grid2graph' [room.graph]='graph*astar'
    [room.routes]='routes*wayguide' [room.field]='field*plandraw' [egress.summary]='summary*no tool'
    [truss.bridge]='bridge*bridgetest' [brook.level]='level*bridgecross' [player.profile]='profile*bridgecross'
    [hill.world]='world*rigidsim' [year.weather]='weather*cropsim' [maize.seasons]='seasons*cropdraw'
    [maize.daily]='daily*cropdraw' [tomato.species]='species*plantsim' [starter.farm]='farm*farmsim'
    [usual.rules]='rules*farmsim' [boss.motion]='motion*motionsim' [wave.bvh]='BVH*motionsim'
    [windmill.scene]='scene*scene2png' [windmill.glb]='glTF*viewers' [windmill.y4m]='video*ffmpeg'
    [Primes.class]='class*runclass' [groundwork.jar]='zip*unpack' [voice.settings]='voicecmd*-k' [call.wav]='*-a'
)
UNMARKED=(office.marks room.queries fire.hazards walk.positions portal.3dd truss.members station.csv maize.crop
    sand.soil water.schedule two.scenarios trial.observed two.fields season.actions cottage.obj call.yaml talk.txt)

# The kinds that an input takes, or has its own words for, besides that in the job.
PLANS='png|jpg|yaml|map|grid'
declare -A ALSO_TAKES=(
    [plan2grid]=$PLANS ['plan2grid -K']=$PLANS [grid2graph]='map|grid' ['astar -q']=routes
    [plandraw]='routes|field' ['plandraw -g']='yaml|map|grid|graph|field' ['plandraw -b']="$PLANS|graph"
    [bridgetest]='bridge|3dd' [bridgecross]=3dd [bridgedraw]='bridge|3dd|members|summary'
    [weathercat]='csv|weather' [cropdraw]='seasons|daily|farm' [motionsim]='motion|bvh'
    [scene2png]='scene|obj' [scene2glb]=obj [runclass]=jar ['bridgecross -D']=jar ['farmsim -x']=jar
    [voicecmd]='map|yaml|routes|summary|weather|seasons|daily|bvh'
)

# Each input is tried once, by the first job that has it.
another_tools_file() {
    local place name
    for place in $(input_places); do
        slot_of "$place"
        mkdir "$tests_folder/$slot" 2>/dev/null || continue
        for name in "${strangers[@]}"; do
            # shellcheck disable=SC2053 # a pattern
            [[ ${name##*.} != @(${job[place]##*.}|${ALSO_TAKES[$slot]-}) ]] || continue
            [[ $slot != voicecmd || ${KINDS[$name]-} ]] || continue
            attempt_with "$place" "$inputs/$name"
            was_refused "$slot, given $name" "${KINDS[$name]:+this is *${KINDS[$name]}}"
        done
    done
}
