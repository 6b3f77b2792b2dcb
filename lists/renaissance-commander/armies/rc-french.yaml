# yaml-language-server: $schema=../../../schemas/army.schema.json
id: rc-french
name: Valois French
system: renaissance-commander
period: Italian Wars
note: A starter list of the project's own making, since the rules come without lists.
colours_like: [italian-wars-french]

commanders:
  - use: general
  - use: great-general
  - use: veteran-captain
  - use: captain
  - use: colonel
  - use: great-captain

units:
  - use: pikemen
  - use: swiss-pikemen
  - use: halberds-and-crossbows
  - use: arquebusiers
  - use: crossbowmen
  - use: gendarmes
  - use: lancers
  - {use: light-horse, id: stradiots, name: Stradiots}
  - use: light-artillery
  - use: heavy-artillery
  - use: field-defences
  - use: field-fortifications

limits:
  - {id: fewest-pikemen, count: pikemen, min: 1, per_points: 1000, estimated: true}
  - {id: most-pikemen, count: pikemen, max: 8, per_points: 1000, estimated: true}
  - {id: most-swiss-pikemen, count: swiss-pikemen, max: 4, per_points: 1000, estimated: true}
  - {id: most-halberds-and-crossbows, count: halberds-and-crossbows, max: 4, per_points: 1000, estimated: true}
  - {id: most-arquebusiers, count: arquebusiers, max: 2, per_points: 1000, estimated: true}
  - {id: most-crossbowmen, count: crossbowmen, max: 4, per_points: 1000, estimated: true}
  - {id: fewest-gendarmes, count: gendarmes, min: 1, per_points: 1000, estimated: true}
  - {id: most-gendarmes, count: gendarmes, max: 4, per_points: 1000, estimated: true}
  - {id: most-lancers, count: lancers, max: 4, per_points: 1000, estimated: true}
  - {id: most-stradiots, count: stradiots, max: 2, per_points: 1000, estimated: true}
  - {id: most-light-artillery, count: light-artillery, max: 2, per_points: 1000, estimated: true}
  - {id: most-heavy-artillery, count: heavy-artillery, max: 2, per_points: 1000, estimated: true}

doctrine:
  horse: 38
  ordnance: 5
  backbone:
    - {units: [swiss-pikemen], min: 2}
    - {units: [gendarmes], min: 2}
  units_per_battalia: [2, 5]
  avoid: [field-defences, field-fortifications, 6-stands]
  battalias:
    - {name: Swiss, core: {swiss-pikemen: 1}, extras: [crossbowmen], weight: 5}
    - {name: French Foot, core: {pikemen: 1}, extras: [crossbowmen, arquebusiers, halberds-and-crossbows], weight: 7}
    - {name: Gendarmes, core: {gendarmes: 1, lancers: 1}, extras: [stradiots], weight: 4}
    - {name: Guns, core: {heavy-artillery: 1}, weight: 1}

synonyms:
  army: French, France, Valois
  units:
    swiss-pikemen: Swiss, Swiss pike, Swiss pike block
    halberds-and-crossbows: halberdiers and crossbowmen, halberdiers
    stradiots: stradioti, estradiots
