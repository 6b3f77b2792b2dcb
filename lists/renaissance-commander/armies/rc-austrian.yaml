# yaml-language-server: $schema=../../../schemas/army.schema.json
id: rc-austrian
name: Austrians of the Turkish Wars
system: renaissance-commander
period: Eastern Europe
note: A starter list of the project's own making, since the rules come without lists.
colours_like: [grand-alliance]

commanders:
  - use: general
  - use: great-general
  - use: veteran-captain
  - use: captain
  - use: colonel
  - use: great-captain

units:
  - use: plug-bayonet-foot
  - use: socket-bayonet-foot
  - use: skirmishing-shot
  - use: cuirassiers
  - use: trotters
  - {use: mounted-arquebusiers, id: hussars, name: Hussars}
  - use: dragoons
  - use: light-artillery
  - use: heavy-artillery
  - use: field-defences
  - use: field-fortifications

limits:
  - {id: fewest-plug-bayonet-foot, count: plug-bayonet-foot, min: 2, per_points: 1000, estimated: true}
  - {id: most-plug-bayonet-foot, count: plug-bayonet-foot, max: 8, per_points: 1000, estimated: true}
  - {id: most-socket-bayonet-foot, count: socket-bayonet-foot, max: 4, per_points: 1000, estimated: true}
  - {id: most-skirmishing-shot, count: skirmishing-shot, max: 2, per_points: 1000, estimated: true}
  - {id: most-cuirassiers, count: cuirassiers, max: 4, per_points: 1000, estimated: true}
  - {id: most-trotters, count: trotters, max: 4, per_points: 1000, estimated: true}
  - {id: most-hussars, count: hussars, max: 4, per_points: 1000, estimated: true}
  - {id: most-dragoons, count: dragoons, max: 2, per_points: 1000, estimated: true}
  - {id: most-light-artillery, count: light-artillery, max: 2, per_points: 1000, estimated: true}
  - {id: most-heavy-artillery, count: heavy-artillery, max: 2, per_points: 1000, estimated: true}

doctrine:
  horse: 35
  ordnance: 5
  backbone:
    - {units: [plug-bayonet-foot, socket-bayonet-foot], min: 4}
    - {units: [cuirassiers], min: 1}
    - {units: [cuirassiers, trotters, hussars, dragoons], min: 3}
  auxiliaries:
    - {units: [hussars], max: 2}
  units_per_battalia: [2, 5]
  avoid: [field-defences, field-fortifications, 6-stands]
  battalias:
    - {name: Foot, core: {plug-bayonet-foot: 1}, extras: [skirmishing-shot], weight: 8}
    - {name: Veteran Foot, core: {socket-bayonet-foot: 1}, weight: 4}
    - {name: Horse, core: {cuirassiers: 1, trotters: 1}, extras: [hussars, dragoons], weight: 20}
    - {name: Hussars, core: {hussars: 1}, extras: [dragoons], weight: 2}
    - {name: Guns, core: {heavy-artillery: 1}, weight: 1}

synonyms:
  army: Austrians, Austria
  units:
    plug-bayonet-foot: plug bayonets, plug bayonet infantry
    socket-bayonet-foot: socket bayonets, socket bayonet infantry
    hussars: hussar horse
