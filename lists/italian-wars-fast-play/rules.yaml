# yaml-language-server: $schema=../../schemas/rules.schema.json
id: italian-wars-fast-play
name: Italian Wars fast play
aliases: [Fast Play, IWFP, Fast Play Italian Wars]
credit: Italian Wars fast play follows the magazine article “Renaissance Battles and Rules to fight them”.
usual_points: 350
words: {battalia: command, battalias: commands}

estimates:
  unmarked: [points, move, range, front, flank, special, hits]
  words: Points and most stats

commands:
  foot: {leads: [foot, ordnance], singular: foot unit or gun, plural: foot units or guns}
  horse: {leads: [horse], singular: horse unit, plural: horse units}

stats:
  - {id: front, name: Front factor, short: Front}
  - {id: flank, name: Flank factor, short: Flank}
  - {id: special, name: Special factor, short: Special}
  - {id: defence, name: Defence dice, short: Defence}
  - {id: hits, name: Hits to break, short: Hits}

types:
  - {id: heavy-cavalry, name: Heavy cavalry, move: 9, estimated: true}
  - {id: skirmish-cavalry, name: Skirmish cavalry, move: 12, flag: none, traits: [skirmish], estimated: true}
  - {id: pike-block, name: Pike block, move: 6, estimated: true}
  - {id: tercio, name: Tercio, move: 6, estimated: true}
  - {id: formed-foot, name: Formed foot, move: 6, estimated: true}
  - {id: skirmish-infantry, name: Skirmish infantry, move: 6, flag: none, traits: [skirmish], estimated: true}
  - {id: light-artillery, name: Light artillery, move: 6, estimated: true}
  - {id: medium-artillery, name: Medium artillery, move: 3, estimated: true}
  - {id: heavy-artillery, name: Heavy artillery, move: 0, estimated: true}

weapons:
  - {id: lance, name: Lance, emblem: lance}
  - {id: pike, name: Pike, traits: [pike], emblem: pike}
  - {id: halberd, name: Halberd, traits: [polearm], emblem: halberd}
  - {id: two-handed-sword, name: Two-handed sword, emblem: sword}
  - {id: sword-and-buckler, name: Sword and buckler, emblem: shield}
  - {id: javelins, name: Javelins, range: 6, traits: [falls-off], emblem: javelin, estimated: true}
  - {id: pistols, name: Pistols, range: 6, emblem: pistols, estimated: true}
  - {id: arquebus, name: Arquebus, range: 12, emblem: musket, estimated: true}
  - {id: crossbow, name: Crossbow, range: 18, traits: [falls-off], emblem: crossbow, estimated: true}
  - {id: longbow, name: Longbow, range: 18, traits: [falls-off], emblem: bow, estimated: true}
  - {id: light-gun, name: Light gun, range: 24, traits: [falls-off, light], emblem: gun, estimated: true}
  - {id: medium-gun, name: Medium gun, range: 36, traits: [falls-off], emblem: gun, estimated: true}
  - {id: heavy-gun, name: Heavy gun, range: 48, traits: [falls-off, heavy], emblem: gun, estimated: true}

rules:
  - id: key
    name: Key
    summary: Worth 1 key point.
    effect: {key_halves: 2}
  - id: half-key
    name: Half-Key
    summary: Worth half a key point.
    effect: {key_halves: 1}
  # A special rule has no `estimated`, so these two carry the star in their names.
  - id: estimated-key
    name: Key*
    summary: Worth 1 key point, by estimate.
    effect: {key_halves: 2}
  - id: estimated-half-key
    name: Half-Key*
    summary: Worth half a key point, by estimate.
    effect: {key_halves: 1}
  - id: battery
    name: Battery
    summary: May pair with one other French gun; the two may then fire at the same target.
    effect: {battery: 1}
    cost: {flat: 2}
  - id: pike-breakers
    name: Pike Breakers
    summary: Charging pikes or a tercio, it breaks them if it wins the first round.
    effect: {breaks_pikes: 1}
    cost: {flat: 4}

readings:
  - about: The missing tables
    note: The article's unit sheet and its move, range and break tables are not in its text. Every starred figure is the project's estimate, as is the choice of units for each list, and of weapons where the article names none.
  - about: Doubling
    note: A melee score of twice the loser's or more inflicts three hits, as the rule says. Its example claims that any better roll by the Reiters costs one hit, but 12 is also double 6. Fire never doubles, as the gun example shows.
  - about: Ties
    note: A tied roll, in firing or melee, does nothing. A tied first round still uses up a charge's advantage.
  - about: Guns at long range
    note: The guns that lose 1 beyond half range are artillery. Arquebuses and pistols lose nothing. Canister reaches to a quarter of the range, inclusive.
  - about: Reloading
    note: A gun that fails to reload tries again each turn.
  - about: Batteries
    note: Each gun of a French battery is still a unit, with its own shot and reload roll. Any two French guns may pair. Other troops may share a target freely.
  - about: Heavy cavalry
    note: The example gives heavy cavalry three hits. Gendarmes and Lancers are taken to be heavy cavalry, as the Reiters are.
  - about: Skirmish cavalry
    note: Stradiots and other light horse are taken to be skirmishers. They defend with two dice, count as cavalry when they charge, and as skirmishers when charged.
  - about: Flank, rear and broken ground
    note: A unit struck in flank or rear uses its flank factor for the whole melee. In broken ground both sides use the special factor; a flanked unit there uses the lower of the two.
  - about: Advantage
    note: Only the charger can have it. The factor of 3+ or 5+ is the one that it fights with, before disorder. A tercio is pike-armed, and the Blood-Flag has no polearms. Artillery never charges.
  - about: Generals
    note: Any commander may attach himself. He is diced for after each round that his unit loses, and if his death leaves it at its break point, it breaks. His death counts as half a key point lost. He is no help against fire.
  - about: The break total
    note: The agreed share of the key total rounds up to the next half point. Only armies break; the example's "command break total" is read as the army's.
  - about: Small commands
    note: Six to twelve units binds a command as it is mustered. Losses may take its number to zero or below.
  - about: Disorder and the turn
    note: The article gives no turn sequence and no way out of disorder. The reference sheet offers both, starred.
  - about: A charge from a distance
    note: A charge is an ordinary move. The unit is given one of its command's moves, and the spare one if there is one.
