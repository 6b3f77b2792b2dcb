"""The reader's own words. The words for troops, commanders and armies are the lists' data."""

from functools import lru_cache

from ...model.names import ORDINALS, name_key
from .roles import Role as Role

_IN_FULL = {
    "med": "medium", "hvy": "heavy", "lt": "light", "lge": "large", "lrg": "large", "sml": "small",
    "regt": "regiment", "rgt": "regiment", "cav": "cavalry", "inf": "infantry", "mtd": "mounted",
    "arty": "artillery", "vet": "veteran", "bde": "brigade", "btn": "battalia", "bn": "battalia",
    "batt": "battalia", "btl": "battalia", "tot": "total", "cmdr": "commander", "cdr": "commander",
    "bat": "battalia", "bttn": "battalia", "brig": "brigade", "brgd": "brigade", "bgde": "brigade",
    "genral": "general", "generall": "general",
    "genl": "general", "lite": "light", "lg": "large", "sm": "small",
    "o": "of", "wo": "without", "wout": "without",
    "ord": "ordnance", "dismtd": "dismounted", "regmt": "regiment", "sqdn": "squadron",
    "vantguard": "vanguard", "xbow": "crossbow", "xbowman": "crossbowman",
    "arq": "arquebusier",
    "rereward": "rearward", "rereguard": "rearguard", "battaile": "battle", "battell": "battle",
}  # fmt: skip
_OLD_THE = ("ye", "Ye", "YE")  # apart from the rest, since "yes" has the same key


@lru_cache(maxsize=8192)
def key_of(word: str) -> str:
    """As for a name, but with abbreviations spelt out. "As" is not the plural of "a"."""
    if word in _OLD_THE:
        return "the"
    key = word.casefold() if len(word) <= 2 and word.isascii() else name_key(word)
    return _IN_FULL.get(key, key)


def keys(text: str) -> frozenset[str]:
    """Words apart by spaces. A hyphen joins the words of a phrase."""
    return frozenset("".join(map(key_of, phrase.split("-"))) for phrase in text.split())


