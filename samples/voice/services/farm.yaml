# How the starter farm stands after some days of the sample season. No farm file is changed.
package: groundwork
lists:
  days:
    range: {from: 1, to: 180}
services:
  - name: farm
    category: report
    keywords: [farm report, farm status, 농장 보고]
    sentences:
      - "(report on|check|how is|how's) (the|my) farm [doing] [after {days} day[s]]"
      - "[{days}일 (뒤|후)[에]] 농장 (어때|상태 알려[줘|줄래])"
    slots: {days: 30}
    run:
      - [farmsim, -w, ../../weather/sample.tsv, -a, ../../farms/season.actions, -d, "{days}", -t, history,
         ../../farms/starter.farm]
      - [awk, -f, farm.awk]
