"""English function words, and the verbs that steer a clause."""

from engine.text.lexicon import words

SUBJECTS = words("i you he she it we they")
OBJECTS = words("me you him her it us them")
FIRST_PERSON = words("i me my mine myself we us our ours ourselves")
SECOND_PERSON = words("you your yours yourself yourselves")
POSSESSIVES = words("my your his her its our their")
DETERMINERS = POSSESSIVES | words("the a an this that these those some any every each another no")
SOMEBODIES = words("someone somebody anyone anybody everyone everybody nobody whoever")
QUESTION_WORDS = words("who whom whose what which when where why how")
NEGATIONS = words("not never no nobody noone nothing none neither nor nowhere without hardly barely zero")

BE = words("am is are was were be been being")
MODALS = words("can could will would shall should may might must")
AUXILIARIES = MODALS | words("am is are was were do does did have has had")

COORDINATORS = words("and or but so nor yet")
SUBORDINATORS = words("when while whilst if because although though unless until since after before as once whenever")
PREPOSITIONS = words("""
    about above across after against along among around as at before behind below beneath beside between by down during
    except for from in inside into like near of off on onto out outside over past since than through throughout till to
    toward towards under underneath until up upon via with within without
""")
ADVERBS = words("""
    also just even still always never already ever only really actually literally totally definitely clearly obviously
    probably certainly basically honestly apparently absolutely once then again both all too very so quite maybe
""")
FILLERS = words("""
    ah aha alright anyway eh er erm hey hm hmm hmmm huh listen look mm mmm now oh ok okay ooh right so uh uhh um umm
    well yeah yo
""")
NUMBERS = words("""
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen
""")

SPEECH_VERBS = words("""
    said says say saying asked asks told tells telling yelled yells yelling shouted shouts shouting screamed screams
    screaming whispered whispers cried cries replied replies answered muttered murmured exclaimed demanded called
    snapped hissed growled roared barked gasped sobbed shrieked added inquired enquired continued repeated begged
    pleaded warned wondered thought stammered bellowed groaned sighed laughed texted wrote insisted protested
""")
WITNESS_VERBS = words("""
    saw see seen heard hear overheard caught catch found spotted watched noticed remember recall think thought know knew
    bet swear guess believe suspect reckon said says say saying mean filmed
""")

# A word that a sentence cannot end on: more must be coming.
DANGLING = (
    COORDINATORS
    | (POSSESSIVES - {"her"})
    | words("""
        the a an of to at with from for into onto by than as because if very some every whose which is are was were am
        be been i we they he she i'm im it's i've i'd just kinda sorta called named
    """)
)

# A word that often opens a sentence and is rarely a surname or the tail of a noun phrase.
OPENERS = (
    SUBJECTS
    | SOMEBODIES
    | (DETERMINERS - {"another"})
    | QUESTION_WORDS
    | words("""
        then there here but and so yet however nothing everything something not never now next later afterwards after
        before in on at by for from with if as while although because since during despite ask check yes yeah nope maybe
        please honestly also still just only even all both many most such other one do does did is are was were can
        could would should don't dont didn't didnt can't cant why sorry okay ok well anyway besides meanwhile today
    """)
)

# In text with no capitals, these are the words that show a new clause has begun.
CLAUSE_OPENERS = (
    SUBJECTS
    | SOMEBODIES
    | words("the my his her our their then there nothing everything ask im ive thats theres hes shes its maybe")
)

# These mean the same when typed with no apostrophe.
CONTRACTIONS = words("""
    i'm i've you're you've you'd you'll he's she's he'd they're they've they'd they'll we've it'll it'd that's that'll
    that'd there's there'll there'd here's what's what're what've what'll where's when's who's who'll who've how's
    why's would've could've should've must've might've someone's somebody's anyone's anybody's everyone's everybody's
    nobody's let's can't won't ain't shan't
""")
# With no apostrophe these are other words, unless they open a clause and one of AFTER_WILL follows.
WORDLIKE_CONTRACTIONS = words("i'd i'll he'll she'll she'd we'd")
AFTER_WILL = words("""
    be been have do not never always just probably rather better say tell bet admit confess swear take give go get make
    see know talk try deny lie kill love need show prove answer explain come let like gone seen had
""")
# These finish "it's", and seldom describe what follows "its".
STATES = words("""
    true false fine ok okay alright obvious clear possible impossible likely fair unfair right wrong good bad great late
    early cold hot dark hard easy simple funny weird strange odd suspicious ridiculous personal private complicated
    important legal illegal normal safe empty nice time over
""")