_CARDINALS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty"""
NUMBERS = {word: number for number, word in enumerate(_CARDINALS.split(), 1)}
NUMBERS |= dict.fromkeys(keys("single a-single lone a-lone another one-more"), 1)
NUMBERS |= dict.fromkeys(keys("pair a-pair couple a-couple brace a-brace twice"), 2)
NUMBERS |= {"trio": 3, "atrio": 3, "halfadozen": 6, "dozen": 12, "adozen": 12}
PLACES = {name_key(word): place for place, word in enumerate(ORDINALS, 1)}
ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6}

REGIMENT = keys("regiment regt rgt reg company coy troop squadron sqn trained-band train")
SUBTOTAL = keys("subtotal battalia-total brigade-total command-total wing-total")
PLAIN = keys("standard normal regular ordinary plain basic vanilla std no-upgrades no-options")
WITH = keys("with w including incl inc upgraded-to upgraded-with armed-with as")
WITH |= keys("re-armed-with each-with equipped-with given carrying")
SOME_OF = keys("of-them of-which of-these of-those is are has have upgraded other rest")
EVERY = keys("both all each")
CLOSING = keys("""cheers thanks thank-you many-thanks thx ta regards best best-wishes kind-regards
    all-the-best yours sincerely sent-from see-you ttfn gl glhf bye the-end ends finis
    greetings salutations saludos ciao goodbye farewell""")
AGAINST = keys("against vs versus v facing fighting opponent beat not than")
# What follows one of these, after the troops, is the writer's remark.
REMARK = keys("to for because as which who that so since but in on at from i they just")
HORSE = keys("horse cavalry cav mounted horsemen")
FOOT = keys("foot infantry inf foote")
ORDNANCE = keys("artillery ordnance guns arty train artillery-train")
# What a sheet's column of battalias calls the general's place.
HEADQUARTERS = keys("army hq headquarters staff army-hq high-command general-staff")
SUMMING = keys("total subtotal sum spent limit")
UNDECIDED = keys("""maybe perhaps possibly optional undecided either or if instead dropped removed
    taken taking included""")
# Rows at a sheet's foot that only add up the rows above.
SUMMARIES = {"commanders", "officers", "leaders", "generals", "points left", "points remaining"}
SUMMARIES |= {"remaining", "spare", "spare points", "unspent", "left over", "left to spend"}
PARTICLES = keys("of the de von van der zu du la le di da d af y")
# Whatever the list, these suggest troops or their options, so are never taken for a name.
MARTIAL = keys("""veteran raw elite large small tiny big guard lifeguard mercenary levy militia
    armour armoured heavy light medium pike shot shotte musket musketeer gun cannon mortar lancer
    lance dragoon cuirassier hussar archer bow crossbow trooper rider skirmisher grenadier wagon
    baggage elephant camel knight spear sword halberd pistol carbine rifle ninja samurai mob
    peasant clubmen highlander cossack croat reiter tercio petard rocket upgrade janissary
    sipahi stradiot gendarme landsknecht gallowglass""")

_WORDS_BY_ROLE = {
    Role.CHAT: """i im ive id ill me my we our you your hi hello hey dear morning evening sorry
        please pls hope think know let lol hopefully looking anyone thoughts comments feedback
        welcome wrote sent edit ps nb sure luck yes yep yeah ok okay no-changes still lmk gonna
        edited apologies afternoon folks guys mate oh anyway btw hiya hmm right-then sadly alas
        honestly sry soz minutes mins""",
    Role.FILLER: """the of is are be will it its this that these those there here them they their
        his he him in on at for to from by also then finally lastly next just only some both all
        got get gets take takes taking took bring bringing going gone go field fielding run running
        use using made up consists consisting comprising comprises containing contains support
        supporting supported attached upgrade upgraded option armed equipped size sized strong
        which who more extra other rest of-them of-which of-these of-those again as so army list
        force roster himself personally person rolled roll to-be-rolled tbc free default generic
        being styled thereof dubbed known-as
        unnamed named hes shes called assigned plain-old usual good old-fashioned type qty quantity
        no-name naturally obviously of-course as-usual as-ever as-always as-well too""",
    Role.ARTICLE: "a an",
    Role.TIMES: "x times off",
    Role.UNITS: """unit block regiment regt rgt reg company coy troop squadron sqn sleeve body band
        mob horde cornet battery piece lot battalion stk pcs""",
    Role.POINTS: "points pts pt pnts pkt punkte punti puntos p cost costing costs",
    Role.EACH: "each ea apiece a-piece per-unit",
    Role.MODELS: "crew crewmen figures figs models minis miniatures men man stands bases strong",
    Role.RATED: """rating rated cr command-rating cmd-rating ld leadership cv command-value
        com-rating staff-rating sr""",
    Role.GENERAL: """general gen c-in-c cic commander-in-chief overall-command overall-commander
        army-commander army-general overall-general commanding-general in-overall-command
        army-command lord-general generalissimo leads-the-army commands-the-army army-leader
        army-led-by army-is-led-by army-commanded-by army-is-commanded-by overall warlord hq""",
    Role.COMMANDER: """commander cmdr cdr comdr comd cmd co officer leader battalia-commander boss
        oc brigade-commander sub-commander sub-general brigadier wing-commander""",
    Role.LEADS: """led-by lead-by led leads leading under commanded-by commanding in-command
        in-charge headed-by run-by under-the-command-of under-command-of with-the-general""",
    Role.TITLE: """sir lord earl duke count prince king marquis marquess baron viscount colonel col
        captain capt major maj lt-col lt-colonel lieutenant sergeant major-general maj-gen
        lieutenant-general lt-gen lt-general sergeant-major-general marshal field-marshal graf don
        duc comte pasha bey aga agha hetman sultan vizier grand-vizier emperor elector archduke
        seigneur marechal commissary-general quartermaster-general colonel-general feldmarschall
        oberst obrist lieut lieut-col lieut-colonel lieut-gen lieut-general maj-general""",
    Role.GROUP: """battalia batalia battalla battaglia batallia battallia brigade bde command wing
        flank centre center reserve vanguard van rearguard rear-guard advance-guard main-body
        main-battle battle division left right tertia tertio tercio ward vaward rearward group
        bataille avant-garde arrière-garde batalla retaguardia treffen flügel vanguardia""",
    Role.TOTAL: """total totals totalling grand-total army-total sum comes-to come-to came-to
        altogether in-all all-in spent adds-up-to makes legal""",
    Role.LIMIT: "limit max maximum allowed cap out-of game-size points-level points-value budget",
    Role.JOIN: """and plus n has have along-with together-with backed-by supported-by flanked-by
        backed-up-by screened-by covered-by accompanied-by escorted-by followed-by joined-by
        guarded-by reinforced-by alongside as-well-as""",
    Role.CHANGE: """swap swapped replace replaced instead drop dropped remove removed add added
        change changed forgot or maybe either if without not no minus less except""",
}
ROLES = {key: role for role, words in _WORDS_BY_ROLE.items() for key in keys(words)}
ROLES |= dict.fromkeys(CLOSING, Role.CHAT)
ROLES |= dict.fromkeys(PLAIN, Role.FILLER)
ROLES |= dict.fromkeys(WITH, Role.JOIN)
ROLES |= dict.fromkeys(SUBTOTAL, Role.TOTAL)
ROLES |= dict.fromkeys(HORSE | FOOT | ORDNANCE, Role.ARM)
ROLES |= dict.fromkeys(NUMBERS, Role.COUNT)
ROLES |= dict.fromkeys(PLACES, Role.ORDINAL)
