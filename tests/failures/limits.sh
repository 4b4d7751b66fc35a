# shellcheck shell=bash disable=SC2016 # the commands are expanded when they run
# The input that passes each limit, for tests/cmd/limits.sh.

large 768 'a line of text' '64 MiB' 'bytes $((n + 99999)) | rigidsim -d 1'
past 'slices' '-J takes' 'astar -J 1/$n'

past 'a side of an image' LIMIT 'printf "P5 $n 1 255 " | plan2grid'
large 2048 'a drawing' '16384 x 16384' 'floor 16384 $((n / 16384 + 1)) "\0" | plan2grid -k drawing'
past 'a GIF' '536 million' 'printf "GIF89a\0\x80\1\x40\0\0\0," | plan2grid'
past 'a ROS' '1 MiB' 'after "image: a.png" bytes $n "#" | plan2grid'
past 'a name in the marks' LIMIT 'echo "place $(bytes $n) 1,1" | plan2grid -m - <(pillar)'
past 'names on' LIMIT 'lines $n "place p%d 0.5,0.5\n" | plan2grid -m - <(pillar)'
past 'landings' LIMIT 'lines $n "lift l%d 0.5,0.5\n" >marks
    for name in A B; do after "floor $name" cat marks | plan2grid -s 1 -m - <(pillar); done | grid2graph |
    astar A:0,0 B:0,0'
large 768 'nodes on' LIMIT 'floor 4096 $((n / 2048 / 4 * 2 + 10)) U "\0" | grid2graph'
large 2048 'runs of free' LIMIT 'floor 8192 $((n / 4096 + 10)) U "\252" | grid2graph'
large 4096 'edges' LIMIT 'floor 32768 4 U "\0" "\0" U | grid2graph'
past 'sources' LIMIT 'lines $n "%d 0 0 0\n" | astar -g <(pillar | grid2graph) -t matrix'
past 'arrows' LIMIT 'corridor $((n / 100)) >route && wayguide -g graph -t poses -d 1cm route'
past 'a route in' '200000 m' 'corridor $((n * 1000)) >route && wayguide -g graph -t scene route'
past 'floors in' 'do not fit' 'for ((i = 0; i < n; i++)); do printf "P4\n8 1\n\0"; done | plandraw'
past "a side of a plan's" LIMIT 'plandraw -W $n'

large 2048 'a bridge file' '1 GB' 'after "groundwork bridge 1" head -c $n /dev/zero | bridgetest'
large 2048 'nodes of' LIMIT 'after "groundwork bridge 1\nunits SI" lines $n "node n%d %d 0\n" | bridgetest'
large 2048 'members' LIMIT 'after bridges/truss.bridge lines $n "bar b%d A B web\n" | bridgetest'
past "a member's" implausible 'after bridges/truss.bridge printf "node Z $n 0\nbar AZ A Z web\n" | bridgetest'
past 'load cases' LIMIT 'after bridges/truss.bridge lines $n "case c%d\n" | bridgetest'
large 4096 'loads' LIMIT 'after bridges/truss.bridge lines $n "load C fz 1\n" | bridgetest'
past 'a name in a bridge' LIMIT 'after bridges/truss.bridge echo "node $(bytes $n) 1 1" | bridgetest'
past 'tracks' LIMIT 'after bridges/truss.bridge lines $n "track A B\n" | bridgetest'
past 'lanes' LIMIT 'after bridges/truss.bridge lines $n "lane %de-1 %de-1\n" | bridgetest'
past 'axles' LIMIT 'after bridges/truss.bridge echo "vehicle v axles $(lines $n "%d ") gaps $(lines $((n - 1)) "%d ")" |
    bridgetest'
large 2048 'the factor' 'LIMIT GB' 'after "groundwork bridge 1\nunits SI" awk "BEGIN { srand(1); for (i = 0; i < 20000; i++)
    print \"node n\" i, rand() * 99, rand() * 99, rand() * 99 (i ? \"\" : \"\nsupport n0 fixed\")
    for (i = 1; i < 20000; i++) for (k = 0; k < 4; k++) print \"beam b\" i \"_\" k, \"n\" i, \"n\" int(rand() * i), \"round50\" }" |
    bridgetest -t displacements'
