"""What an accusation sounds like. Listings use the notation of `engine.text.phrases`, with classes from `things`.

A plain cue implicates by itself. A hint needs a second hint. <victim> is any person who is not a Suspect.
"""

MEANS = """
    <weapon>, <trade>, armed, ice pick, lead pipe, tire|tyre iron, baseball|cricket bat, golf club, duct tape, zip tie
    sleeping pill|tablet|powder|draught, bolt|wire|glass cutter, piano|cheese wire, letter opener, lighter fluid
    grappling hook, fire extinguisher, rolling pin, frying pan, pepper spray, black belt, martial art, floor plan
    access|alarm|door|safe|security|admin|override code|card|pass|badge|login|right, the code, have .. access
    know how to, know exactly|just|precisely how|which|where|what, know .. code|pin|schedule|route|layout|dose|allergy
    know all|everything|lot about, know .. way around, know where .. be|keep|hide, know about the|his|her, know which
    know .. allergic, =pick|=picks|=picked|=picking .. lock, crack .. safe, forge, hack, hotwire, signature, handwriting
    only .. could|can|know|able, only one .. who|that|with|strong|tall|small, strong|tall|small|thin|big|skinny enough
    have the strength|skill|mean|tool|training|muscle|expertise|equipment, =trained, expert, degree|phd|diploma in
    can|could lift|carry|climb|throw|shoot|open|fit|drive|fly|imitate|copy|mimic|rewire|disable|tie|snap|bench|squeeze
    stab, poison, =shot <victim>, shoot <victim>, strangle, drug <victim>|<owner>|the, spike, bludgeon, electrocute
    sharpen, tamper, sabotage, rig, rewire, disable, unscrew, loosen, cut .. brake|cable|wire|line|power|lock|phone
    slip|put|pour|sprinkle|drop|stir .. in|into .. drink|glass|tea|coffee|soup|food|punch|wine|cup|champagne|cocoa
    google|research|search|ask|read .. how to|much|long, crack shot, chemistry, toxicology, karate, judo, untraceable
    have|bring|buy|borrow|carry|pack|hide|own|order|keep|take|steal|rent|hold|get .. <tool>, <owner> <tool> .. missing
    lethal, deadly, toxic, poisonous, flammable, venomous, bare hand, only .. <tool>, bloody <tool>
"""

MEANS_HINTS = """
    <tool>, use to be|work, work at|as|in|for, study, learn, practise, practice, champion, professional, license|licence
    certified, skill, strong, sharp, heavy, collect, collection, bag|suitcase|trunk|luggage|pocket|locker|purse, knot
    buy, bring, carry, borrow, build, install, design, lock, alarm, camera, wiring, dose, exactly, anybody|anyone|any
    can|could, class|course|lesson, big|large enough, =knows|=knew, blindfolded, in second, under a minute
"""

MOTIVE = """
    motive, grudge, revenge, vengeance, vendetta, payback, feud, =rival, rivalry, nemesis, enemy, jealous, jealousy
    envy, envious, hate, hatred, despise, loathe, detest, resent, bitter about|over|since, furious, livid, seethe, fume
    can|could not stand|bear, never forgive, not forgive, never|not .. get|got over, never like <victim>, bad blood
    get even, get back at, get rid of, have it in for, score to settle, settle .. score, axe to grind, bone to pick
    out to get, beef with, angry|mad|upset at|with|about|that|because|when|over, out of the way|picture, make .. pay
    want|wish .. dead|gone|ruined|destroyed|fired|out, threaten, swear|vow|promise .. kill|ruin|destroy|pay|revenge|end
    would|will|going to? kill|ruin|destroy|regret, be sorry one day, over my|his|her dead body, reason to
    every|good reason, inherit, heir, heiress, inheritance, beneficiary, insurance, insure, life policy
    in|of|from|over .. the|his|her|new =will, the|his|her|new|<owner> =will, next in line, stand to, benefit, profit
    gain, cash in, take over, payout, owe, debt, =broke $, be .. =broke, bankrupt, loan shark, bookie, gambling
    mortgage, behind on, desperate, need|want|after .. <money>, lose .. <money>|everything|job|business|house
    get|gets <owner>|the|all .. <prize> now|if|$, =gets .. <prize>, will|would get .. <prize>
    want|covet .. <prize>|himself|herself, always want, eye on, obsess, blackmail, affair, embezzle, skim, cook the book
    in love with, sleep|slept with <victim>|<owner>|the, crush on, pass over, come|finish|place second, runner up
    second place, lose .. to <victim>|that|the, lose to|out
    be|get .. fired|sacked|dumped|jilted|demoted|humiliated|cheated|evicted|snubbed|disinherited|replaced|sued|banned
    be|get .. cut|written|left|kicked|thrown out|off, argue|fight|quarrel|row|argument with <victim>|the, fall out
    not be invited, be not invited, now that .. gone|dead, with .. gone|dead, if .. die, secret, bet against
"""

