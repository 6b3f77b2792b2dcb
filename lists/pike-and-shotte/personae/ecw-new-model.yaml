# yaml-language-server: $schema=../../../schemas/personae.schema.json
personae:
  - id: sir-thomas-fairfax
    name: Sir Thomas Fairfax
    aliases: [Fairfax, Thomas Fairfax]
    roles: [general]
    rating: 9
    points: 75
    rules:
      - name: Inspiring Leader
        summary: A unit that he joins rallies with no roll and sheds D3 casualties, though never its last one.

  - id: oliver-cromwell
    name: Oliver Cromwell
    aliases: [Cromwell]
    roles: [general, horse]
    rating: 9
    points: 85
    rules:
      - name: Will of Iron
        summary: A unit saves at +1 while he is with it, and a combat that he joins gets +2 to the result.
    joined: [will-of-iron]

  - id: philip-skippon
    name: Philip Skippon
    aliases: [Skippon]
    roles: [foot]
    rating: 8
    points: 55
    rules:
      - name: Skippon's Brave Boys
        summary: Foot within 12" of him is Brave.
    nearby: [brave]
