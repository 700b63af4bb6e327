"""Ways of saying nothing new. Phrase listings use the notation of `engine.text.phrases`."""

from engine.text.lexicon import words

ME_TOO = """
    me too|neither|also|three|either, me as well, =same, same here|thing|answer|story|deal|again, ditto, likewise, idem
    same goes? for|with me, same as <suspect>|<proper>|him|her|them|that, same as .. $, as above, also me, seconded
    what .. just? said, like|as he|she|they|<suspect>|<proper> said|says, so be|do|have i $
    neither|nor be|do|have|can i $, i be|do|have too|also $, i be|do|have as well, i be|do|have not either
    i be there too|also, i be there as well, agree with .. $, =agreed, i second that|this|it, i do the same
    i am with .. on this|that one?, that make two of us, that go for me too?, my answer|story .. same, count me in
    plus one, samesies, copy paste|that, he|she|they|<suspect> is|are right, exactly that|this, mine too
    my thought exactly, my answer too, i be going to say .. same|that, take the word .. out of my mouth, i echo that
    =verbatim, word for word, i totally|completely|fully|also? agree|concur, nor me|i $, =snap $, same boat, sign me up
    i back that|him|her up?, i will go with that, that is what i was going to say, that is my answer|story too
    as was|did|am|do|have i $, go double for me, what .. just? told you, put me down for that|the, same for me
    =me three, my sentiment, can confirm $, i will have what, i follow suit, i was with them $
"""

FORGETTING = """
    not .. remember|recall|recollect|remeber|rember|remmeber|rememeber, barely|hardly remember|recall
    remember|recall absolutely|literally? nothing|none|zero|zilch|nada, remember|recall very|so? little
    no|zero .. memory|recollection|idea|clue|recall, not have .. memory|recollection|idea|clue|faintest|foggiest
    not a|the clue|foggiest|faintest|slightest, not really|even|honestly? know $, know nothing, who know|remember $
    not really|even|honestly? know what|where|who|when|why|how|if|anything|officer|detective|sir|man|sorry|i|it|honestly
    not really|too|quite|entirely? sure, can|could not really? say $, can|could not tell you, hard to say|remember
    forget|forgot $, forget what|where|who|when|why|how|everything|all|most|already|honestly|officer|sorry|i
    forget the whole|entire|lot|detail|night|evening, beat me $, search me $, your guess is as good
    beat me officer|detective|sir|i|it|man|honestly, god|heaven|lord|goodness only? know, wish i know|remember
    wish i could remember|recall|tell|help|say, =blur, =blurry, =blank, blanking, blanked, =fog, =foggy, =haze, =hazy
    =fuzzy, =amnesia, =blackout, black out, slip my mind, escape me, not ring .. bell, ring no bell, no bell
    nothing ring a bell, nothing come|spring to mind, nothing .. come back, not come back to me, lose to me, black hole
    memory|mind|brain|head .. gone|empty|shot|wipe|erase|sieve|mush|fail|bad|terrible|void|static|cheese|useless
    wipe|erase|delete|eat|take|steal|wash .. night|evening|memory|weekend|day|afternoon $|clean|away|out|from
    erase|wipe|delete everything|it|all, hole where, gap|hole in my memory
    night|evening|weekend|memory|day|it|everything is|was all|just|completely|totally? a? gone|missing|mystery|void|lost
    i have? got nothing, lose .. memory|night|evening, =nothing up here|there, =idr, no comprendo, =forgor
    who can|could remember|say|recall, not think what|where|who|of, not bring .. back, not place|picture it
    no .. impression, fail me, not retain, =blackedout, lights out after, memory of a goldfish, not be able to say|tell
    could not say|tell, would not know, how should|would i know, =clueless, nothing there $, mind .. elsewhere
    not tell you $, night|evening|weekend .. gone|missing|erased|wiped|deleted|mystery, not come to me, stumped
    you have? got me there, too .. to remember|recall|know, closed book, =darkness $, not record|save|store|register
    no .. tape|footage in my, lose the whole, trouble remembering|recalling
    memory of .. be .. gone|empty|shot|mush|cheese|void|missing|terrible, block it|that|everything out
    part|bit|rest|hour is missing|gone, what last night $, what night|party $, rack my brain, repress, out of my head $
    not pay attention, lose me $, forget it|that all $, forgot|forgotten it|that $, part|bit|rest|hour is? missing|gone
"""

# A sentence with one word from each list, and nothing else of substance, pleads a bad memory too.
MEMORY = words("remember recall recollect recollection memory memories brain brains")
LOSS = words("not no nothing none never zero last bad poor terrible awful hardly barely gone lost missing dead empty")

