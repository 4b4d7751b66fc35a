# The last day of farmsim's history, as a sentence.
BEGIN { FS = "\t" }
NR == 1 { for (i = 1; i <= NF; i++) name[i] = $i }
NR > 1 { for (i = 1; i <= NF; i++) day[name[i]] = $i }
END {
    if (NR > 1)
        printf "On %s the farm has %s plants, %s of them ripe, and %s gold.\n",
            day["date"], day["plants"], day["ripe"], day["gold"]
}
