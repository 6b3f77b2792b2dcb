# yaml-language-server: $schema=../../../schemas/army.schema.json
id: rc-league
name: Catholic League
system: renaissance-commander
period: Thirty Years War
note: A starter list of the project's own making, since the rules come without lists.
colours_like: [tyw-imperial]

commanders:
  - use: general
  - use: great-general
  - use: veteran-captain
  - use: captain
  - use: colonel
  - use: great-captain

units:
  - use: pike-and-shot
  - use: tercio
  - use: musketeers
  - use: cuirassiers
  - use: reiters
  - use: pistol-lancers
  - {use: mounted-arquebusiers, id: croats, name: Croats}
  - use: dragoons
  - use: light-artillery
  - use: heavy-artillery
  - use: field-defences
  - use: field-fortifications

limits:
  - {id: fewest-pike-and-shot, count: pike-and-shot, min: 2, per_points: 1000, estimated: true}
  - {id: most-pike-and-shot, count: pike-and-shot, max: 8, per_points: 1000, estimated: true}
  - {id: most-tercio, count: tercio, max: 2, per_points: 1000, estimated: true}
  - {id: most-musketeers, count: musketeers, max: 4, per_points: 1000, estimated: true}
  - {id: most-cuirassiers, count: cuirassiers, max: 4, per_points: 1000, estimated: true}
  - {id: most-reiters, count: reiters, max: 4, per_points: 1000, estimated: true}
  - {id: most-pistol-lancers, count: pistol-lancers, max: 2, per_points: 1000, estimated: true}
  - {id: most-croats, count: croats, max: 4, per_points: 1000, estimated: true}
  - {id: most-dragoons, count: dragoons, max: 2, per_points: 1000, estimated: true}
  - {id: most-light-artillery, count: light-artillery, max: 2, per_points: 1000, estimated: true}
  - {id: most-heavy-artillery, count: heavy-artillery, max: 2, per_points: 1000, estimated: true}

doctrine:
  horse: 38
  ordnance: 5
  backbone:
    - {units: [tercio], min: 1}
    - {units: [cuirassiers], min: 1}
    - {units: [cuirassiers, reiters, pistol-lancers, croats, dragoons], min: 3}
  auxiliaries:
    - {units: [croats], max: 2}
  units_per_battalia: [2, 5]
  avoid: [field-defences, field-fortifications, 6-stands]
  battalias:
    - {name: Foot, core: {pike-and-shot: 1}, extras: [musketeers], weight: 8}
    - {name: Tercios, core: {tercio: 1}, extras: [musketeers], weight: 5}
    - {name: Horse, core: {cuirassiers: 1, reiters: 1}, extras: [pistol-lancers, croats, dragoons], weight: 20}
    - {name: Light Horse, core: {croats: 1}, extras: [dragoons], weight: 2}
    - {name: Guns, core: {heavy-artillery: 1}, weight: 1}

synonyms:
  army: League, Catholics, Bavarians, Tilly's army
  units:
    pistol-lancers: lancers
    croats: Croat horse, Croat cavalry, Croat light horse, crabats
