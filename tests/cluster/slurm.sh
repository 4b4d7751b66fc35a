#!/usr/bin/env bash
# The Slurm recipe on a cluster of one node, as root. It lives in namespaces of its own, with only a
# loopback network, so it meets no other Slurm and its processes cannot outlive it.
if [[ ${1-} != inside ]]; then
    if ((UID != 0)) || ! type -P slurmctld slurmd munged sbatch ip >/dev/null; then
        echo "This needs root, and: apt-get install slurmctld slurmd slurm-client munge iproute2" >&2
        exit 2
    fi
    exec unshare --net --uts --pid --fork --mount-proc --kill-child "$0" inside
fi
. tests/support/batches.sh

recipe=$root/samples/batches/with-slurm
cluster=$tests_folder/cluster
export SLURM_CONF=$cluster/slurm.conf

start_cluster() {
    # With no address but 127.0.0.1, glibc's resolver takes the machine to have no IPv4.
    hostname localhost && ip link set lo up && ip address add 127.0.0.2/8 dev lo || return
    mkdir -m 755 "$cluster" "$cluster"/{state,spool} && mungekey --keyfile="$cluster/key" || return
    cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$cluster/munge
StateSaveLocation=$cluster/state
SlurmdSpoolDir=$cluster/spool
SlurmctldPidFile=$cluster/slurmctld.pid
SlurmdPidFile=$cluster/slurmd.pid
ProctrackType=proctrack/linuxproc
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
NodeName=localhost NodeAddr=127.0.0.1 CPUs=3
PartitionName=all Nodes=localhost Default=YES
END
    munged --foreground --force --key-file="$cluster/key" --socket="$cluster/munge" \
        --pid-file="$cluster/munged.pid" --seed-file="$cluster/seed" &
    daemons=($!)
    soon test -S "$cluster/munge" || return
    slurmctld -D &
    daemons+=($!)
    slurmd -D &
    daemons+=($!)
    soon is_idle
}

soon() {
    local end=$((SECONDS + 30))
    until "$@"; do ((SECONDS < end)) && sleep 0.1 || return; done
}

is_idle() {
    [[ $(sinfo --noheader --format=%t) == idle ]]
}

stop_slice() {
    scancel "$(squeue --noheader --format=%F | head -n 1)_$1"
}

test_a_second_call_waits_for_the_first_ones_array() {
    prepare
    local command=(cropsim -c maize -p 05-01..05-03:1 "$root/samples/weather/sample.tsv")
    echo 2/3 >stall
    "$recipe" --time=5 "kept $odd" 3 ./noted "${command[@]}" &
    soon test -s stalled
    kill $!
    rm stall
    (sleep 3 && kill -KILL "$(<stalled)") &
    "$recipe" "kept $odd" 3 ./noted "${command[@]}" | cmp - <("${command[@]}")
    same "$(sort ran | xargs)" "1 2 2 3"
}

daemons=()
if start_cluster >"$tests_folder/log" 2>&1; then finish_tests; else cat "$tests_folder/log" && false; fi
status=$?
kill "${daemons[@]}"
wait
((status == 0))
