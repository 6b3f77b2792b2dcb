"""The habits of the player whom a sketch imitates.

All are the project's own estimates, chosen so that forces look right. To change one is to change
the force that a seed gives. A pair is the range of a factor that the dice choose.
"""

# The size of the game, in points

# Below this a famous name costs more than the army can spare, and the general leads a battalia.
SMALL_GAME = 600
# Below this the points are better spent on more units than on options.
FEWEST_POINTS_FOR_OPTIONS = 400
# Below this an army is a detachment, which may be of any of the list's troops.
FEWEST_POINTS_FOR_BACKBONE = 750

# Chances, which make one seed's force differ from another's

CHANCE_OF_PERSONA = 0.3  # for each who may be had: most armies have one or two
CHANCE_OF_OPTION = 0.45  # for each kind of unit in a battalia: most stay plain
CHANCE_OF_EXTRA = 0.4  # for each extra of a pattern, so that not every battalia has it

# The share of the points that goes to horse, in per cent

HORSE_BY_STYLE = {"balanced": 0, "horse": 22, "foot": -18, "firepower": -8}  # added to doctrine's
HORSE_SWING = 6  # the dice move it this far either way
LEAST_HORSE = 8  # no style does away with the horse
MOST_HORSE = 88  # nor with the foot

# Horse too few for a battalia of their own, who ride with the foot in a small game

ESCORT_SHARE = 0.3  # an army with this share of horse gives them a battalia, however small
ESCORT_BUDGET = 0.7  # so does one whose horse could pay this part of the smallest battalia
FOOT_UNITS_AN_ESCORT = 3  # the battalia must remain one of foot

# The units in a usual battalia, which grow with the game so that commanders do not multiply

HORSE_UNITS_AT_FIRST = 3.6
POINTS_A_FURTHER_HORSE_UNIT = 800
MOST_USUAL_HORSE_UNITS = 7
FOOT_UNITS_AT_FIRST = 5
POINTS_A_FURTHER_FOOT_UNIT = 350
MOST_USUAL_FOOT_UNITS = 10
USUAL_SIZE_SWING = (0.8, 1.1)  # so that games of one size differ in their number of battalias

# The largest battalias

ROOM_TO_SPARE = 1.05  # where limits allow few battalias, each may pass its even share of units
HORSE_UNITS_SHORT = 3  # horse stop this far short of the list's most, as a wing is unwieldy
NARROW_SIZES = 4  # unless the fewest and most are no further apart than this

# How many battalias to raise

WINGS_OF_HORSE = 2  # one on either side of the foot
FEWEST_IN_A_WING = 3  # units; fewer horse than would make two such stay together
WORTH_BOTH_WINGS = 0.9  # the part of their price, at their smallest, that the horse must have
MAJORITY = 0.5  # a force of one battalia is of horse if they have this share
LEANING_TO_MORE_FOOT = 0.15  # added before rounding: foot come last, and must take up the rest
WORTH_ANOTHER_OF_THE_ARM = 0.55  # the part of a usual battalia's price that an arm must have left
WORTH_ANOTHER_OF_HORSE = 0.7  # the part of the smallest one's price, after a dear first
LEANING_TO_SPEND_THE_REST = 0.6  # added before rounding down, once both arms are raised

# One battalia's budget

BUDGET_SWING = (0.88, 1.12)  # so that sister battalias are not twins
OPENING_OVERSPEND = 1.3  # a pattern will do if at its smallest it costs this many budgets
UNITS_OF_SLACK = 1  # in what is kept back for the backbone, since a battalia may overspend
PART_OF_REGIMENT_AFFORDED = 0.5  # one more joins if this much is paid for, which errs both ways

# Choosing a pattern

WEIGHT_OF_DEMANDED = 1000  # one that holds something asked for all but always comes first
WEIGHT_OF_BACKBONE = 100  # next comes one that holds what the backbone lacks
USES_TO_HALVE_WEIGHT = 3  # one that is in use gives way to others

# A pattern's extras, which must not crowd out its core

PLACES_KEPT_FOR_CORE = 6
PLACES_OPEN_TO_EXTRAS = 2  # beyond a battalia's fewest units, even where that leaves the core less

# Guns

GUN_POINTS_SWING = (0.5, 1.3)  # trains varied widely, and more often fell short

# The firepower style. Ranges are in the rule set's own measure.

FIREPOWER_GUN_POINTS = 2.2  # times doctrine's share
FIREPOWER_RANGE_A_WEIGHT = 3  # a pattern gains its own weight again for each so much range
FIREPOWER_CHANCE_OF_SHOOTERS = 0.85  # in place of CHANCE_OF_EXTRA
PISTOL_RANGE = 6  # a unit that reaches no further is not taken for its shooting
