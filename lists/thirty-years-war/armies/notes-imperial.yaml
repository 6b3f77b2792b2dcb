# yaml-language-server: $schema=../../../schemas/army.schema.json
id: notes-imperial
name: Imperial Tercios
system: thirty-years-war
period: Thirty Years War
note: A starter list. The troop types are the article's; the choice of them, the limits and the prices are the project's.
colours_like: [tyw-imperial]

commanders: [{use: general}, {use: brigadier}]

units:
  - use: regiment
  - use: regiment
    id: arquebus-regiment
    name: Arquebus Regiment
    aliases: [Pike and Arquebus]
    weapons: [pike, arquebus]
    profile: {fire: 4}
    points: 96
    options:
      - {use: small, points: -48, profile: {fire: 2}}
      - use: more-pikes
  - use: mixed-company
  - use: pikemen
  - use: musketeers
  - use: arquebusiers
  - use: forlorn-hope
  - use: cuirassiers
  - id: lancers
    name: Lancers
    arm: horse
    type: medium-horse
    weapons: [lance, sword]
    profile: {pike: 0, shot: 0, troopers: 2, officers: 2, melee: 22, fire: 0}
    points: 36
    estimated: [points]
  - use: mounted-arquebusiers
  - use: dragoons
  - id: croats
    name: Croats
    arm: horse
    type: light-horse
    weapons: [mounted-arquebus, sword]
    profile: {pike: 0, shot: 0, troopers: 2, officers: 2, melee: 14, fire: 2}
    points: 32
    estimated: [points, melee, fire]
  - use: light-field-gun
  - use: heavy-field-gun

limits:
  - id: tercio
    count: {types: mixed-infantry, called: regiment}
    scope: battalia
    max: 3
    note: The article's unit is a third of a tercio, so a brigade is taken to hold one tercio at most.
  - {id: rare-lancers, count: lancers, max: 1, per: cuirassiers, every: 2, estimated: true}
  - {id: croats, count: croats, max: 1, per_points: 300, estimated: true}
  - id: companies
    count: mixed-company
    scope: battalia
    max: 10
    note: The article gives a tercio ten companies.

doctrine:
  horse: 35
  ordnance: 6
  backbone:
    - {units: [regiment, arquebus-regiment], min: 4}
    - {units: [cuirassiers], min: 3}
  auxiliaries:
    - {units: [mounted-arquebusiers, croats], max: 5}
  battalias:
    - {name: Foot, core: {regiment: 1}, extras: [arquebus-regiment, arquebusiers, musketeers, forlorn-hope], weight: 3}
    - {name: Cuirassiers, core: {cuirassiers: 1}, extras: [lancers, mounted-arquebusiers], weight: 3}
    - {name: Light Horse, core: {mounted-arquebusiers: 1}, extras: [croats, dragoons]}
    - {name: Companies, core: {mixed-company: 4}, extras: [forlorn-hope]}

synonyms:
  army: Imperial, Imperialists, Empire, Holy Roman Empire, Habsburgs
  units:
    arquebusiers: arquebus, arquebuses
    croats: Croat horse, Croat cavalry, light horse, light cavalry, crabats