# Done by an outsider to a Suspect, these give the Suspect a motive.
WRONGS = """
    fire|sack|dump|jilt|demote|humiliate|evict|snub|disinherit|replace|sue|ban|blackmail|cheat|swindle|scam|con|ruin
    betray|insult|mock|bully|embarrass|reject|divorce|expose|report|threaten|bankrupt|frame|owe|underpay|rob|destroy
    steal|take|marry|kiss|seduce|kill|wreck|break|sell|cancel|crash|burn .. <owner>, run|ran over|off, sleep with
    about|going|planning|threatening|ready to tell|expose|reveal|publish|report|cut|sell|close|change|announce|go|turn
    find|found out, know about|what|that|<owner>, have dirt|proof|photo|evidence|something, cut|write|kick .. out|off
    beat, laugh at, turn .. down, pass .. over, leave .. for|everything|nothing, give <owner> .. to, credit, refuse
    leave|left .. <prize> to, call .. fraud|hack|liar|idiot|talentless, catch .. steal|cheat|skim|lie, review
    instead of, go|goes|pass to <suspect>
"""

MOTIVE_HINTS = """
    <prize>, <lover>, angry, mad, upset, bitter, annoyed, sick|tired of, fed up, argue, fight, argument, row, shout|yell
    want, need, afford, pay, rich, sell, lose, win, contest|competition|championship|election|race
    year running|straight, every year, for year, never get|win, finally, now, ever since, gone|dead|die|death|funeral
    happy|glad|smile|celebrate, divorce, marry, date, love, deserve, unfair, promise, suppose to, should have, truth
    audit, lawsuit, bill, =his $
"""

OPPORTUNITY = """
    opportunity, alone, by himself|herself|themselves|myself, on his|her|their own, unsupervised, unattended
    to himself|herself, last one|person|man|woman|guest? to|in|out|with|who|seen|there, last =saw|=seen, =saw .. last
    only one|person .. there, only one|person in|near|on|at|awake|left|still|not|up|around|missing
    first one|person? on|at|to .. scene|body|find, sneak, creep, slink, tiptoe, lurk, skulk, prowl, loiter, snoop
    slip out|away|off|in|into|back|down|upstairs|past, disappear, vanish, go|be missing, unaccounted, nowhere to be
    wander|duck|step|nip|pop|run off|out|away, =absent, be =gone, no alibi, not have .. alibi, alibi .. fake|lie|hole
    not account, excuse himself|herself, make an excuse, nobody .. see|find|know .. <suspect>|him|her|where
    not find <suspect>|him|her, lose sight|track of, where be <suspect>
    not see <suspect> for|after|between|during|until|all|from, be not in|at his|her|their|the|dinner|breakfast|lunch
    not with me|us, never come|show|turn|return|make back|up|to|it, not come|show|turn|get back|up|home|to|in
    not .. slept in, bed|bunk|seat|chair|room|cabin|desk|post .. empty
    miss|skip .. dinner|toast|speech|show|drill|photo|ceremony|roll|count, stay behind|late|back, hang back|around|about
    go|double|circle back, =left|=leaves .. early|before|during|for, lock|close up
    come|run|climb|walk|hurry|rush|crawl|=coming out of|from, =leaving, flee, run away|from, follow <victim>|the
    in|into|inside|near|outside|by|at|around|behind|to|on|from the|<owner> .. <scene>
    in|into|to|outside|near <owner> <victim>
    in|into|to|outside|near|from|at the? <victim> room|cabin|suite|chalet|house|bedroom|desk|drink|glass|dressing
    next door, adjoin, connecting door, share .. wall|balcony|door|bathroom
    right next|above|below|across|behind|beside|there, across the hall, be there when|at|that|right
    when the light|power|alarm, when it happen, at the time, stand over, night shift, on duty|watch|guard, in charge of
    suppose to be guard|watch|mind, have .. chance, plenty|lot of time, have .. minute|hour|time to|with|in|before|alone
    =blood, =bloody, =bloodstain, fingerprint, =prints, footprint, dna, on camera|cctv|tape|video, cctv, footage
    red handed, covered in, soaking|dripping wet, come back .. wet|muddy|soaked|breath, out of breath
    scratch|bruise|glitter|mud|soot|frosting|feather|paint|stain|crumb|ash|icing all? on|over|in|under
    smell|reek of smoke|petrol|gasoline|gas|bleach|almond|chlorine|gunpowder, change .. clothes|shirt|shoe
"""

OPPORTUNITY_HINTS = """
    <scene>, midnight, <number> am|pm|oclock, at|around|until|after|before|between|from|past <number>, minute|hour, late
    early, dawn, middle of the night, that|last night, awake, =up at|all|late, leave, come|get back, return, a while
    room|cabin|suite|chalet|corridor|hallway|stair|upstairs|downstairs|deck|outside, near, next to
    right|just before|after, during, while|when, go|head|walk to|into|down|up|off, say|claim he|she, claim, supposedly
    wet|muddy|soaked|sweaty|damp, shoe|boot|sleeve|coat|scarf|earring|cufflink|jacket, see|spot|catch|hear|find, empty
    missing, dark, twice, volunteer, offer to, insist, take .. long|age|forever, nobody else, everyone else, rest of us
"""