# What a forgetful Suspect pads an answer with.
EXCUSES = words("""
    night evening day weekend morning afternoon time hour late ago long while last yesterday since after before past
    drunk drink tipsy wasted hammered plastered smashed hungover hangover booze alcohol tequila rum vodka gin whisky
    whiskey wine beer champagne cocktail margarita mojito martini daiquiri punch eggnog schnapps shot sangria prosecco
    tired sleepy old dark head mind brain memory hurt ache pound spin empty gone lost bad terrible awful poor wipe erase
    sorry apology afraid wish help try think hard rack keep ask question answer tell say know remember recall forget
    nothing none zero zip zilch nada nope thing bit single detail second minute moment clue idea total complete big
    whole entire much many little more happen happened believe swear promise true truth honest lie mean want like would
    come back draw white black static void sieve goldfish blame stop again move next person else sure one two few all
    give get got matter use good end start rest part piece up out off away right first anymore clean slate hmm life
    should bell ring sadly unfortunately officer case brandy cider bourbon mulled bubbly sake whatever basically place
    where age sleep yet still wall space bottle glass round third fourth fifth party remind tomorrow later must used
    useless work love full fried scrambled mush luck stuck anyway trust waste point worse better senile forgetful
""")

# Said around an answer without adding to it.
PADDING = """
    like|as i say, i already? tell you, i am telling you, i swear|promise|mean|guess|think|suppose|repeat|admit|confess
    i swear to god, swear on my life, to be honest|fair|clear, believe|trust me, you know|see, for the record, of course
    in my whole|entire? life, at all, as well, in fact, for sure, the truth, that is all|it, end of story, full stop
    that is my story, i am sticking to|with it, ask anyone|anybody|around, you have to believe me, if you must know
    kind|sort of, a lot|ton|load|bunch|pile|fortune of?, a little? bit, you can check, simple as that, plain and simple
    cross my heart, hand on heart, on my honour|honor, nothing more|else, never left $, thank you, no? comment needed
    the whole|entire time, all the time, the thing is, as far as i know, come on, what can i say, no doubt|question $
    not once|ever $, never ever? $, i am afraid, if i recall|remember, by the way, i can assure you, as a matter of fact
    like a log|baby|rock, that is the truth, it is true, true story, i will say it again, for the last time, no joke|lie
    a cup|glass|game|round|couple|pair|piece|spot of, god is my witness, write that|it down
    put that in .. note|file|report, long story short, hear me out, i will not lie, not going to lie, between you and me
    hate to say|admit it|this, okay|ok|alright fine, fine i, set foot, with all? due? respect
    as i .. explained|mentioned|stated|said, if i am honest, in all honesty, long and short, bottom line
    at the end of the day, let me be clear, make no mistake, i hate to break it to you, for what it is worth
    i got nothing to hide, i have nothing to hide, you will have to ask, ask someone|somebody else
"""

# A clause made only of these is talk about the answer, not part of it.
PATTER = words("""
    say tell told repeat swear promise believe trust look truth true story record life god honour honor word answer
    question ask people time hundred thousand fact understand clear simple plain admit confess hate regret mother grave
    bible oath note know mean think suppose guess joke final end matter point alright right fair between listen fine
    explain mention state respect already honestly statement whole case close stick scout cop
""")

EMPTY_WORDS = words("""
    be have do go get stay spend sit stand keep remain hang happen manage end thing stuff one own self myself himself
    herself themselves there here yes yep yup sure indeed exactly precisely officer detective inspector sir maam man
    dude mate bro lol lmao haha tbh ngl honest seriously truly frankly simply obviously sorry please anything something
    anyone anybody someone somebody whole entire completely utterly pretty rather sound fast deep much lot plenty more
    most busy mr mrs ms dr miss straight directly either ever already anyway period way personally naturally absolutely
    certainly god wow ugh nah nope whatsoever try come next person soul aboard onboard round currently
""")

# Empty when called out ("come on, man"), but a person in "a tall man".
CALLED_OR_MEANT = {
    "man": "guy",
    "men": "guy",
    "dude": "guy",
    "officer": "officer",
    "detective": "detective",
    "inspector": "inspector",
    "mate": "friend",
}

# It makes no odds who does these to whom.
MUTUAL = words("meet talk argue marry date dance kiss hug swap share collide")

# New or missing, these change nothing, unless one replaces another.
SPANS = words("night morning afternoon day hour while time last long")
