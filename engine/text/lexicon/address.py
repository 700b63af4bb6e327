"""Words and phrases that show who is being spoken to. Phrase listings use the notation of `engine.text.phrases`."""

from engine.text.lexicon import words
from engine.text.lexicon.grammar import FILLERS

# Before a name, these always make it a form of address.
GREETINGS = words("hey hi hello oi yo psst thanks sorry please dammit damnit goddammit cheers shh shush bye congrats")
# These may stand before a name that opens a sentence.
CALLS = GREETINGS | FILLERS | words("and but no yes nope wow god jesus christ seriously really ugh dude bro omg wait")

ORDERS = words("""
    stop tell say be keep stay calm back help admit confess give go get come shush hush zip sit stand take leave wait
    relax listen look watch remember think try stick play act hand pass drop explain answer apologise apologize speak
    talk show own move breathe chill focus please hold wipe hide lie run kindly behave grow pull save spare
""")
# Orders that are spelled like their own past tense: "Tony shut the door".
ORDERS_OR_PAST = words("shut put quit let cut hit")

# Set phrases that are said to someone's face.
PLEAS = """
    shut up|it, shut your mouth|face|trap, shut the hell|fuck up, be quiet, zip it, stop it|that|talking|lying|crying?
    thank you, thanks a lot|bunch, thanks for nothing|that, i am so? sorry, come on, calm down, back me up here?
    nice one|try|going|job|work, good one|job|going|luck, well done|played, way to go, screw|damn|fuck|curse|bless you
    how could|dare you, what the hell|heck|fuck, wtf, not now|helping|cool, no offence|offense, i love|hate you
    forgive me, help me out? here?, admit it, knock it off, cut it out, give it a rest, go to hell, for god sake
    is not that right, am i right, your turn, over to you, you too, go on|ahead, say something, let it go, get lost
    enjoy prison|jail, see you in, have fun in, shame on you, we have a deal, i trusted you, i can not believe you
    do not worry|panic, no hard feeling, nice knowing you, thanks $, it is ok|okay|fine|over|alright
"""

# After a name and no comma, "don't" is an order only in these. Otherwise it is dialect: "Tony don't swim".
WARNINGS = """
    not even? you|dare|start|bother|panic|worry|move|forget|interrupt|=be, not .. your|yourself|please
    not tell him|her|them|anyone|anybody|the, not say it|that|anything|another|a, not do it|this|that|anything
    not look|point|lie|talk|shout|yell|laugh|listen|wink at|to me|him|her|us|them, not answer|touch|mention it|that|the
    not blame|leave|drag|make|involve|interrupt|push|test|give me|us, not pin|put|blame it|this|that, not go there
    not mess|screw|blow|ruin it|this, not even? think|try about? it, not play|act dumb|innocent|stupid, not let him|them
"""
# With one of these after it, a bare verb tells of the person: "Tony keep a gun in his car".
TELLING = words("he she his every always usually sometimes yesterday ago nobody")

PET_NAMES = words("honey darling sweetie sweetheart babe baby buddy pal mate dude man bro love dear hun")
HEDGES = words("think guess believe suppose reckon say bet imagine assume sure afraid expect")
OPENS_A_REMARK = words("we i that this it no yes seriously for if not enough they there one now never nobody")

# A name after one of these is its object.
NEEDS_A_NAME = words("""
    ask tell arrest blame question know see saw meet trust believe suspect want need like love hate mean about on in
    check search watch call find try get let not only even poor old dear little
""")
ENDS_A_CLAUSE = words("""
    that this it me us them now here there again too anything something everything nothing talking lying crying please
    right you yourself already though ok okay promised know did think mouth night first yesterday today tonight earlier
    later anyway before happened money wrong drunk crazy mad dead sick stupid pathetic wet warm cold open closed locked
    empty missing gone late early nice fun true enough alone instead anymore either ago
""")
# These end a clause in "you set me up", but not in "you should lock up".
PARTICLES = words("up down out away back")
# A name after one of these may say who is meant: "that weasel Tony".
EPITHETS = words("""
    idiot moron fool liar creep weasel snake rat traitor coward crook thief killer murderer culprit suspect witness jerk
    bastard scumbag cheat loser lunatic maniac psycho villain pal buddy chum dude lad chap lady fella real same other
    new young big good great late famous wrong right name word
""")
NAMING = words("name names named call calls called")
# What a speaker sets out for a listener: "The trouble, Tony, is...".
POINTS = words("that this trouble problem truth point thing difference question fact reason")

THE_OTHER_TWO = """
    you two|both $, will|would|can|could|are|do|did you two|both
    you two|both be|have|can|will|would|should|need|know|do|say|promise|keep|shut|stop|leave|owe|better
    you two idiot|moron|clown|snake|traitor|rat|liar, both|either|neither of you, the two of you, you pair of
    one of you .. back|tell|say|help me|him|her|something
"""
ANY_GROUP = "guys, lads, =gang, =team, fellas, boys, girls, ladies, dudes, you guys $"
SHARED_SECRETS = """
    stick to the|our story|plan|script, we =agreed not to tell|say|mention|talk, do not tell him|her|them
    you promised|swore .. not|never tell|say|mention, you are going to get us, you are blowing it|this|our
    let us get our story straight, remember what we agreed|said|practised|practiced|rehearsed
"""

# What follows is what was said at the time.
REPORTING = """
    said|says|yelled|shouted|screamed|whispered|cried|muttered|texted|wrote|hissed|thought|goes|went
    saying|yelling|shouting|screaming|whispering|thinking|=yell|=shout|=scream|=read
    told|asked|begged|warned|telling|asking|texted|begging him|her|them|me|us|myself|<suspect>
    said|whispered|yelled|shouted to|at him|her|them|me|us|myself|<suspect>, was|were|am|is all? like
    words|line were|was
"""

SPEAKING_ASIDE = """
    whisper|hiss|mutter|mouth|murmur|aside|mumble|yell|shout|quietly|softly to|at <suspect>, =to <suspect>
"""
FACING = """
    turn|look|glare|stare|point|lean|spin|round|swivel|wheel|snap|scowl|wink .. <suspect>
    face|grab|nudge|elbow|kick|poke|shake|slap|hug|address <suspect>
"""

# The name that follows identifies somebody for the Interrogator.
POINTING_OUT = """
    one person|name|word|man|woman, you want .. name|culprit|killer|thief|suspect
    you should|could ask|arrest|question|try, who .. be $, guess who, your man|woman|guy|killer|thief|culprit $, talk to
    my opinion|guess|bet, for my money, my money be, person|one|man|woman you want, it be not me $
    the answer be, name be, culprit|killer|thief|murderer $
"""
