# The listener. To install a service, add its file to the folder `services`.
name: [computer, 컴퓨터]
answer: Yes?
awake_seconds: 10
awake_lines: 3
skip_words: [please, can you, could you, would you, 좀]
include: services

# Its own commands.
package: groundwork
lists:
  value: {wildcard: true}
services:
  - name: services
    category: listener
    sentences: ["list [the|your] services", "what can you do", "서비스 목록"]
    action: list
  - name: enable
    category: listener
    sentences: ["enable [the] {value} service", "{value} 서비스[를] 켜[줘]"]
    action: enable
    reply: "{value} is on."
  - name: disable
    category: listener
    sentences: ["disable [the] {value} service", "{value} 서비스[를] 꺼[줘]"]
    action: disable
    reply: "{value} is off."
  - name: rename
    category: listener
    sentences: ["change your name to {value}"]
    action: name
    reply: My name is {value}.
  - name: answer
    category: listener
    sentences: ["change your answer to {value}"]
    action: answer
    reply: "{value}"
  - name: sleep
    category: listener
    sentences: ["go to sleep", "never mind", "잘 자"]
    action: sleep
  - name: stop
    category: listener
    sentences: ["stop listening", "그만 들어"]
    action: "off"
    reply: I have stopped listening.
  - name: start
    category: listener
    sentences: ["start listening", "다시 들어"]
    action: "on"
    reply: I am listening.
