# yaml-language-server: $schema=../../../schemas/army.schema.json
id: rc-spanish
name: Habsburg Spanish
system: renaissance-commander
period: Italian Wars
note: A starter list of the project's own making, since the rules come without lists.
colours_like: [italian-wars-imperialist]

commanders:
  - use: general
  - use: great-general
  - use: veteran-captain
  - use: captain
  - use: colonel
  - use: great-captain

units:
  - use: colunela
  - use: landsknechts
  - use: arquebusiers
  - use: skirmishing-shot
  - use: gendarmes
  - use: lancers
  - {use: light-horse, id: jinetes, name: Jinetes}
  - use: mounted-arquebusiers
  - use: light-artillery
  - use: heavy-artillery
  - use: field-defences
  - use: field-fortifications

limits:
  - {id: fewest-colunela, count: colunela, min: 2, per_points: 1000, estimated: true}
  - {id: most-colunela, count: colunela, max: 8, per_points: 1000, estimated: true}
  - {id: most-landsknechts, count: landsknechts, max: 4, per_points: 1000, estimated: true}
  - {id: most-arquebusiers, count: arquebusiers, max: 4, per_points: 1000, estimated: true}
  - {id: most-skirmishing-shot, count: skirmishing-shot, max: 2, per_points: 1000, estimated: true}
  - {id: most-gendarmes, count: gendarmes, max: 2, per_points: 1000, estimated: true}
  - {id: most-lancers, count: lancers, max: 4, per_points: 1000, estimated: true}
  - {id: most-jinetes, count: jinetes, max: 4, per_points: 1000, estimated: true}
  - {id: most-mounted-arquebusiers, count: mounted-arquebusiers, max: 2, per_points: 1000, estimated: true}
  - {id: most-light-artillery, count: light-artillery, max: 2, per_points: 1000, estimated: true}
  - {id: most-heavy-artillery, count: heavy-artillery, max: 2, per_points: 1000, estimated: true}

doctrine:
  horse: 27
  ordnance: 5
  backbone:
    - {units: [colunela], min: 4}
    - {units: [lancers], min: 2}
    - {units: [jinetes], min: 1}
  auxiliaries:
    - {units: [jinetes], max: 3}
  units_per_battalia: [2, 5]
  avoid: [field-defences, field-fortifications, 6-stands]
  battalias:
    - {name: Spanish Foot, core: {colunela: 1}, extras: [arquebusiers, skirmishing-shot], weight: 8}
    - {name: Landsknechts, core: {landsknechts: 1}, extras: [arquebusiers], weight: 5}
    - {name: Horse, core: {lancers: 1}, extras: [gendarmes, jinetes], weight: 4}
    - {name: Light Horse, core: {jinetes: 1}, extras: [mounted-arquebusiers], weight: 2}
    - {name: Guns, core: {heavy-artillery: 1}, weight: 1}

synonyms:
  army: Spanish, Spain, Spaniards
  units:
    colunela: coronelia, colunella
    landsknechts: Landsknecht pike, Landsknecht pikemen, pike, pikemen, pike block
    jinetes: genitors, ginetes
    mounted-arquebusiers: mounted shot