large 768 'the influence' 'LIMIT GB' '{
    printf "groundwork bridge 1\nunits SI\nnode n0 0 0\nsupport n0 fixed\ndeck width 3.6\n"
    lines 8000 "node n%d %d.9 0\n" && lines 8000 "support n%d pinned\n"
    lines 8000 "beam b%d n%d n%d+ rect300x150\n" |
    awk "{ \$4 = \"n\" NR; print }" && echo "track n0 $(lines 8000 "n%d ")"
    } | bridgetest'
past 'a crossing' 'too long' 'bridgecross -V 1e-6 "$samples/bridges/truss.bridge"'
past 'gauges' LIMIT 'bridgecross -t history -g "$(lines $((n - 1)) C:uz,)C:uz" "$samples/bridges/truss.bridge"'
past 'a level file' '1 MB' 'after levels/1-brook.level bytes $n "#" | bridgecross -t levels -L -'
past 'anchors' LIMIT 'after levels/1-brook.level lines $n "anchor %d 0\n" | bridgecross -t levels -L -'
large 768 'levels in' LIMIT 'for ((i = 0; i < n; i++)); do sed "s/^name .*/name l$i/" "$samples/levels/1-brook.level" >$i; done
    after "groundwork scenario 1" lines $n "#%d\nlevel %d\n" | bridgecross -t levels -L -'
past 'members of a design' LIMIT 'after levels/1-brook.bridge lines $n "bar y%d AR AL rect60x60 c24\n" |
    bridgecross -L "$samples/levels/1-brook.level" -t built -o built'

past 'bodies' LIMIT 'after worlds/skittles.world echo "particles rain count $((n - 1))" | rigidsim -d 1'
large 2048 'heights' LIMIT 'after "groundwork world 1\nterrain hill spacing 1 1" \
    lines $((n / 4096 + 1)) "heights $(lines 4096 "0 ")\n" | rigidsim -d 1'
large 2048 'pairs' LIMIT 'after "groundwork world 1" lines 6400 "sphere s%d radius 1\n" | rigidsim -d 1'
past 'a number in a world' '1e+06' 'after worlds/skittles.world echo "sphere far radius 1 at $n 0 0" | rigidsim -d 1'
past 'the duration' LIMIT 'rigidsim -d $n'
past 'the work' 1e+11 'printf "groundwork world 1\nstep 1e-5\nsubsteps 100\nsphere a radius 1\n" |
    rigidsim -d $((n / 10 ** 7 + 1))'
large 4096 'places of' LIMIT 'printf "groundwork world 1\nsubsteps 1\nparticles a count 10000 size 99 99 99\n" |
    rigidsim -d $((n / 10000 / 60 + 1)) -t scene'

large 2048 'a file for' '1 GiB' 'head -c $n /dev/zero | weathercat'
past 'the span' LIMIT 'printf "date,tmin_c,tmax_c\n0001-01-01,1,5\n$((n + 30))-01-01,1,5\n" |
    cropsim -l 35 -c maize -p 05-01'
past 'the last year' LIMIT 'weathercat -g 2 -y $((n - 1))'
past 'a season' '+999 days' 'cropsim -c maize -p 2001-05-01 -e +$((n - 1)) "$weather"'
past 'seasons in one' LIMIT 'cropsim -c maize -p 2001-05-01 -P TSUM1=1..1001:1 -P TSUM2=1..1000:1 -P TDWI=1..1000:1 "$weather"'
past 'points' LIMIT 'echo "SLATB $(lines $n "%d 0.002 ")" >crop && cropsim -c ./crop -p 05-01 "$weather"'
large 768 'observed' LIMIT 'after plant,flowering lines $n "2001-05-01,2001-07-04\n" |
    cropsim -c maize -O - -F TSUM1 "$weather"'
past 'parameters fitted' LIMIT 'printf "plant,yield_kg_ha\n2001-05-01,9000\n" | cropsim -c maize -O - "$weather" \
    -F TSUM1,TSUM2,AMAXTB,SPAN,TDWI,SLATB,RGRLAI,CVO,CVL,CVS,EFFTB,KDIFTB,TSUMEM'
past 'fields in' LIMIT 'after field lines $n "f%d\n" | plantsim -c tomato -p 06-01 -d 1 -q - "$weather"'
past 'plants in' LIMIT 'plantsim -c tomato -p 06-01 -d 1 -n $n "$weather"'
past 'days that' LIMIT 'plantsim -c tomato -p 06-01 -d $n "$weather"'
past 'branches' LIMIT 'plantsim -c tomato -t species | sed -E "s/^(points|generations) +[0-9]+/\1 5/" >species
    plantsim -c ./species -p 06-01 -d 1 "$weather"'
