# Prints a contact's address, for a dialler further down the pipe. The numbers are ones set aside for fiction.
package: groundwork
lists:
  contact:
    values:
      - {in: "(reception|front desk|안내 데스크)", out: "+1-202-555-0100"}
      - {in: "(security|경비실)", out: "+1-202-555-0111"}
      - {in: "(home|집)", out: "+1-202-555-0142"}
services:
  - name: call
    category: phone
    sentences:
      - "(call|phone|ring|dial) [the] {contact}"
      - "{contact} 전화[를] [해|걸어][줘|줄래]"
    reply: "tel:{contact}"
