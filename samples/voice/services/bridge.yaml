# The verdict of a load test. bridgetest exits with 1 when a bridge fails, which is an answer too.
package: groundwork
lists:
  bridge:
    values:
      - {in: "(beam|girder|거더)", out: ../../bridges/beam.bridge}
      - {in: "(truss|트러스)", out: ../../bridges/truss.bridge}
  kind: [pratt, warren, howe]
  span:
    range: {from: 20, to: 80}
services:
  - name: bridge
    category: report
    keywords: [bridge report, bridge status, 교량 보고]
    sentences:
      - "(report on|check|test|how is) the [{bridge}] bridge"
      - "is the [{bridge}] bridge safe"
      - "[{bridge}] (다리|교량) (상태 (알려[줘|줄래]|어때)|안전해)"
    slots: {bridge: ../../bridges/beam.bridge}
    run: [[bridgetest, "{bridge}"], [sed, -n, 1p]]
    worst_status: 1
  - name: design
    category: report
    sentences: ["(design|build) a {kind} bridge of {span} (metres|meters|m)"]
    run: [[bridgegen, -k, "{kind}", -s, "{span}"], [bridgetest], [sed, -n, 1p]]
    worst_status: 1
    timeout: 30
