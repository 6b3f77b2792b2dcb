# yaml-language-server: $schema=../../../schemas/army.schema.json
id: fast-spanish
name: Italian Wars Spanish
system: italian-wars-fast-play
period: Italian Wars
note: A starter list. The article has no army lists, so the choice of units is the project's.
colours_like: [italian-wars-imperialist]

commanders:
  - use: general
  - use: commander

units:
  - use: gendarmes
  - use: lancers
  - use: jinetes
  - use: mounted-arquebusiers
  - use: tercio
  - use: landsknechts
  - use: pikemen
  - use: sword-and-buckler
  - use: arquebusiers
  - use: skirmish-arquebusiers
  - use: skirmish-crossbowmen
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun

doctrine:
  horse: 22
  ordnance: 7
  backbone:
    - {units: [tercio], min: 4}
    - {units: [jinetes], min: 2}
  auxiliaries:
    - {units: [landsknechts], max: 6}
  units_per_battalia: [6, 12]
  # The builder keeps the units of a foot core together, so no unit is in two cores.
  battalias:
    - {name: Tercios, core: {tercio: 2, skirmish-arquebusiers: 1}, extras: [sword-and-buckler, arquebusiers], weight: 3}
    - {name: Spanish Foot, core: {pikemen: 1, arquebusiers: 1, sword-and-buckler: 1}, extras: [skirmish-crossbowmen], weight: 2}
    - {name: Landsknechts, core: {landsknechts: 2, skirmish-crossbowmen: 1}}
    - {name: Horse, core: {lancers: 2, jinetes: 2, gendarmes: 1}, extras: [mounted-arquebusiers]}

synonyms:
  army: Spanish, Spain, Spaniards
  units:
    jinetes: ginetes
    sword-and-buckler: sword and buckler men, rodeleros
