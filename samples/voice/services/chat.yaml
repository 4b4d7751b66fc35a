# Off until `voicecmd -c enable chat`, since the proxy gets all that no other service takes.
# Put any program here that reads a sentence and prints a reply. This one only says it back.
package: groundwork
services:
  - name: chat
    category: conversation
    status: "off"
    priority: -100
    fallback: true
    option: proxy
    proxy: [sed, "s/^/You said: /"]
