"""The phrases that count in a Suspect's favour. The notation is that of `accusations`."""

ALIBIS = """
    with me|us, =asleep, slept, sleeping $, pass out, snore, never leave, not leave|move|budge, the whole|entire time
    the whole|entire night|evening|ceremony|party|show|day|afternoon, all night|evening|day|afternoon
    can|could not be|have, innocent, vouch, have an|the alibi, solid|airtight|perfect alibi, on stage
    people|everyone|everybody|we .. see|watch, in my sight, out of my sight, next to me, beside me, together, harmless
    not hurt, nowhere near, mile away, witness, locked|stuck|trapped|stranded in|on|out
    in|at the? hospital|jail|bed|surgery|custody|infirmary|church|er, in plain, in front of, on video|camera|tv|film
    live on, livestream, <suspect> and i, me and <suspect>, we be both, drunk tank
    anaesthetic|anesthetic|unconscious|seasick|sedated, not even .. land|arrive|there|here|board|in|on
    hour|day|long before, so no $, rule .. out, not <suspect> $, leave <suspect> out|alone, in the clear
    another country|city|state|continent, adore|love|like <victim>, get on|along, best friend
    until sunrise|morning|dawn, out cold, on the phone|call with|to me, give .. speech|toast|presentation|talk
    on a .. call, look at him|her $, performing, sing|dance|play .. when|while|at, queue|line for, across town
    out of town, at his|her mother|parent|sister|brother|mum|mom, at the time, in a cast|wheelchair|sling
    ask the|anyone|anybody, from <number> until|to <number>, in my room|cabin|car|bed|sink|bathroom|arm
    handcuffed|tied|chained to, to <number> people
"""

# Phrases whose alarming words mean nothing.
IDIOMS = """
    kill|murder|slay|crush|smash|nail|butcher it at|on|in|with|out|last|tonight|during|$, kill time|me, dressed to kill
    would|could kill for, kill|murder|destroy|attack|demolish .. plate|bowl|rack|basket|tray|set|rendition|chorus
    murder on|to, could murder a, can|could not stand .. <trifle>, steal|take|nick|pinch|swipe|rob my|our .. <trifle>
    be a steal, steal|rob .. base, steal the|a|every show|spotlight|limelight|scene|glance|kiss|look
    hate|loathe being|to|it|when|losing|waiting|getting, owe me|us .. one|five|ten|nothing, jealous|envious of my
    drown .. sorrow, key lime|change|west|chain|ring|note|part|member|player|witness, key to my? success|heart
    off|low|wrong|in key, be the key, bloody mary|hell|good|awful|brilliant|idiot|marvellous
    blood orange|pressure|sugar|type|donor|drive|relative, give|donate blood, butter|plastic|cheese|fish|palette knife
    water|glue|nerf|toy|squirt|finger pistol|gun, jump the gun, stick to .. gun, bath|photo|jager bomb, the bomb $
    know|learn|show .. the ropes, jump|skipping rope, poison ivy, pick .. poison, poison of choice, razor sharp
    sharpest knife|tool, take a stab, bury the hatchet, bite the bullet, dodge a bullet, sweat bullet, look|stare dagger
    shoot dagger, ride|call shotgun, acid reflux|tongue|jazz, loose cannon, leave .. alone $, let alone, not alone
    alone in|at my|home|bed, home alone, live alone, travel|come|dance|eat|drink|sing .. alone
    shoot .. breeze|pool|photo|hoop|look, hit it off
    hit the dance|bar|slope|gym|buffet|note|hay|sack|high|beach|jackpot, break the ice|news|record
    take the stair|lift|elevator|bus|train|photo|picture|mic|stage|lead|day|night|blame
    take the bait|hint|scenic|top|window|wrong|last|first|piss|plunge, dead tired|serious|last|funny|ringer
    dying to|for, drop dead, guilty pleasure, partner in crime, give me the creep, a creep
    died of? laughing|embarrassment, know how to party|dance|cook|have|tell|dress|throw|relax|live|sing|work|treat
    know how to make .. <trifle>|laugh|entrance, fire|safety|lifeboat drill
    call|see|need|get|fetch|visit|ask|want|for|to a|the|my <trade>, can|could lift .. spirit|mood
    inherit .. nose|eye|hair|look|chin|laugh|temper|ear|smile|height|sense|love|talent|feet|charm, fashion victim
    like a|an .. <weapon>|<trade>, sneak .. <trifle>, make .. <trifle> disappear|vanish, =deadly serious|dull|boring
    armed with .. <trifle>, secret weapon, own worst enemy, a|the perfect|great|odd|winning combination, <weapon> of a
    sneak peek|preview, lethal|deadly .. <trifle>, <trifle> .. lethal|deadly|criminal|poison|weapon, wifi password
    hate|despise|loathe|detest|kill|murder|butcher|destroy|resent|envy|attack|drown .. <trifle>
    owe .. a|an|some <trifle>, owe me|us <number> <trifle>, owe .. two|three|five|ten|twenty <trifle>
    steal|take|nick|pinch|swipe the last .. <trifle>, look|search for my .. key, lose|forget|drop my .. key
    take the shuttle|gondola|ferry|tram|taxi|tour|path|trail|long|class, eat|drop|cut the <trifle> $, pay back every|all
    go to the kitchen for, at|by the <trade>, throw up .. $, hit the .. button|machine|floor|ground|deck|road|town|shop
    hit|bang his|her|my head, get out of the way, disappear into a|his|her .. book|phone|thought|novel, dying of
    <owner> .. be|are|were murder|lethal|deadly|criminal, come second in the <trifle>, give|hand .. key back
    to hold, want|hope|dream|pretend|wish to|of be a|an <trade>
    late for everything, with a map, excuse me, can|could not stand it? when, gain .. weight|pound|stone|kilo
"""
