# yaml-language-server: $schema=../../../schemas/army.schema.json
id: italian-wars-imperialist
name: Italian Wars Imperialist
system: pike-and-shotte
period: Italian Wars
page: 98
personae: [../personae/italian-wars-imperialist.yaml]

commanders:
  - use: general
  - use: infantry-commander
  - use: cavalry-commander

units:
  - id: gendarmes
    name: Gendarmes
    arm: horse
    type: heavy-horse
    weapons: [lance, mace, sword]
    profile: {hand_to_hand: 9, shooting: [], morale: 3, stamina: 4}
    rules: [heavy-cavalry-1, elite]
    points: 65
    max: 2
  - id: men-at-arms
    name: Men-at-Arms
    arm: horse
    type: heavy-horse
    weapons: [lance, sword]
    profile: {hand_to_hand: 8, shooting: [], morale: 4, stamina: 4}
    rules: [heavy-cavalry-1]
    points: 53
    max: 2
  - {use: cavalry, id: reiter, name: Reiter, rules: [mercenary], points: 38}
  - use: stradiots
    name: Stradiots & Genitors
    aliases: [Genitors]
  - id: mounted-handgunners
    name: Mounted Handgunners
    aliases: [Handgunners]
    arm: horse
    type: light-horse
    weapons: [arquebus]
    profile: {hand_to_hand: 6, shooting: [1], morale: 5, stamina: 3}
    rules: [mercenary]
    points: 30
    options:
      - use: crossbows
        note: The printed 0 stands; the formula gives +1, for the longer range.
  - use: pikemen
    options:
      - {use: large, points: 6}
  - use: arquebusiers
  - use: halberdiers
  - use: swordsmen
  - use: landsknecht-pikemen
  - use: landsknecht-arquebusiers
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun
  - use: mortar

limits:
  - id: arquebusiers-per-pike
    count: arquebusiers
    max: 1
    per: pikemen
    note: Only the plain Pikemen count toward this ratio; the Landsknechts have shot of their own.
  - id: landsknecht-arquebusiers-per-pike
    count: landsknecht-arquebusiers
    max: 1
    per: landsknecht-pikemen
    every: 2
    note: Landsknecht pike units still count after taking halberds.
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 2}

doctrine:
  horse: 28
  ordnance: 6
  backbone:
    - {units: [landsknecht-pikemen], min: 4}
    - {units: [gendarmes], min: 1}
    - {units: [landsknecht-pikemen], min: 6, persona: georg-von-frundsberg}
  auxiliaries:
    - {units: [stradiots, mounted-handgunners], max: 3}
  battalias:
    - {name: Landsknechts, core: {landsknecht-pikemen: 2, landsknecht-arquebusiers: 1}, extras: [halberdiers], weight: 3}
    - {name: Pike and Shot, core: {pikemen: 1, arquebusiers: 1}, extras: [swordsmen, halberdiers], weight: 2}
    - {name: Men-at-Arms, core: {gendarmes: 1, men-at-arms: 1}, extras: [stradiots], weight: 6}
    - {name: Reiter, core: {reiter: 1}, extras: [mounted-handgunners], weight: 2}
    - {name: Light Horse, core: {stradiots: 2, mounted-handgunners: 1}}

synonyms:
  army: Imperialists, Italian Wars Empire, Italian Wars Habsburgs, Charles V's army
  units:
    stradiots: jinetes, genitours
    mounted-handgunners: mounted arquebusiers, mounted shot
  personae:
    georg-von-frundsberg: Georg Frundsberg, George von Frundsberg
