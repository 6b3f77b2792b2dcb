# yaml-language-server: $schema=../../schemas/rules.schema.json
id: thirty-years-war
name: Thirty Years War notes
aliases: [TYW Notes, 30YW Notes, 30 Years War Notes]
credit: From an article on gaming the Thirty Years War.
usual_points: 450
words: {battalia: brigade, battalias: brigades, model: base, models: bases}
models_stat: [pike, shot, troopers]

estimates:
  unmarked: [points, fire, officers]
  words: Points, fire dice and most officers

commands:
  foot: {leads: [foot, ordnance], singular: foot unit or gun, plural: foot units or guns}
  horse: {leads: [horse], singular: horse unit, plural: horse units}

stats:
  - {id: pike, name: Pike bases, short: Pike}
  - {id: shot, name: Shot bases, short: Shot}
  - {id: troopers, name: Trooper bases, short: Horse}
  - {id: officers, name: Officers, short: Officer}
  - {id: melee, name: Melee value, short: Melee}
  - {id: fire, name: Fire dice, short: Fire}

types:
  - {id: mixed-infantry, name: Pike and shot, move: 4, rules: [mixed]}
  - {id: pikes, name: Pikes alone, move: 4, rules: [pikes], estimated: true}
  - {id: musketeers, name: Shot alone, move: 4, flag: none, rules: [unguarded]}
  - {id: arquebusiers, name: Light shot alone, move: 5, flag: none, rules: [unguarded]}
  - {id: skirmishers, name: Skirmishers, move: 8, flag: none, traits: [skirmishing], rules: [skirmishers]}
  - {id: heavy-horse, name: Heavy horse, move: 10, traits: [heavy]}
  - {id: medium-horse, name: Medium horse, move: 10, rules: [brittle]}
  - {id: light-horse, name: Light horse, move: 10, traits: [light], rules: [brittle, elusive]}
  - {id: dragoons, name: Dragoons, move: 10, flag: guidon, rules: [dragoons, unguarded]}
  - {id: lance-dragoons, name: Dragoons with lances, move: 10, flag: guidon, rules: [dragoons, lances-in-front, mixed]}
  - {id: company, name: Company, move: 4, rules: [mixed]}
  - {id: light-artillery, name: Light artillery, move: 4, traits: [gun], rules: [manhandled, unguarded], estimated: true}
  - {id: heavy-artillery, name: Heavy artillery, move: 2, traits: [gun], rules: [manhandled, unguarded], estimated: true}

weapons:
  - {id: pike, name: Pike, emblem: pike}
  - {id: sword, name: Sword, emblem: sword}
  - {id: lance, name: Lance, rules: [lancers], emblem: lance}
  - {id: pistols, name: Pistols, range: 5, rules: [pistol-volley], emblem: pistols}
  - {id: mounted-arquebus, name: Mounted arquebus, range: 10, emblem: musket}
  - {id: arquebus, name: Arquebus, range: 10, emblem: musket}
  - {id: musket, name: Musket, range: 20, emblem: musket}
  - {id: light-piece, name: Light piece, range: 30, emblem: gun, estimated: true}
  - {id: heavy-piece, name: Heavy piece, range: 45, emblem: gun, estimated: true}

rules:
  - id: mixed
    name: Mixed
    summary: Charged from the front, it fires. Any 6 stops the charge, and that hit falls on an officer.
    no_bearing: The bases carry it, given one of pike to two of shot.
  - id: pikes
    name: Pike Charge
    summary: Charges foot 8", at +1 a base. Meets horse at its formed move, with no impetus.
    no_bearing: The bases carry it.
  - id: unguarded
    name: Unguarded
    summary: If horse attacks it, it loses a figure and routs. Beaten by foot, it routs unless the dice match.
    no_bearing: The bases carry it.
  - id: skirmishers
    name: Skirmishers
    summary: Each hit needs a further 4+ (an estimate). Never charges. Any formed attacker kills a figure and routs it.
    no_bearing: The troop type carries it.
  - id: brittle
    name: Quick to Rout
    summary: When beaten, it routs unless the two dice match.
    no_bearing: The troop type carries it.
  - id: elusive
    name: Elusive
    summary: Attacked by pikes, it may fire and run for a turn unharmed, then rallies for a turn in disorder.
    no_bearing: The troop type carries it; say when it evades.
  - id: dragoons
    name: Dragoons
    summary: Rides to its place, then fires and fights on foot. Never charges mounted.
    no_bearing: The bases carry it.
  - id: lances-in-front
    name: Lances in Front
    summary: A base of lances counts as pikes (an estimate).
    no_bearing: The bases carry it.
  - id: thin-volley
    name: Thin Volley
    summary: Its muskets are one base deep, so each hit needs a further 4+ (an estimate).
    effect: {thin: 1}
  - id: manhandled
    name: Manhandled
    summary: Moves or fires in a turn, and never charges. Its crew fight as shot (an estimate).
    no_bearing: The troop type carries it.
  - id: lancers
    name: Lancers
    summary: Charges 15", at +2 a base. Then reforms for two turns, at three quarters of its value.
    effect: {gallops: 1}
  - id: pistol-volley
    name: Pistol Volley
    summary: At contact, a die a base. Any 6 disorders the enemy and cancels its impetus, unless it is foot of over 8 bases.
    no_bearing: The weapon carries it.

