# yaml-language-server: $schema=../../../schemas/army.schema.json
id: italian-wars-french
name: Italian Wars French
system: pike-and-shotte
period: Italian Wars
page: 101
personae: [../personae/italian-wars-french.yaml]

commanders:
  - use: general
  - use: infantry-commander
  - use: cavalry-commander

units:
  - id: gendarmes-dordonnance
    name: Gendarmes d'Ordonnance
    aliases: [Gendarmes]
    arm: horse
    type: heavy-horse
    weapons: [lance, mace, sword]
    profile: {hand_to_hand: 10, shooting: [], morale: 3, stamina: 4}
    rules: [heavy-cavalry-d3, elite]
    points: 71
    max: 3
  - id: archers
    name: Archers & Chevaulegers
    aliases: [Chevaulegers]
    arm: horse
    type: heavy-horse
    weapons: [lance, pistols]
    profile: {hand_to_hand: 8, shooting: [1], morale: 3, stamina: 4}
    rules: [heavy-cavalry-1]
    points: 58
    max: 3
    options:
      - {id: longbows, name: Longbows, aliases: [Bows], group: shot, points: 1, removes: [pistols], weapons: [longbow]}
      - {use: crossbows, points: 1, removes: [pistols]}
    note: The book offers longbows and crossbows to Archers only. The two share one entry, so any unit that takes either counts as Archers.
  - id: mounted-arquebusiers
    name: Mounted Arquebusiers
    arm: horse
    type: horse
    weapons: [arquebus, sword]
    profile: {hand_to_hand: 7, shooting: [1], morale: 4, stamina: 3}
    points: 39
  - use: stradiots
  - id: english-cavalry
    name: English or Scottish Cavalry
    aliases: [Scottish Cavalry]
    arm: horse
    type: horse
    weapons: [spear, sword]
    profile: {hand_to_hand: 7, shooting: [], morale: 5, stamina: 3}
    points: 34
  - use: pikemen
    options:
      - {use: large, points: 6}
      - {use: mercenary, aliases: [Italian, German]}
  - use: arquebusiers
    options:
      - {use: mercenary, aliases: [Italian, German]}
  - use: halberdiers
  - use: pikemen
    id: swiss-pikemen
    name: Swiss Pikemen
    aliases: [Swiss Pike, Swiss]
    profile: {hand_to_hand: 7}
    rules: [hedgehog, ferocious-charge, elite]
    points: 44
    max: 6
  - use: arquebusiers
    id: swiss-arquebusiers
    name: Swiss Arquebusiers
    aliases: [Swiss Shot]
    profile: {hand_to_hand: 4, morale: 4}
    points: 30
    max: 2
    options:
      - use: crossbows
        note: The printed 0 stands; the formula gives +2, for the longer range.
  - use: landsknecht-pikemen
  - use: landsknecht-arquebusiers
    options:
      - use: crossbows
        note: No price is printed, so the swap is free, as in the Imperialist list; the formula gives +2, for the longer range.
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun
  - use: mortar

limits:
  - id: arquebusiers-per-pike
    count: arquebusiers
    max: 1
    per: pikemen
    note: Only the plain Pikemen count toward this ratio; the Swiss and the Landsknechts have shot of their own.
  - id: landsknecht-arquebusiers-per-pike
    count: landsknecht-arquebusiers
    max: 1
    per: landsknecht-pikemen
    every: 2
    note: Landsknecht pike units still count after taking halberds.
  - {id: swiss-shot-needs-pikes, when: swiss-arquebusiers, count: swiss-pikemen, min: 4}
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 2}

doctrine:
  horse: 38
  ordnance: 8
  backbone:
    - {units: [swiss-pikemen], min: 4}
    - {units: [gendarmes-dordonnance], min: 2}
    - {units: [light-gun, medium-gun, heavy-gun], min: 2}
    - {units: [heavy-gun], min: 1}
    - {units: [stradiots], min: 1}
    - {units: [gendarmes-dordonnance], min: 2, persona: francis-i}
  auxiliaries:
    - {units: [mounted-arquebusiers, stradiots, english-cavalry], max: 4}
  battalias:
    - {name: Swiss, core: {swiss-pikemen: 4, swiss-arquebusiers: 1}, extras: [halberdiers], weight: 6}
    - {name: Landsknechts, core: {landsknecht-pikemen: 2, landsknecht-arquebusiers: 1}, weight: 2}
    - {name: Pike and Shot, core: {pikemen: 1, arquebusiers: 1}, extras: [halberdiers], weight: 2}
    - {name: Gendarmes, core: {gendarmes-dordonnance: 1, archers: 1}, extras: [stradiots], weight: 12}
    - {name: Light Horse, core: {mounted-arquebusiers: 1, stradiots: 1}, extras: [english-cavalry]}

synonyms:
  army: French, France, Valois, Italian Wars France
  units:
    archers: chevaux-legers, ordonnance archers
    mounted-arquebusiers: mounted shot, mounted arquebus
    english-cavalry: English horse, Scottish horse, Scots horse, Scots cavalry
    swiss-pikemen: Swiss pike block, Swiss block
    swiss-arquebusiers: Swiss shotte, Swiss arquebus
