# Only the programs listed here can be started. They are left running.
package: groundwork
lists:
  program:
    values:
      - {in: "(calculator|계산기)", out: calculator, run: [xcalc]}
      - {in: "(terminal|터미널)", out: terminal, run: [x-terminal-emulator]}
      - {in: "([web] browser|브라우저)", out: browser, run: [x-www-browser]}
services:
  - name: launch
    category: programs
    sentences:
      - "(launch|open|start|run) [the|a] {program}"
      - "{program} (실행해|열어|켜)[줘|줄래]"
    detach: true
    reply: Starting the {program}.
