# yaml-language-server: $schema=../../../schemas/personae.schema.json
personae:
  - id: earl-of-essex
    name: Earl of Essex
    aliases: [Essex]
    roles: [general]
    rating: 8
    points: 45
    rules:
      - name: Essex's Lifeguard
        summary: One cuirassier unit, as his Lifeguard, is Elite 4+ for nothing.
    options:
      - to: cuirassiers
        option: {id: lifeguard, name: Essex's Lifeguard, group: elite, max: 1, rules: [elite]}
    limits:
      - id: lifeguard-unused
        when: cuirassiers
        count: {units: cuirassiers, with: lifeguard}
        min: 1
        advice: true
        says: With Essex in command, one cuirassier unit may be his Lifeguard for nothing
    note: The book gives his Lifeguard no grade of Elite; it is read as 4+.

  - id: william-waller
    name: William Waller
    aliases: [Waller, Sir William Waller]
    roles: [general]
    rating: 8
    points: 45
    rules:
      - name: Redeployment
        summary: Once both sides have deployed, he may set up as many as three units afresh.

  - id: oliver-cromwell
    name: Oliver Cromwell
    aliases: [Cromwell]
    roles: [horse]
    rating: 9
    points: 60
    rules:
      - name: Ironsides
        summary: The army may buy up to two units of Ironsides.
    units:
      - use: ironsides
        max: 2
        note: The book gives no grade of Elite here; it is read as 4+, as in the New Model list. They need not be in Cromwell's own battalia.