# Blunt charges, which name no way.
DEEDS = """
    =did it|this, =done it, it be <suspect> $, it be <suspect> who|that|all|officer|detective|i|and|he|she, it was me $
    it be definitely|totally|obviously|probably|clearly|all|actually <suspect>, must|have to? be <suspect>
    must have be <suspect>, guilty, culprit, =killer $, the|a|your killer|murderer|mastermind|saboteur|criminal
    murderer, behind it|this|all|everything, responsible, to blame, blame|arrest|accuse <suspect>
    <suspect> fault|idea|doing|plan, be your man|woman|guy|girl, my money be on <suspect>, confess
    plan it|this|everything|the, =did the deed|job|crime, be the one who, lock <suspect> up, kill, murder, steal, rob
    swipe, nick, pinch, pocket, smuggle, kidnap, drown, smother, choke <victim>, suffocate
    push|shove|hit|punch|attack|trip|whack|knock|throw|drag|bash|club|lock|tie|bury|strike <victim>, push|shove|drag the
    throw|toss|dump|push|chuck|drop .. overboard|off|over|into, set|start .. fire|alight|ablaze, burn|torch down|the|it
    smash|wreck|destroy|vandalise|vandalize|deface|shred|delete|flood|melt|sink|unplug|swap|switch|ruin|break the|it|his|her|all|into|in
    =took|=taken the|it|his|her|that, =hid|=hiding|bury|stash the|it|something, let .. out|loose, run|make|walk off with
    cover .. up|track, wipe .. down|print|off, frame, bribe, lie about, be lying $, =ate the whole|entire|last|evidence
"""

# These hint at guilt without saying which way.
SUSPICION = """
    <victim>, suspicious, suspiciously, shifty, nervous, weird|strange|odd|funny|convenient|curious|interesting
    coincidence, just saying, ask .. why|what|where|how|about, why, wonder, explain, somehow, happen to, only, secretly
    hide, lie, oh|yeah sure|right, totally, not saying, evidence, crime, check|search <owner>, same, brand new, suddenly
"""

ALIBIS = """
    with me|us, =asleep, =slept, =sleeping $, pass out, snore, never leave, not leave|move
    whole|entire time|night|evening, can|could not be|have, innocent, vouch, alibi, on stage
    people|everyone|everybody see, in my sight, next to me, beside me, together, harmless, not hurt
    locked|stuck|trapped in, nowhere near, mile away, in hospital|jail|bed
"""

# Phrases whose alarming words mean nothing.
IDIOMS = """
    kill|murder|slay|crush|smash|nail|butcher it at|on|in|with|out|last|tonight|during|$, kill time|me, dressed to kill
    hate|despise|loathe|detest|owe|kill|murder|butcher|destroy|resent|envy .. <trifle>, can|could not stand .. <trifle>
    steal|take|nick|pinch|swipe|rob my|our .. <trifle>, steal the|a show|spotlight|limelight|scene|glance|kiss|look
    hate|loathe being|to|it|when|losing|waiting|getting, owe me|us .. one|five|ten|nothing, would|could kill for
    killer smile|dance|move|outfit|dress|voice|abs|look|recipe|serve|cocktail|margarita|playlist|sense|heel|joke|tan|<trifle>
    jealous|envious of my, key lime|change|west|chain|ring|to my|to success, off|low|wrong|in key, be the key, hammered
    bloody mary|hell|good|awful|brilliant|idiot|marvellous, blood orange|pressure|sugar|type|donor|drive
    give|donate blood, butter|plastic|cheese|fish|palette knife, water|glue|nerf|toy|squirt pistol|gun, bath|photo bomb
    the bomb $, bomb at|on, know the rope, jump|skipping rope, poison ivy, pick .. poison
    secret santa|recipe|ingredient|sauce|talent, razor sharp, leave|let .. alone, not alone, alone in|at my|home|bed
    home alone, live alone, travel|come|dance|eat|drink|sing .. alone, shoot .. breeze|pool|photo|hoop|look, hit it off
    hit the dance|bar|slope|gym|buffet|note|hay|sack, break the ice|news
    take the stair|lift|elevator|bus|train|photo|picture|mic|stage|lead|day|night|blame|cake|bait|hint|scenic|top|window
    dead tired|serious|last|funny, dying to|for, drop dead, guilty pleasure, partner in crime, give me the creep
    a creep, know how to party|dance|cook|have|make|tell|dress|throw|relax|live|sing|work|treat|mix|pick a wine, drill $
    fire|safety|lifeboat drill
    call|see|need|get|fetch|visit|ask|want|for|to a|the|my doctor|nurse|vet|mechanic|plumber|magician|circus|butcher
    can|could lift .. spirit|mood, take a pill|nap|shower|bath|walk|break|seat, =left a|his|her? tip|review|note|message
"""
