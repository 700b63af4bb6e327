"""Word lists for picking details out of an answer, beside the nouns in prompts/data/nouns.toml."""

from engine.text.lexicon import grammar, words
from engine.text.lexicon.people import GIVEN_NAMES, WORDLIKE_NAMES

FUNCTION_WORDS = frozenset().union(
    *(grammar.SUBJECTS, grammar.OBJECTS, grammar.FIRST_PERSON, grammar.SECOND_PERSON, grammar.DETERMINERS),
    *(grammar.SOMEBODIES, grammar.QUESTION_WORDS, grammar.NEGATIONS, grammar.BE, grammar.AUXILIARIES),
    *(grammar.COORDINATORS, grammar.SUBORDINATORS, grammar.PREPOSITIONS, grammar.ADVERBS, grammar.FILLERS),
    words("""
        ago almost anymore anything anywhere away back else enough ever everything everywhere here hers herself
        himself instead itself later earlier least less many more most much next nope one other others own please rather
        same several something somehow sometimes somewhere such theirs themselves there though today together tomorrow
        tonight twice whatever whether whole yes yesterday yep lol haha hahaha lmao omg tbh btw per upstairs downstairs
        babe dude bro bruv mate afterwards throughout overnight overboard aboard ashore abroad indoors outdoors
        sideways backwards forwards underwater underneath
    """),
)

# With the names that people give to a goat.
NAMES = GIVEN_NAMES | words("""
    agatha agnes algernon alistair alphonse ambrose angus archibald archie arnold audrey barnaby barney barry
    bartholomew beryl bertha bjorn blanche boris brad bradley brenda brendan bridget bruce bubba carol cecil cedric chad
    cheryl clarence claude cletus clifford clive colin consuela cornelius craig cuthbert cyril daphne darren darryl
    deirdre denise dennis derek desmond dolores doreen doris duncan dwayne dwight edgar edith edna eileen elaine elsie
    elvis enid ernest ernie esmeralda ethel eunice fabio ferdinand fernando fritz gareth gaston gavin geraldine gertrude
    gilbert giles giuseppe gladys glenda glenn gloria gordon graham gunther gus gustav hans hector heidi helga herbert
    herman hilda horace horatio howard hubert humphrey igor irene janet janice jasper javier jeremy joan joyce keanu
    kyle klaus lars leroy leslie lionel lorraine luigi mabel malcolm marjorie martha marvin maud maureen maurice mavis
    melvin mildred milton montgomery monty morris muriel myrtle nancy neil neville nigel norma norman olaf otto pauline
    percy phyllis pierre quentin ralph ramon randall rhonda rodney roger roland roy rufus rupert sergei sharon sheila
    shirley sidney stanley stan stuart sven sylvia thelma todd tracey tracy trevor tyler ursula vernon vladimir wanda
    wayne wilbur wilfred winston wolfgang yvonne
""")
SURE_NAMES = NAMES - WORDLIKE_NAMES - FUNCTION_WORDS - {"jean"}  # even in lower case

# They carry no detail, in any inflection.
VAGUE = words("""
    answer bit case chance choice clue comment couple day deal detective end evening eye face fact fault few get go half
    hand happen head hour idea inspector kind know last life lot matter mean mind minute moment morning name night
    officer part people point problem question reason recall record remember rest say second side sir maam sorry sort
    story stuff sure tell thing think time true truth way week word year fine good great bad best worst only first
    middle front
""")

# Verbs that would otherwise run on from a noun: "the goat needs".
VERBS = words("""
    ask believe belong bring call come cost deserve die do find get give go hate have help keep know leave let like look
    love make mean need owe own put remember say see seem smell speak start take tell think try understand want wear
    hit quit shut hurt fit set require allow
""")
MODIFIERS = words("""
    whole only last first second third other same entire good best worst little very own next real actual damn bloody
    stupid exact more most new
""")
NOT_NOUNS = words("""
    asleep awake alive open shut full empty wet dry hot cold big small huge long short old young nice weird strange dark
    drunk angry happy sad rich dead late early high low wrong right free fast hard loud quiet ready busy grand warm
    alone
""")
MEASURES = words("""
    lot bit couple load bunch kind sort type pair piece kilo pound ton tonne litre liter gallon metre meter foot mile
    rest half part top bottom back front side end edge number amount millimetre centimetre inch
""")
NOUNS_LIKE_VERBS = words("""
    wedding pudding building ceiling painting dressing stuffing frosting icing earring dumpling duckling stocking
    railing awning recording drawing meeting clothing offering seasoning string spring viking darling sibling herring
    shed sled bed seaweed steed tweed moped jelly belly trolley family butterfly lily dolly rally ukulele bully
""")
ODD_PLURALS = words("knives wives men women children feet teeth thieves shelves skis ax axes")
# Their nouns are not in the story.
IDIOMS = (
    "my (?:god|gosh|goodness|pleasure)", "(?:to|thank) god", "piece of cake", "a (?:treat|bargain|shame|blur|blank)",
    "the (?:hell|heck|fuck)", "my cup of tea", "the last straw", "my dead body", "your honou?r", "the fifth",
    r"(?:the )?(?:\w+est |best |firm |close |good |stay )friends", "friends (?:ever )?since",
    "want (?:a|my) lawyer", "under the bus", r"(?:a|the) grudge",
    r"(?<!the )(?<!my )(?<!at )(?<!a )(?<!ing )(?<!care )home",
    "poor (?:lamb|thing|soul|love)",
    "like a (?:log|baby|light|dream|charm)",
)  # fmt: skip

PAST_OF = dict(
    pair.split(":")
    for pair in """
    begin:began bend:bent bind:bound bite:bit blow:blew break:broke bring:brought build:built buy:bought catch:caught
    choose:chose cling:clung come:came creep:crept deal:dealt dig:dug do:did draw:drew drink:drank drive:drove eat:ate
    fall:fell feed:fed fight:fought find:found flee:fled fling:flung fly:flew forget:forgot forgive:forgave freeze:froze
    get:got give:gave go:went grind:ground grow:grew hang:hung hide:hid hold:held keep:kept kneel:knelt lay:laid
    lead:led leave:left lend:lent light:lit lose:lost make:made meet:met mislead:misled overtake:overtook panic:panicked
    mimic:mimicked pay:paid rebuild:rebuilt rewind:rewound rewrite:rewrote ride:rode ring:rang rise:rose run:ran
    outrun:outran override:overrode sell:sold send:sent shake:shook shine:shone shoot:shot shrink:shrank sing:sang
    sink:sank sit:sat sleep:slept slide:slid sling:slung speak:spoke speed:sped spend:spent spin:spun spit:spat
    spring:sprang stand:stood steal:stole stick:stuck stride:strode strike:struck string:strung swear:swore sweep:swept
    swim:swam swing:swung take:took teach:taught tear:tore tell:told throw:threw tread:trod undo:undid unwind:unwound
    wake:woke wear:wore weave:wove weep:wept win:won wind:wound write:wrote become:became withdraw:withdrew
    """.split()
)
UNCHANGED_IN_THE_PAST = words("""
    beat bet bid broadcast burst cast cut hit hurt let put quit read set shed shut split spread thrust
""")
