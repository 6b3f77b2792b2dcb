# yaml-language-server: $schema=../../../schemas/army.schema.json
id: rc-swedish
name: Swedes of Gustavus Adolphus
system: renaissance-commander
period: Thirty Years War
note: A starter list of the project's own making, since the rules come without lists.
colours_like: [tyw-swedish]

commanders:
  - use: general
  - use: great-general
  - use: veteran-captain
  - use: captain
  - use: colonel
  - use: great-captain

units:
  - use: swedish-foot
  - use: pike-and-shot
  - use: musketeers
  - use: gallopers
  - use: trotters
  - use: dragoons
  - use: light-artillery
  - use: heavy-artillery
  - use: field-defences
  - use: field-fortifications

limits:
  - {id: fewest-swedish-foot, count: swedish-foot, min: 2, per_points: 1000, estimated: true}
  - {id: most-swedish-foot, count: swedish-foot, max: 8, per_points: 1000, estimated: true}
  - {id: most-pike-and-shot, count: pike-and-shot, max: 4, per_points: 1000, estimated: true}
  - {id: most-musketeers, count: musketeers, max: 4, per_points: 1000, estimated: true}
  - {id: most-gallopers, count: gallopers, max: 6, per_points: 1000, estimated: true}
  - {id: most-trotters, count: trotters, max: 4, per_points: 1000, estimated: true}
  - {id: most-dragoons, count: dragoons, max: 2, per_points: 1000, estimated: true}
  - {id: most-light-artillery, count: light-artillery, max: 2, per_points: 1000, estimated: true}
  - {id: most-heavy-artillery, count: heavy-artillery, max: 2, per_points: 1000, estimated: true}

doctrine:
  horse: 40
  ordnance: 5
  backbone:
    - {units: [swedish-foot], min: 4}
    - {units: [gallopers], min: 2}
  units_per_battalia: [2, 5]
  avoid: [field-defences, field-fortifications, 6-stands]
  battalias:
    - {name: Swedish Foot, core: {swedish-foot: 1}, extras: [musketeers], weight: 8}
    - {name: Allied Foot, core: {pike-and-shot: 1}, extras: [musketeers], weight: 4}
    - {name: Swedish Horse, core: {gallopers: 1}, extras: [dragoons], weight: 4}
    - {name: Allied Horse, core: {trotters: 1}, extras: [dragoons], weight: 2}
    - {name: Guns, core: {heavy-artillery: 1}, weight: 1}

synonyms:
  army: Swedes, Swedish, Sweden
  units:
    swedish-foot: Swedish infantry
    gallopers: galloping horse
