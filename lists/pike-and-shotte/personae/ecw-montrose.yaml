# yaml-language-server: $schema=../../../schemas/personae.schema.json
personae:
  - id: marquis-of-montrose
    name: James Graham, Marquis of Montrose
    aliases: [Montrose, James Graham]
    roles: [general]
    rating: 10
    points: 85
    rules:
      - name: Master Tactician
        summary: Once both sides have deployed, he may set up one battalia afresh.

  - id: alasdair-maccolla
    name: Alasdair MacColla
    aliases: [MacColla, The Devastator]
    roles: [foot]
    rating: 9
    points: 90
    rules:
      - name: Bodyguard
        summary: He leads the Irish foot, and his price includes his bodyguard.
    includes: [maccollas-bodyguard]
    units:
      - id: maccollas-bodyguard
        name: MacColla's Bodyguard
        aliases: [Bodyguard]
        arm: foot
        type: battle-line
        weapons: [two-handed-sword, musket]
        profile: {hand_to_hand: 5, shooting: [1], morale: 3, stamina: 2}
        rules: [small, stubborn, double-handed, elite, valiant]
        points: 0
        max: 1
        note: Paid for in MacColla's price, and added to his battalia for you. The printed profile is already that of a Small unit.
    limits:
      - id: maccolla-leads-the-irish
        scope: battalia
        when: {commanders: alasdair-maccolla}
        count: {units: [irish-brigade-pikemen, irish-brigade-musketeers], called: Irish foot unit}
        min: 1
        says: MacColla leads the battalia that holds the Irish foot