readings:
  - about: Bases and officers
    note: >-
      A base is four figures, and officers are extra, so the usual foot unit is 40 figures and the horse unit 10. Melee
      values are for each figure. Units of other sizes have one officer a base, as those two do.
  - about: One pike to two shot
    note: >-
      The ratio is given as the condition for stopping a charge. Every listed mix meets it. A unit in a list of your own
      that does not is treated as shot alone.
  - about: Fire
    note: >-
      The notes give scores to hit, but neither the dice nor the effect. A base rolls one die, but muskets need two bases
      for a die, since they fire two deep at half the arquebus's rate. A hit removes a figure. Skirmishers roll twice the
      dice, and their reduced effect is taken as a further 4+ for each hit. Cover does nothing.
  - about: The melee dice
    note: >-
      As printed, a side multiplies its whole value by the total of 3 dice for each 4 bases of foot or 2 of horse, so size
      counts twice; the 3 may be a misprint. Odd bases roll in proportion, rounded up. A value is never under 1. A tie
      does nothing, and is fought again without impetus. The two dice that follow are read by their difference.
  - about: Several units in one melee
    note: >-
      A side adds its units' values and their dice, and one difference serves for the whole melee. The odds pair units
      off in the order named. A unit's fire, and the losses that it causes, fall on the first of its enemies. A stopped,
      evading or overrun unit takes no part, nor does one left with no enemy.
  - about: Fire at contact
    note: >-
      Both sides fire together, and hits come off before the melee. Pistols hit on 4+ there. The volley's 2 points a base
      is the penalty for disorder, not a second one. A stopped charge brings no melee. A unit struck in flank or rear
      does not fire, nor does one that routs without a fight. Chargers fire only pistols.
  - about: Losses
    note: >-
      Killed and wounded are both removed, from the rank and file, pike and shot in proportion. Each takes an average
      figure's value with it, and every fourth takes a base. A unit is gone with its last base.
  - about: Beaten pikes
    note: >-
      At a difference of 1 the text names only infantry as killing a figure; horse is taken to kill one too, there and
      above. The 2 killed by foot at a difference of 0 stands. Differences of 4 and 5 wound 4 and 5. Wounds are for each
      pair of victors, and a lone or odd victor counts as a pair.
  - about: Beaten horse and shot
    note: >-
      The word Infantry in the heavy cavalry's rows is taken as a stray, and shaken as disorder. Cuirassiers are heavy,
      lancers and mounted arquebusiers medium, and Croats light. Stronger in points means in melee value.
  - about: Pikes charging
    note: >-
      That pikemen may "change" only when alone against infantry is read as "charge". Mixed units keep the table's 6"
      charge, with no impetus. Woods, buildings and fences cost pikes an unstated amount, taken as that of disorder.
  - about: A charge from a distance
    note: >-
      It reaches as far as the movement tables' charge, with no roll. Horse that has none trots, any horse that is allowed
      to gallop goes 15", and dragoons charge on foot.
  - about: The movement table
    note: >-
      The arquebusiers' row has a figure too many. It is read as 8" skirmishing, 5" formed and 8" routed. Pikes alone
      have no row, and move as mixed foot but for their 8" charge. The very light horse that gallops 20" is the Croats.
  - about: Guns
    note: >-
      The table of losses is said to cover artillery, but has no rows for it, so a crew suffers as shot does, and horse
      overruns it. All else is the project's estimate: the two sizes, a crew of one base and an officer, and their moves,
      ranges and dice.
  - about: Dragoons
    note: >-
      Some had a trooper with a lance to form the front rank on foot. That is taken as one base of lances, counting as
      pikes, before the two of shot, which is enough to stop a charge. Armoured dragoons are mounted arquebusiers, as the
      notes say. Croats who dismount are bought as dragoons. Mounted pursuit by dragoons has no figures, and is left out.
  - about: Companies
    note: >-
      The company of two officers, four pikemen and four shot is a unit of its own. Its muskets' reduced fire is taken as
      one die with the skirmishers' further 4+; arquebuses need no depth, and fire in full. It is another way to model the
      same foot, so a brigade has companies or regiments, not both.
  - about: What the notes lack
    note: >-
      There are no points, lists, turn sequence, orders, rallying rules or army morale, so commanders do nothing in play.
      Prices, limits and the break point are estimates. Polish lancers are said to need rules that are not given, and
      sword-and-buckler men and halberdiers to have gone, so the lists have none.
  - about: A game in progress
    note: Disorder lasts to the end of the unit's own next turn, and reforming to the end of the one after. A routed unit counts as lost for as long as it is marked so.
