# yaml-language-server: $schema=../../../schemas/army.schema.json
id: fast-french
name: Italian Wars French (fast play)
system: italian-wars-fast-play
period: Italian Wars
note: A starter list. The article has no army lists, so the choice of units is the project's.
colours_like: [italian-wars-french]

commanders:
  - use: general
  - use: commander

units:
  - use: gendarmes
  - use: lancers
  - use: stradiots
  - use: mounted-crossbowmen
  - use: swiss-pikemen
  - use: landsknechts
  - use: pikemen
  - use: halberdiers
  - use: crossbowmen
  - use: arquebusiers
  - use: archers
  - use: skirmish-crossbowmen
  - {use: light-gun, rules: [battery], points: 15}
  - {use: medium-gun, rules: [battery], points: 18}
  - {use: heavy-gun, rules: [battery], points: 21}

doctrine:
  horse: 35
  ordnance: 10
  backbone:
    - {units: [swiss-pikemen], min: 4}
    - {units: [gendarmes], min: 5}
    - {units: [light-gun, medium-gun, heavy-gun], min: 3}
  auxiliaries:
    - {units: [stradiots, mounted-crossbowmen], max: 7}
  units_per_battalia: [6, 12]
  # The builder keeps the units of a foot core together, so no unit is in two cores.
  battalias:
    - {name: Swiss, core: {swiss-pikemen: 2, skirmish-crossbowmen: 1}, extras: [halberdiers], weight: 3}
    - {name: French Foot, core: {pikemen: 1, crossbowmen: 1}, extras: [archers, skirmish-crossbowmen], weight: 3}
    - {name: Landsknechts, core: {landsknechts: 2, arquebusiers: 1}, extras: [halberdiers]}
    - {name: Horse, core: {gendarmes: 3, lancers: 1, stradiots: 1}, extras: [mounted-crossbowmen]}

synonyms:
  army: French, France, Valois
  units:
    swiss-pikemen: Swiss pike, Swiss pike block
    archers: bowmen, longbows, bows
