# yaml-language-server: $schema=../../schemas/reference.schema.json
# The odds quote a row as its figure and then its text, so each says what it changes.
sections:
  - id: sequence
    title: A player's turn
    rows:
      - {shown: "1", text: "Command: check both sides' battalia morale; Elite units not in combat roll to shed disorder; initiative moves; then orders, one commander at a time"}
      - {shown: "2", text: "Shooting, then the break tests that it causes"}
      - {shown: "3", text: "Hand-to-hand: both sides fight, in the order you choose"}

  - id: orders
    title: Orders
    text:
      - Say the order aloud, then roll 2D6 against the commander's rating. A unit gets one order a turn, from its own commander or the general. If the order fails, the unit stays put and that commander gives no more orders this turn.
    rows:
      - {shown: Fail, text: "The roll is above the rating"}
      - {id: one-move, value: 0, shown: 1 move, text: "The roll equals the rating, or is 1 below it"}
      - {id: two-moves, value: 2, shown: 2 moves, text: The roll is 2 below the rating}
      - {id: three-moves, value: 3, shown: 3 moves, text: The roll is 3 or more below the rating}
      - {id: blunder, value: 12, shown: Blunder, text: "A double 6: roll on the blunder table. A general's blunder ends all orders this turn"}
    notes:
      - name: Group orders
        text: Units of one battalia may share an order if they start and end with gaps of 6" at most. Measure to the farthest. A charge order moves only those that can reach the enemy.
      - name: Initiative
        text: A unit that starts within 6" of an enemy unit may make one move, even a charge, with no roll, before any orders. It then takes no order.
      - name: Free move
        text: If its order fails, but not on a blunder, any column, or a wagon on a road, still moves once. So may a shaken unit, even with no order, straight away from the nearest enemy. Never if disordered.
      - name: Engaged units
        text: A unit that is fighting or supporting takes no orders, has no initiative and cannot shoot.
      - name: Follow Me
        text: An order to one unit within 12". On any pass the commander joins it, and they make up to three moves, unannounced.
      - name: Rally
        text: An order to one unit within 12" that has 2 or more casualties. The commander joins it and removes one, so it is no longer shaken; neither moves again. Pass or fail, it is his last order. If Rally or Follow Me fails, neither moves at all.

  - id: order-modifiers
    title: Changes to the rating
    rows:
      - {id: distance, value: -1, text: 'to the rating for each full 12" from the commander, if over 12" away, unless skirmishing'}
      - {id: enemy-close, value: -1, text: 'to the rating with an enemy within 6" of the unit'}
      - {id: column, value: 1, text: "to the rating if in column or limbered"}
      - {id: road, value: 2, text: "to the rating, not +1, if in column or limbered on a road"}
      - {id: worst, value: 5, shown: "{}", text: is the lowest that a rating can become}
      - {id: best, value: 10, shown: "{}", text: is the highest that a rating can become}

  - id: blunders
    title: 'Blunders: roll a D6'
    rows:
      - {shown: "1", text: Two moves away from the nearest enemy in sight}
      - {shown: "2", text: One move away from the nearest enemy in sight}
      - {shown: "3", text: "One move to the unit's left; it may charge"}
      - {shown: "4", text: "One move to the unit's right; it may charge"}
      - {shown: "5", text: "One move forward; the unit may charge"}
      - {shown: "6", text: "Charge the nearest enemy in sight, with D3 moves"}

  - id: states
    title: Shaken and disordered
    notes:
      - name: Shaken
        text: Its casualties have reached its stamina, and it cannot charge, countercharge or support. Any excess over its stamina is removed once it has tested.
      - name: Disordered
        text: The unit takes no orders, not even Rally, and uses initiative only to move straight away from the enemy. It cannot charge, countercharge, evade, turn to face or support. It recovers at the end of its own next turn, but never while in combat.

  - id: moves
    title: Length of one move
    rows:
      - {shown: '3"', text: "Medium gun by hand, once a turn"}
      - {shown: '6"', text: "Foot, wagons and limbered guns. A light gun by hand, twice a turn at most"}
      - {shown: '9"', text: Horse and mounted dragoons}
      - {shown: '12"', text: Light horse}
      - {shown: '18"', text: "Commander on foot, once his orders are given"}
      - {shown: '27"', text: "Mounted commander, once his orders are given"}
      - {shown: '0"', text: "Heavy guns, mortars and hedgehogs never move"}
    notes:
      - name: Near the enemy
        text: Within 12" of the enemy, a unit moves only inside its front or rear quarter.
      - name: Quarters
        rank: 26
        text: Lines at 45° from a unit's corners mark off its front, flank and rear quarters.
      - name: Formation
        text: A change takes a move, and is allowed once a turn. Skirmishers open or close ranks as part of a move, but not of a charge.
      - name: Through friends
        rank: 2
        text: Allowed if the unit ends wholly clear of them; through friends in combat, only to join that fight. If pikes or heavy horse pass through a disordered unit, or a disordered or retiring unit passes through them, a D6 roll of 6 disorders them.
      - name: Limbering
        text: Only medium guns limber. To limber takes a whole move, and to unlimber another. Only a light gun may move and shoot in one turn.
      - name: Leaving the table
        rank: 7
        text: A unit that retires or evades off it, or leaves it shaken or from a broken battalia, is lost. Any other may take an order to return at the same spot, 6" at most on its first move.
      - name: Warbands
        rank: 30
        text: They skirmish only to enter terrain that demands it, and must re-form on leaving it, or on leaving a road in column.

  - id: terrain
    title: Terrain
    notes:
      - name: Woods
        text: Only skirmishers and commanders enter, at half pace. Sight reaches only the edge.
      - name: Rough ground
        text: A unit in it or entering it makes one move at most, unless skirmishing.
      - name: Obstacles
        text: A hedge, wall or stream costs all but skirmishers 3" to cross, in a charge too. It disorders a pike block on a D6 roll of 6. Guns and wagons cannot cross.
      - name: Buildings
        text: One move to enter or leave. Each holds a gun and a unit of foot, but no pikes. Only foot may charge a building.

  - id: ranges
    title: Ranges and targets
    text:
      - Measure from the unit's leader. Shoot at the nearest enemy that he can see in the front quarter, never at a commander or into a combat. All units block sight.
    notes:
      - name: Unclear targets
        rank: 9
        text: Skirmishers, deployed guns, units in buildings, and any unit less than half in sight, less than half in your front quarter, or seen through a gap narrower than your unit. You may pass over one for the nearest clear target. No shooting through a gap under 3".
      - name: Skirmishers' fire
        text: They shoot all round, from any model, and may split their dice.

  - id: shooting
    title: Shooting
    text:
      - Roll dice equal to the shooting value. A 1 always misses. A 6 always hits, and disorders the target even if it saves. Columns cannot shoot.
    rows:
      - {id: to-hit, value: 4, shown: "{}+", text: to hit with anything but artillery}
      - {id: close, value: 1, text: to hit with firearms or guns at close range or in closing fire}
      - {id: unsteady, value: -1, text: to hit if the shooter is shaken or disordered}
      - {id: unclear, value: -1, text: "to hit an unclear target, such as skirmishers, a deployed gun, a unit in a building or one charging two at once"}
      - {id: close-range, value: 6, shown: '{}"', text: or less is close range for shooting}
      - {id: enfilade, value: 2, shown: "×{}", text: "dice for firearms or guns in enfilade: square into a flank, or along a column"}
      - {id: confined, value: 1, shown: "{}", text: "die only from each unit of shot in a hedgehog, or from each face of a building"}
    notes:
      - name: No enfilade
        text: Skirmishers, mortars and guns shooting over troops cannot enfilade. Skirmishers, hedgehogs and guns cannot be enfiladed.
      - name: Traversing fire
        rank: 1
        text: In the enemy's turn, a unit may shoot at an enemy that crosses half or more of its frontage within 12" and within range. It may do so once a turn, and then gives no closing fire.

  - id: artillery
    title: Artillery
    defines: [light-gun, medium-gun, heavy-gun, mortar]
    text:
      - A gun's shooting value of 3-2-1 is 3 dice up to 6", 2 up to half range and 1 beyond. It shoots within 45° of its barrel. It must take the nearest target within half range; if there is none, any. The shooting modifiers apply too.
    rows:
      - {id: to-hit, value: 5, shown: "{}+", text: to hit with a cannon}
      - {id: dense, value: 1, text: to hit a column or hedgehog with a cannon}
      - {id: long, value: -1, text: to hit with a cannon at over half range}
      - {id: overhead, value: -1, text: to hit with a cannon shooting over troops}
      - {id: mortar, value: 6, shown: "{}", text: 'to hit with a mortar, always. It shoots over troops, but never within 6" or as closing fire'}
    notes:
      - name: Misfire
        text: Two 1s in one roll to hit silence a gun for the game. Its hits stand, and it does not count as lost.
      - name: Shooting over troops
        text: A cannon needs high ground under itself or its target, and the troops must be over 6" from gun and target.

  - id: saves
    title: Morale saves
    text:
      - 'Roll a die for each hit: the morale value or more saves it, and each failure is a casualty. A save is never better than 2+ or worse than 6+.'
    rows:
      - {id: cover, value: 1, text: "to save in cover, such as a wood, hedge or wall"}
      - {id: building, value: 2, text: to save in a building or fortification}
      - {id: column, value: -1, text: to save in column}
      - {id: lighter-gun, value: -2, text: to save against a light or medium gun}
      - {id: heavy-gun, value: -3, text: to save against a heavy gun or mortar}
    notes:
      - name: Cover in a fight
        text: Cover or a building helps only a unit charged where it stands, until it loses a round.
      - name: Part cover
        rank: 24
        text: Half the unit must be in cover for it to count. With no morale value, +1 gives a save of 6, and +2 of 5+.

  - id: charges
    title: Charges
    text:
      - Say so in the order. The leader must see the target, and be within one move of it, as the last move starts. Columns, hedgehogs and guns cannot charge.
    notes:
      - name: Skirmishers' charges
        text: They may charge skirmishers, guns, columns and units in buildings; other troops only if those are engaged, shaken or disordered.
      - name: Which face
        rank: 22
        text: Charge the front, flank or rear in whose quarter your leader stood when the order was given. A second unit may join on one face only if half of that face is free, and half its own front will touch.

  - id: responses
    title: A charged unit's choices
    notes:
      - name: Stand
        text: Any unit may, and an engaged one must. Others may choose one of these instead.
      - name: Closing fire
        text: Foot or horse with firearms, or a cannon, may shoot as if at close range when charged in front. Chargers that it leaves shaken take a break test.
      - name: Limits on closing fire
        rank: 5
        text: Once a turn, and never by warbands, columns or mounted dragoons. Skirmishers and bows need Fire & Evade. Two units firing at one charger are each at −1 to hit.
      - name: Evade
        text: One full move away, which is 6" for foot, 9" for horse, 12" for light horse. Open, unless disordered, to horse charged by foot, foot skirmishers charged by formed foot, and horse skirmishers charged by formed horse.
      - name: After an evade
        rank: 10
        text: The charger halts where the unit stood. A unit evades once a turn. Dragoons on foot that Fire & Evade mount and go 9". Horse that evades in column is disordered.
      - name: Countercharge
        text: Open to horse charged in front, if it could itself charge. They meet halfway and both count as charging, but a charger on foot is disordered instead.
      - name: Turn to face
        text: Horse, or pikes or another block of foot, may turn on the spot if charged in flank or rear.
      - name: Form a hedgehog
        text: Charged foot without pikes joins a pike block of its battalia within 6" that is neither disordered nor engaged. It takes a command test, which is 2D6 at or under its battalia commander's rating.
      - name: Hedgehog test
        rank: 3
        text: If it fails, the unit stands where it is, with no closing fire. If it passes, the charger may go on into the hedgehog or halt 6" short.

  - id: hedgehogs
    title: Hedgehogs
    defines: [hedgehog]
    notes:
      - name: In a hedgehog
        text: A pike block shelters up to two foot units of its battalia, which join from 6" by an order or when charged. It has no flanks or rear, shoots all round, and cannot move or charge. Its owner shares out hits from shooting, to unshaken units first. Disorder on one is disorder on all; they test and break as one.
      - name: Leaving a hedgehog
        rank: 4
        text: It takes an order, with no enemy horse within 6". Units move out 6" at most, and no further that turn.

  - id: melee
    title: Hand-to-hand
    defines: [pikes]
    text:
      - Both sides roll dice equal to their hand-to-hand value, then save. A 1 always misses; a 6 always hits, but does not disorder.
    rows:
      - {id: to-hit, value: 4, shown: "{}+", text: to hit in hand-to-hand}
      - {id: charging, value: 1, text: to hit when charging or countercharging}
      - {id: winning, value: 1, text: to hit after winning the last round}
      - {id: unsteady, value: -1, text: to hit when shaken or disordered}
      - {id: skirmishing, value: -1, text: to hit when in skirmish order}
      - {id: flanked, value: -1, text: to hit for each flank or rear engaged}
      - {id: commander, value: 1, text: "die if a commander rated 8 or more has joined the unit. A persona uses his own rules instead"}
      - {id: column, value: 1, shown: "{}", text: die only for a unit fighting in column}
      - {id: building, value: 2, shown: "{}", text: dice at most fight from each face of a building}
    notes:
      - name: Dividing dice
        text: At least half go to an enemy in front, and half at most to a flank or the rear. A hedgehog adds up its units' dice, and its pikes take the hits.
      - name: Horse charging pikes
        text: The pikes roll double dice and the horse has no charge bonuses, unless the pikes are disordered, already engaged or in column.
      - name: Supports
        text: An unengaged friend within 3" of a flank or the rear supports one unit, unless that friend is shaken, disordered, in column or limbered. Guns, skirmishers, hedgehogs, and units in buildings or engaged in flank or rear get no support.

  - id: result
    title: Who wins the round
    defines: [small, tiny]
    text:
      - Each side adds these to the casualties that it caused this round, not counting closing or traversing fire. The higher result wins.
    rows:
      - {id: support, value: 1, text: "to the result for each supported flank, and for a supported rear: +3 a unit at most"}
      - {id: horse-against-foot, value: 2, text: to the result for horse against foot that is not a pike block}
      - {id: pikes, value: 2, text: "to the result for pikes against horse, unless in column or a hedgehog"}
      - {id: hedgehog, value: 3, text: to the result for a hedgehog against horse}
      - {id: building, value: 3, text: to the result for standard or large foot holding a building}
      - {id: small-building, value: 2, text: to the result for small or tiny foot holding a building}
    notes:
      - name: Pike companies
        rank: 25
        text: A pike company denies horse its +2, unless disordered or in column.
      - name: Losers
        text: Each losing unit that fought takes a break test. In a draw only shaken units test, and unshaken horse retires one move.
      - name: Winners
        text: With no enemy left in contact, a unit may stay, change formation, fall back one move or, if foot, enter a building that it has won. If it charged this round and is not disordered, it may sweep on one move forward, which for unshaken horse may be a charge.
      - name: Sweeping charge
        rank: 6
        text: Once a turn, into any enemy that it could charge, even the one that just retired. The target can only stand. Fight that round at once.

  - id: break-test
    title: Break tests
    text:
      - Roll 2D6. A unit tests as “shot at” if it has excess casualties once all shooting is done. It tests as “fighting” when beaten, shaken in a draw or shaken by closing fire, and (once only) when horse or foot that it could support breaks.
    rows:
      - {id: excess, value: -1, text: to the test for each casualty beyond the unit's stamina}
      - {id: disordered, value: -1, text: to the test when disordered}
      - {id: artillery, value: -1, text: to a test for shooting or closing fire if artillery caused a casualty this turn}

  - id: break-results
    title: Break test results
    columns:
      - Total
      - {id: shot-at, text: "Troops, shot at"}
      - {id: gun-shot-at, text: "Artillery, shot at"}
      - {id: foot-fighting, text: "Foot, fighting"}
      - {id: horse-fighting, text: "Horse, fighting"}
    rows:
      - id: lowest
        value: 4
        shown: "Up to {}"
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
      - '† The unit is disordered too. A gun in combat breaks whatever it rolls. A unit that breaks is removed.'
    notes:
      - name: Retiring
        text: One full move back, or away from an enemy that is only on its flank or rear. If one move leaves the unit no room to stand, it makes two and is disordered; failing that, it breaks. Hedgehogs and units in buildings hold instead, without disorder.
      - name: Facing and columns
        rank: 23
        text: A unit that holds turns to face an enemy that is only on one flank or its rear. A column that holds or retires forms up, and is disordered.

  - id: army-morale
    title: Battalia and army morale
    notes:
      - name: Broken battalia
        text: It breaks for good if either side's turn starts with more than half its horse and foot destroyed, off the table or shaken. Guns count only if they are most of its units.
      - name: In a broken battalia
        text: Unshaken units take orders, but their morale is 6+. None can be rallied once shaken, or return to the table. Disorder stays, unless Elite or another rule sheds it. Shaken units may retire one move a turn, and within 12" of the enemy must, unless fighting, in a hedgehog or holding defences.
      - name: Broken army
        text: It breaks when half its battalias or more are broken.
      - name: If time runs out
        rank: 31
        text: The side with the larger share of unbroken battalias wins.

  - id: commanders
    title: Commanders
    notes:
      - name: At risk
        text: A commander cannot be shot at or attacked. If he has joined a unit, he falls when it is destroyed, or on a 6 on a D6 rolled for each casualty that it takes once already shaken. His deputy is rated one lower, but 5 at least.
      - name: Displaced
        rank: 21
        text: If an enemy unit moves over a lone commander, he must join a friendly unit within one move, or is lost.