past 'twigs' LIMIT 'plantsim -c tomato -p 06-01 -d 90 -n 3000 -t scene "$weather"'
past 'columns of' LIMIT 'sed "s/^garden .*/garden $n 3/" "$samples/farms/starter.farm" | farmsim -t market'
past 'rows of' LIMIT 'sed "s/^garden .*/garden 4 $n/" "$samples/farms/starter.farm" | farmsim -t market'
past 'friends' LIMIT 'after farms/starter.farm lines $n "friend f%d gold 1 1\n" | farmsim -t market'
large 768 'actions' LIMIT 'lines $((n / 365000 + 1)) "2001-05-01..3001-05-01 weed\n" |
    farmsim -w "$weather" -d 1 -a - "$samples/farms/starter.farm"'

past 'bones' LIMIT 'after "groundwork motion 1\nbone b0" lines $n "bone b%d parent b0\n" | motionsim'
past 'hit boxes' LIMIT 'after motion/figure.motion lines $n "hitbox h%d bone head size 1 1 1\n" | motionsim'
past 'chains' LIMIT 'after motion/figure.motion lines $n "chain c%d hand right_hand\n" | motionsim'
past 'a chain of' 'can be played for 33' 'motionsim -d $((n * 60)) "$samples"/motion/{figure,chain}.motion'
past 'frames played' LIMIT 'motionsim -d $((n / 1000 + 1)) -i 0.001 "$samples/motion/wave.bvh"'
past 'frames in a BVH' LIMIT 'sed "s/^Frames.*/Frames: $n/" "$samples/motion/wave.bvh" | motionsim'
past 'bones times' LIMIT 'motionsim -t scene -d $((n / 20 / 60 + 1)) "$samples/motion/figure.motion"'
past 'a number in a motion' '1e+06' 'after motion/figure.motion echo "bone far parent head at $n 0 0" | motionsim'
past 'a number in a BVH' '1e+09' 'sed "s/OFFSET 0 12/OFFSET 0 $n/" "$samples/motion/wave.bvh" | motionsim'
past 'a number in a scene' '1e+09' 'after "groundwork scene 1" echo "group far at $n 0 0" | scene2glb'
past 'a side of a texture' LIMIT 'after "P5 $n 1 255" bytes $n >wide.pgm
    after "groundwork scene 1" printf "material m texture wide.pgm\nend\n" | scene2glb'
past 'corners' LIMIT '{ lines $n "v %d 0 0\n" | awk "{ \$3 = NR == 1 ? -9 : NR % 2; print }"; echo "f $(lines $n "%d ")"; } |
    scene2glb'
past 'a side of a rendered' LIMIT 'scene2png -W $n'
past "a frame's" 10000000 'scene2png -f $n "$samples/scenes/windmill.scene"'

past 'a class file' '16 MB' 'truncate -s $n Main.class && runclass Main.class'
large 16384 'superclasses' LIMIT '{ lines $n "class C%d extends C%d {}\n"
    echo "class C0 {} class Main extends C$n { public static void main(String[] a) {} }"; } | java'
large 16384 'interfaces' LIMIT '{ lines $n "interface I%d {}\n"
    echo "class Main implements $(lines $((n - 1)) "I%d,") I$n { public static void main(String[] a) {} }"; } | java'
large 16384 'locals' LIMIT 'echo "class Main { public static void main(String[] a) { $(lines $n "int v%d = 0;") } }" |
    java'

large 768 'a service file' '64 M' 'bytes $n "#" | voice'
past 'an utterance' LIMIT 'bytes $n | voicecmd -f "$samples/voice/services/call.yaml"'
past 'programs' LIMIT 'echo "{package: own, services: [{name: a, keywords: [a], run: [$(lines $n "[cat],")]}]}" |
    voice'
past 'brackets' LIMIT 'sentence "$(bytes $n "(")a$(bytes $n ")")" | voice'
past 'rules inside' LIMIT '{ sentence "<r$n>" && after "expansion_rules:\n  r0: a" lines $n "  r%d: a <r%d>\n"; } |
    voice'
past 'parts of a permutation' LIMIT 'sentence "($(lines $((n - 1)) "w%d;")last)" | voice'
past 'parts of a template' LIMIT '{ sentence "<r21>" && after "expansion_rules:\n  r0: a" lines 21 "  r%d: <r%d> <r%d>\n"; } |
    voice'
