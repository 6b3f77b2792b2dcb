# yaml-language-server: $schema=../../schemas/reference.schema.json
sections:
  - id: sequence
    title: A player's turn
    rows:
      - {shown: "1", text: "Command: check both sides' battalia morale. Elite units not in combat shed disorder on their grade or more. Move on initiative, then give orders"}
      - {shown: "2", text: "Shooting, then the break tests that it causes"}
      - {shown: "3", text: "Hand-to-hand: both sides fight"}
    after:
      - As your turn ends, your units shed disorder from earlier turns, unless still in combat.

  - id: orders
    title: Orders
    text:
      - Say the order, to one unit or to a group with gaps of 6" at most. Roll 2D6 against the rating. One failure ends that commander's orders.
    rows:
      - {shown: Over, text: "the rating: no move"}
      - {id: one-move, value: 0, shown: "0–1", text: "under: one move"}
      - {id: two-moves, value: 2, shown: "{}", text: "under: two moves"}
      - {id: three-moves, value: 3, shown: "{}+", text: "under: three moves"}
      - {id: blunder, value: 12, shown: "{}", text: "A blunder. If it is the general's, nobody gives more orders"}
    after:
      - Within 6" of the enemy, a unit may instead make one move on initiative. A column, a wagon on a road or a shaken unit falling back moves once on a failure, but not on a blunder. Units fighting or supporting take no orders.
      - To one unit within 12", Follow Me gives three moves and Rally removes one casualty, never the last. He joins it. A Rally is his last order of the turn.

  - id: order-modifiers
    title: Changes to the rating
    rows:
      - {id: distance, value: -1, text: 'Each full 12", if over 12" from the commander'}
      - {id: enemy-close, value: -1, text: Enemy within 6"}
      - {id: column, value: 1, text: In column or limbered}
      - {id: road, value: 2, text: "In column or limbered, on a road"}
      - {id: worst, value: 5, shown: "{}", text: The lowest it can become}
      - {id: best, value: 10, shown: "{}", text: The highest it can become}
    after:
      - Skirmishers ignore distance.

  - id: blunders
    title: Blunders
    rows:
      - {shown: "1", text: Two moves away from the nearest enemy in sight}
      - {shown: "2", text: One move away from that enemy}
      - {shown: "3", text: One move left; may charge}
      - {shown: "4", text: One move right; may charge}
      - {shown: "5", text: One move ahead; may charge}
      - {shown: "6", text: "Charge that enemy, D3 moves"}

  - id: moves
    title: Moves
    rows:
      - {shown: '3"', text: "Medium gun by hand, one move only"}
      - {shown: '6"', text: "Foot, light guns, limbered medium guns, wagons"}
      - {shown: '9"', text: Horse and mounted dragoons}
      - {shown: '12"', text: Light horse}
      - {shown: '18"', text: Commander on foot}
      - {shown: '27"', text: Mounted commander}
    after:
      - Light guns move twice at most. Heavy guns, mortars and hedgehogs stay put. A change of formation takes a move; one a turn. Within 12" of the enemy, move only to front or rear.

  - id: terrain
    title: Terrain
    rows:
      - {shown: Woods, text: "Skirmishers and commanders only, at half pace"}
      - {shown: Rough, text: One move at most}
      - {shown: Hedge, text: 'Any obstacle costs 3"; pike blocks are disordered on a 6; guns and wagons cannot cross'}
      - {shown: House, text: One move in or out; only foot enters or assaults; pikes cannot occupy it}
    after:
      - Skirmishers and commanders ignore rough ground and obstacles.

  - id: ranges
    title: Ranges
    text:
      - Shoot at the nearest enemy to the front that the unit's leader can see and that is not in combat. Skirmishers shoot all round. You may ignore an unclear target for a clear one. A gun with no target within half range chooses freely.

  - id: shooting
    title: Shooting
    text:
      - Roll the shooting value in dice. A 1 misses; a 6 hits and disorders.
    rows:
      - {id: to-hit, value: 4, shown: "{}+", text: To hit}
      - {id: close, value: 1, text: "Close range or closing fire, with firearms or guns"}
      - {id: unsteady, value: -1, text: Shaken or disordered}
      - {id: unclear, value: -1, text: "Target unclear, skirmishing, in a building or a deployed gun"}
      - {id: close-range, value: 6, shown: '{}"', text: "Close range, for firearms and guns"}
      - {id: enfilade, value: 2, shown: "×{}", text: "Dice for firearms or guns in enfilade: into a flank, or along a column"}
      - {id: confined, value: 1, shown: "{}", text: "Die for each unit of shot in a hedgehog, or from a building's face"}
    after:
      - Columns cannot shoot. Skirmishers, mortars and guns shooting over troops never enfilade. Skirmishers, hedgehogs and guns are never enfiladed.

  - id: artillery
    title: Artillery
    text:
      - Roll the first value to 6", the second to half range, the third beyond. Two 1s put the gun out of action. The shooting modifiers apply too. A gun may shoot over troops from or to a height, if they are over 6" from it and its target.
    rows:
      - {id: to-hit, value: 5, shown: "{}+", text: To hit}
      - {id: dense, value: 1, text: Target in column or hedgehog}
      - {id: long, value: -1, text: Over half range}
      - {id: overhead, value: -1, text: Shooting over troops}
      - {id: mortar, value: 6, shown: "{}", text: 'To hit with a mortar, always; no target nearer than 6"'}

  - id: saves
    title: Saves
    text:
      - Roll the morale value or more for each hit; each failure is a casualty. A save is never better than 2+ or worse than 6+.
    rows:
      - {id: cover, value: 1, text: Cover}
      - {id: building, value: 2, text: Building or fortification}
      - {id: column, value: -1, text: In column}
      - {id: lighter-gun, value: -2, text: Hit by a light or medium gun}
      - {id: heavy-gun, value: -3, text: Hit by a heavy gun or mortar}
    after:
      - In hand-to-hand, only a unit charged where it stands has cover or a building's +2, until it loses a round.

  - id: states
    title: Shaken and disordered
    text:
      - A unit is shaken when its casualties reach its stamina. Any more are excess, and go once it has tested.
      - A disordered unit takes no orders, and uses initiative only to fall back. Shaken or disordered units cannot charge or support.

  - id: charges
    title: Charges
    text:
      - Say so in the order. Columns, hedgehogs and guns cannot charge. Skirmishers may charge skirmishers, guns, columns and units in buildings; other troops only if those are engaged, shaken or disordered. An unengaged target chooses one response.
    rows:
      - {shown: Stand, text: Any unit}
      - {shown: Fire, text: "Firearms and cannon, to the front, once a turn; hedgehogs too. Not skirmishers, warbands, columns or mounted dragoons. Chargers that it shakes take a break test"}
      - {shown: Evade, text: "One move away, unless disordered: horse charged by foot; skirmishers charged by formed troops of their own arm"}
      - {shown: Counter, text: "Horse that could itself charge may countercharge to its front. Foot so met is disordered and loses its charge bonuses"}
      - {shown: Turn, text: "Horse and blocks may turn to face the charge, unless disordered"}
      - {shown: Shelter, text: 'On a command test, foot without pikes forms a hedgehog with a pike block of its battalia within 6" that is neither disordered nor engaged'}
    after:
      - A command test is 2D6, at or under the battalia commander's rating. On a failure the unit stands, and does not fire.

  - id: melee
    title: Hand-to-hand
    text:
      - Both sides roll their hand-to-hand value in dice, then save. A 1 misses and a 6 hits.
    rows:
      - {id: to-hit, value: 4, shown: "{}+", text: To hit}
      - {id: charging, value: 1, text: Charging or countercharging}
      - {id: winning, value: 1, text: Won the last round}
      - {id: unsteady, value: -1, text: Shaken or disordered}
      - {id: skirmishing, value: -1, text: In skirmish order}
      - {id: flanked, value: -1, text: Engaged in flank or rear}
      - {id: commander, value: 1, text: "Die if joined by a commander rated 8 or more, other than a persona"}
      - {id: column, value: 1, shown: "{}", text: Die in column}
      - {id: building, value: 2, shown: "{}", text: Dice from a building's face}
    after:
      - Half the dice at most go to a flank or the rear. A hedgehog adds up its units' dice, and its pikes take the hits. Unless disordered, already engaged or in column, pikes roll double dice against charging horse, which loses its charge bonuses.

  - id: supports
    title: Supports
    text:
      - An unengaged friend within 3" supports one unit, on a flank or the rear. Columns and limbered guns cannot. Guns, skirmishers, hedgehogs, and units in buildings or engaged in flank or rear get no support.

  - id: result
    title: Who wins
    text:
      - Add these to the casualties caused this round, closing fire apart.
    rows:
      - {id: support, value: 1, text: "Each supported flank, and the rear"}
      - {id: horse-against-foot, value: 2, text: Horse against foot other than a pike block}
      - {id: pikes, value: 2, text: Pikes against horse}
      - {id: hedgehog, value: 3, text: "Hedgehog against horse, in place of the pikes' bonus"}
      - {id: building, value: 3, text: Foot holding a building}
      - {id: small-building, value: 2, text: "Foot holding a building, if small or tiny"}
    after:
      - A pike company denies horse its +2, unless disordered. In column, pikes and pike companies count as any other foot.
      - The loser takes a break test. In a draw, shaken units take one, and unshaken horse retires.
      - A winner left alone may stay, change formation or fall back. If it charged this round and is not disordered, it may sweep on one move. Unshaken horse may make that a charge, once a turn; its target can only stand.

  - id: break-test
    title: Break tests
    text:
      - Roll 2D6. Test as shot at for excess casualties from shooting. Test as fighting when shaken by closing fire, beaten, or shaken in a draw, and when horse or foot that the unit could support breaks.
    rows:
      - {id: excess, value: -1, text: Each excess casualty}
      - {id: disordered, value: -1, text: Disordered}
      - {id: artillery, value: -1, text: "A casualty from artillery this turn, if testing for fire"}

  - id: break-results
    title: Break test results
    columns:
      - Score
      - {id: shot-at, text: Shot at}
      - {id: gun-shot-at, text: "Gun, shot\u00a0at"}
      - {id: foot-fighting, text: "Foot, fighting"}
      - {id: horse-fighting, text: "Horse, fighting"}
    rows:
      - id: lowest
        value: 4
        shown: "To {}"
        cells:
          - {id: breaks, text: Breaks}
          - {id: breaks, text: Breaks}
          - {id: breaks, text: Breaks}
          - {id: breaks, text: Breaks}
      - id: low
        value: 5
        shown: "{}"
        cells:
          - {id: retires, text: Retires†}
          - {id: breaks, text: Breaks}
          - {id: retires, text: Retires†}
          - {id: retires, text: Retires†}
      - id: middling
        value: 6
        shown: "{}"
        cells:
          - {id: holds, text: Holds}
          - {id: breaks, text: Breaks}
          - {id: retires, text: Retires†}
          - {id: retires, text: Retires†}
      - id: high
        value: 7
        shown: "{}+"
        cells:
          - {id: holds, text: Holds}
          - {id: holds, text: Holds}
          - {id: holds, text: Holds}
          - {id: retires, text: Retires}
    after:
      - To retire is one move back; † also disorders, as does needing a second move. A unit that cannot get clear in two, or leaves the table, breaks. Hedgehogs and units in buildings hold where others retire. A gun in combat breaks whatever it rolls.

  - id: army-morale
    title: Battalia and army morale
    text:
      - A battalia breaks if either side's turn starts with more than half its horse and foot destroyed, off the table or shaken. Guns count only if they are most of it.
      - Its unshaken units' morale drops to 6+ for good. None can be rallied once shaken, or return to the table. Disorder stays, unless Elite or another rule sheds it. Shaken units within 12" of the enemy must retire, unless fighting, in a hedgehog or holding defences.
      - The army breaks when half its battalias have.
      - A commander who has joined a unit falls if it is destroyed, or on a 6 rolled for each casualty that it takes while shaken. His deputy is rated one lower, but 5 at least.
