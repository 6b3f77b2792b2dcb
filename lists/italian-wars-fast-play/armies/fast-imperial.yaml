# yaml-language-server: $schema=../../../schemas/army.schema.json
id: fast-imperial
name: Italian Wars Imperial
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
  - use: reiters
  - use: stradiots
  - use: mounted-arquebusiers
  - use: landsknechts
  - use: pikemen
  - use: blood-flag
  - use: halberdiers
  - use: arquebusiers
  - use: crossbowmen
  - use: skirmish-arquebusiers
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun

doctrine:
  horse: 28
  ordnance: 7
  backbone:
    - {units: [landsknechts], min: 8}
    - {units: [gendarmes], min: 2}
    - {units: [light-gun, medium-gun, heavy-gun], min: 2}
  auxiliaries:
    - {units: [crossbowmen], max: 6}
  units_per_battalia: [6, 12]
  # The builder keeps the units of a foot core together, so no unit is in two cores.
  battalias:
    - {name: Landsknechts, core: {landsknechts: 2, arquebusiers: 1}, extras: [blood-flag, halberdiers, skirmish-arquebusiers], weight: 3}
    - {name: Italian Foot, core: {pikemen: 1, crossbowmen: 1}, extras: [skirmish-arquebusiers]}
    - {name: Horse, core: {reiters: 2, gendarmes: 1, lancers: 1}, extras: [stradiots, mounted-arquebusiers]}

synonyms:
  army: Imperial, Imperialists, Empire, Holy Roman Empire, Habsburgs
