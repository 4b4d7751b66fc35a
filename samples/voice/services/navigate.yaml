# Directions across the sample office, from the director's room unless another start is said.
package: groundwork
lists:
  place:
    places: ../office.graph
    values:
      - {in: "[nearest|closest] [fire|emergency] exit", out: exit}
      - {in: "[(가장|제일)] [가까운] (출구|나가는 곳)", out: exit}
      - {in: "(가장|제일) 가까운 비상구", out: exit}
      - {in: "(lab|실험실)", out: Laboratory}
      - {in: "(toilet|toilets|restroom|화장실)", out: WC}
      - {in: 회의실, out: Meeting room}
services:
  - name: navigate
    category: navigation
    priority: 10
    sentences:
      - "(take|guide|lead|bring) me [from [the] {place:from}] to [the] {place}"
      - "(navigate|[show me] the way|[give me] directions|how do I get) to [the] {place}"
      - "where('s| is| are) [the] {place}"
      - sentences:
          - "[{place:from}에서] {place}[으로|까지] [가는 길[을]] (안내해|데려다|알려)[줘|줄래|주세요]"
          - "{place} 어디(야|예요|에 있어[요])"
        slots: {language: ko}
    slots: {from: Director, language: en}
    run:
      - [astar, -g, ../office.graph, --, "{from}", "{place}"]
      - [wayguide, -g, ../office.graph, -l, "{language}", -t, text]