# What players type for a longer form. Ordinary contractions are expanded by rule.
SHORTHAND = {
    "u": "you", "ya": "you", "ur": "your", "r": "are", "whyd": "why did", "whered": "where did", "howd": "how did",
    "whatd": "what did", "whod": "who did", "let's": "let us", "can't": "can not", "cannot": "can not",
    "won't": "will not", "ain't": "is not", "shan't": "shall not", "idk": "i do not know",
    "dunno": "do not know", "gonna": "going to", "wanna": "want to", "gotta": "got to", "kinda": "kind of",
    "sorta": "sort of", "outta": "out of", "coulda": "could have", "woulda": "would have", "musta": "must have",
    "cuz": "because", "coz": "because", "cos": "because", "bc": "because", "tho": "though", "til": "until",
    "till": "until", "em": "them", "y'all": "you all", "yall": "you all", "c'mon": "come on", "cmon": "come on",
    "pls": "please", "plz": "please", "thx": "thanks", "ty": "thanks", "wat": "what", "wut": "what", "wuz": "was",
    "whatcha": "what are you", "didja": "did you", "d'you": "do you", "nite": "night", "rly": "really", "abt": "about",
    "ppl": "people", "b4": "before", "thru": "through", "teh": "the", "stfu": "shut up", "noone": "nobody",
    "ma'am": "maam", "o'clock": "oclock", "nothin": "nothing", "somethin": "something", "anythin": "anything",
    "any1": "anyone", "some1": "someone", "no1": "nobody", "2nite": "tonight",
    "w": "with", "wen": "when", "bout": "about", "tryna": "trying to", "lemme": "let me", "gimme": "give me",
}  # fmt: skip

# Each row: the base form, then the forms that no suffix rule would reach.
IRREGULAR = """
    be am is are was were been being, have has had having, do does did done doing, go goes went gone going,
    say said, get got gotten, make made, know knew known, think thought, take took taken, see saw seen, come came,
    give gave given, find found, tell told, become became, leave left, feel felt, bring brought, begin began begun,
    keep kept, hold held, write wrote written, stand stood, hear heard, mean meant, meet met, run ran, pay paid,
    sit sat, speak spoke spoken, lie lied lying, lead led, grow grew grown, lose lost, fall fell fallen, send sent,
    build built, draw drew drawn, break broke broken, spend spent, drive drove driven, buy bought, wear wore worn,
    choose chose chosen, throw threw thrown, catch caught, win won, forget forgot forgotten, sell sold, fight fought,
    eat ate eaten, teach taught, sing sang sung, hang hung, shake shook shaken, ride rode ridden, feed fed,
    shoot shot, drink drank, fly flew flown, hide hid hidden, sleep slept, wake woke woken, steal stole stolen,
    swear swore sworn, swim swam swum, sink sank sunk, sneak snuck, creep crept, dig dug, lend lent, flee fled,
    forgive forgave forgiven, freeze froze frozen, tear tore torn, stick stuck, strike struck, swing swung,
    blow blew blown, bite bitten, beat beaten, burn burnt, smell smelt, spill spilt, learn learnt, ring rang,
    slide slid, weep wept, sweep swept, overhear overheard, die died dying, tie tied tying, use used using,
    owe owed owing, sue sued suing, eye eyed eyeing, knife knives, wife wives, man men, woman women, child children,
    foot feet, tooth teeth, life lives, thief thieves, shelf shelves, ski skis skied skiing, axe ax axes
"""
